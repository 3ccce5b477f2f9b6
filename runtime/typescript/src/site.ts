import type { Slot } from "./bundle/program-data.js";
import type { CompiledNode } from "./interpreter/compiled-node.js";
import { codeOf, type Linker } from "./interpreter/evaluator.js";
import { randomIdOf } from "./random-hash.js";
import type { Code, Tickable } from "./run.js";
import type { Value } from "./value.js";

/** The memory that code has asked for so far, in the program that is being linked. @internal */
export interface CodeMemory {
  cellCount: number;
  /** The cells of tasks, by group and position. */
  readonly sharedCells: Map<string, number>;
  readonly outputs: Slot[];
}

/** What a node is built from: its children, its arguments and its run state. The export has checked every type. */
export class Site {
  readonly children: readonly Tickable[];

  /** @internal */
  constructor(
    /** @internal */
    readonly node: CompiledNode,
    /** @internal */
    readonly linker: Linker,
    private readonly memory: CodeMemory,
  ) {
    this.children = node.children;
  }

  /** The id to pass to `Run.roll`, which keeps this node's random numbers apart from those of others. */
  get randomId(): number {
    return randomIdOf(this.node.info.path);
  }

  /** Reserves numbers of run state in each agent, and gives the index of the first. They start at 0, and outlive the node's runs. */
  cell(count = 1): number {
    const { cells } = this.node;
    const first = this.memory.cellCount;
    for (let i = 0; i < count; i++)
      cells.push({ name: `cell${cells.length}`, among: "cells", index: this.memory.cellCount++, lasting: true });
    return first;
  }

  /** A cell that holds leftovers until the task starts. Tasks that cannot run together get the same, so an idle one takes no memory. @internal */
  taskCell(name: string): number {
    const { cells, data } = this.node;
    const place = `${data.cellGroup} ${cells.length}`;
    const index = this.memory.sharedCells.get(place) ?? this.memory.cellCount++;
    this.memory.sharedCells.set(place, index);
    cells.push({ name, among: "cells", index, lasting: false });
    return index;
  }

  /** An argument that may have been left out. */
  optional<T extends Value>(name: string): Code<T> | undefined {
    const op = this.node.data.arguments.get(name);
    return op && codeOf(op, this.linker);
  }

  argument<T extends Value>(name: string, otherwise?: T): Code<T> {
    const code = this.optional<T>(name);
    if (code !== undefined) return code;
    if (otherwise === undefined) throw new Error(`\`${this.node.info.type}\` has no argument \`${name}\`.`);
    return () => otherwise;
  }

  /** An argument that is declared as fixed. */
  constant<T extends Value>(name: string): T {
    const op = this.node.data.arguments.get(name);
    if (op?.kind !== "CONSTANT") throw new Error(`\`${this.node.info.type}\` has no fixed argument \`${name}\`.`);
    return op.value as T;
  }

  /** The index of the key that an output names, or -1. */
  output(name: string): number {
    const slot = this.slot(name);
    return slot ? this.memory.outputs.push(slot) - 1 : -1;
  }

  /** The key that an output names, if any. @internal */
  slot(name: string): Slot | undefined {
    return this.node.data.outputs.get(name);
  }

  /** The sites of its children, for a node whose children only carry arguments for it. */
  branches(): Site[] {
    return this.node.children.map((child) => new Site(child, this.linker, this.memory));
  }
}
