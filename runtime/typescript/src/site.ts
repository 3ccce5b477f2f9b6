import type { Bundle, Index, NodeRow } from "./bundle.js";
import { randomIdOf } from "./random-hash.js";
import type { Code, Tickable } from "./run.js";
import type { Value } from "./value.js";

/** What a node's constructor needs from the program that is being compiled. @internal */
export interface Compiler {
  readonly bundle: Bundle;
  /** The nodes made so far. Children are made before their parents. */
  readonly nodes: readonly Tickable[];
  /** How many numbers of run state have been reserved. */
  cells: number;
  optional<T extends Value>(index: Index): Code<T> | undefined;
  constant<T extends Value>(index: Index): T;
}

/** What a node is built from: its children, its arguments and its run state. The export has checked every type. */
export class Site {
  readonly children: readonly Tickable[];

  /** @internal */
  constructor(
    /** @internal */
    readonly row: NodeRow,
    /** @internal */
    readonly program: Compiler,
  ) {
    this.children = row.children.map((index) => program.nodes[index]);
  }

  /** The id to pass to `Run.roll`, which keeps this node's random numbers apart from those of others. */
  get randomId(): number {
    return randomIdOf(this.row.path);
  }

  /** Reserves numbers of run state in each agent, and gives the index of the first. */
  cell(count = 1): number {
    this.program.cells += count;
    return this.program.cells - count;
  }

  /** An argument that may have been left out. */
  optional<T extends Value>(name: string): Code<T> | undefined {
    return this.program.optional(this.indexOf(name));
  }

  argument<T extends Value>(name: string, otherwise?: T): Code<T> {
    const code = this.optional<T>(name);
    if (code !== undefined) return code;
    if (otherwise === undefined) throw new Error(`\`${this.row.type}\` has no argument \`${name}\`.`);
    return () => otherwise;
  }

  /** An argument that is declared as fixed. */
  constant<T extends Value>(name: string): T {
    return this.program.constant(this.indexOf(name));
  }

  /** @internal */
  typeOf(name: string): string {
    return this.program.bundle.expressions[this.indexOf(name)].type;
  }

  /** The index of the key that an output names, or -1. */
  output(name: string): number {
    return this.row.outputs.find((output) => output.name === name)?.index ?? -1;
  }

  /** The sites of its children, for a node whose children only carry arguments for it. */
  branches(): Site[] {
    return this.children.map((child) => new Site(child.row, this.program));
  }

  private indexOf(name: string): number {
    return this.row.args.find((argument) => argument.name === name)?.index ?? -1;
  }
}
