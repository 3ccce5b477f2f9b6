import type { Cell, Slot } from "./bundle/program-data.js";
import type { CompiledNode } from "./interpreter/compiled-node.js";
import type { Evaluator, Linker } from "./interpreter/evaluator.js";
import { codeOf } from "./interpreter/evaluator.js";
import { randomIdOf } from "./random-hash.js";
import type { Code, Tickable } from "./run.js";
import { Timer } from "./timer.js";
import type { AnyValue, Value } from "./value.js";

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

  /**
   * Reserves numbers of run state in each agent's `cells`, and gives the index of the first. They start at 0, and outlive the
   * node's runs. Pass a name to reserve one that saves and reloads know by that name, and not by its position.
   */
  cell(nameOrCount: string | number = 1): number {
    if (typeof nameOrCount === "string") return this.reserve(nameOrCount, "bits", true);
    const first = this.memory.cellCount;
    for (let i = 0; i < nameOrCount; i++) this.reserve(`cell${this.node.cells.length}`, "bits", true);
    return first;
  }

  /** Reserves a cell for a whole number, which the other engines can share a save with. Write it on entering. */
  word(name: string): number {
    return this.reserve(name, "whole", false);
  }

  /** As `word`, but it starts at 0, and keeps its value while the node is not running. */
  lastingWord(name: string): number {
    return this.reserve(name, "whole", true);
  }

  /** As `word`, for 0 or 1. */
  flag(name: string): number {
    return this.reserve(name, "flag", false);
  }

  /** A timer as long as the number argument of this name says, in seconds. */
  timer(argument: string): Timer {
    const isFixed = this.node.data.arguments.get(argument)?.kind === "CONSTANT";
    const started = this.word("started");
    return new Timer(
      started,
      this.argument(argument),
      isFixed ? undefined : this.word(`length ${this.source(argument)}`),
    );
  }

  /** A cell for any number, which holds leftovers until the node writes it. @internal */
  number(name: string): number {
    return this.reserve(name, "bits", false);
  }

  /** How a computed argument or a point is written. A cell named after it does not outlive its edit. @internal */
  source(name: string): string {
    return this.node.data.argumentTexts.get(name) ?? "";
  }

  /** An argument that may have been left out. */
  optional<T extends AnyValue = Value>(name: string): Code<T> | undefined {
    const op = this.node.data.arguments.get(name);
    return op && codeOf(op, this.linker);
  }

  argument<T extends AnyValue = Value>(name: string, otherwise?: T): Code<T> {
    const code = this.optional<T>(name);
    if (code !== undefined) return code;
    if (otherwise === undefined) throw this.lacking(name);
    return () => otherwise;
  }

  /** As `argument`, for code that leaves a number or a point in the run, and so allocates nothing. @internal */
  evaluator(name: string): Evaluator {
    const op = this.node.data.arguments.get(name);
    if (op === undefined) throw this.lacking(name);
    return this.linker.link(op);
  }

  /** An argument that is declared as fixed. */
  constant<T extends AnyValue = Value>(name: string): T {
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

  private lacking(argument: string): Error {
    return new Error(`\`${this.node.info.type}\` has no argument \`${argument}\`.`);
  }

  /** Tasks that cannot run together get the same cells, so an idle one takes no memory. */
  private reserve(name: string, holds: Cell["holds"], lasting: boolean): number {
    const { cells, data, info } = this.node;
    if (cells.some((cell) => cell.name === name)) throw new Error(`\`${info.type}\` has two cells named \`${name}\`.`);
    const place = data.kind === "task" && !lasting ? `${data.cellGroup} ${cells.length}` : undefined;
    const index = (place === undefined ? undefined : this.memory.sharedCells.get(place)) ?? this.memory.cellCount++;
    if (place !== undefined) this.memory.sharedCells.set(place, index);
    cells.push({ name, among: "cells", holds, index, lasting });
    return index;
  }
}
