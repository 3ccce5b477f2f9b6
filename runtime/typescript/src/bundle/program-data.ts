import type { Type } from "../type.js";
import type { AnyValue } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { OP_KINDS } from "./rows.js";
import { at, damaged } from "./shape.js";

// A program as plain data. docs/contributors/programs.md says what each op does.

export type OpKind = (typeof OP_KINDS)[number];

/** One operation with its operands: an expression, or a step of a node. Ops are shared. */
export interface Op {
  readonly kind: OpKind;
  readonly type: Type;
  /** The index of a slot, a flag, a local or a parameter. */
  readonly index: number;
  /** The value of a constant, or the status, event, template or field that the op names. */
  readonly value: AnyValue;
  readonly callee: Callee | undefined;
  readonly operands: readonly Op[];
}

/** A function or a property whose code is not in the program. */
export interface Callee {
  readonly name: string;
  readonly parameters: readonly string[];
  /** Whether the game declares it. If not, a `Life` has code for it. */
  readonly isGames: boolean;
}

/** Where a value lives in an agent's memory. */
export interface Slot {
  readonly type: Type;
  /** Among the words or, for a reference, among the references. */
  readonly index: number;
}

/** What becomes of an event that finds another of its name: it waits its turn, takes the other's place, or waits and then stays until it is read. */
export const DELIVERIES = ["all", "latest", "untilRead"] as const;

/** Where an event reaches an agent. It is posted between ticks, and has arrived throughout the next one. */
export interface Inbox {
  readonly event: string;
  /** These two are flags. For an event that waits until it is read, the ops that read it turn `posted` off. */
  readonly posted: number;
  readonly arrived: number;
  /** These two are there if the event carries a value. */
  readonly postedValue: Slot | undefined;
  readonly value: Slot | undefined;
  readonly delivery: (typeof DELIVERIES)[number];
}

/** A piece of a node's run state. */
export interface Cell {
  /** Unique within its node. A reload carries the value over by it. */
  readonly name: string;
  /** The array of an agent's memory that holds it. */
  readonly among: "flags" | "words" | "cells";
  /** Whether it is on or off, a whole number, or any number, which a snapshot holds as its bits. */
  readonly holds: "flag" | "whole" | "bits";
  readonly index: number;
  /** Whether it matters while the node is not running, as a cooldown's timer does. */
  readonly lasting: boolean;
}

export const NODE_KINDS = ["condition", "action", "task", "decorator", "composite", "subtree"] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

/** Who supplies what a node does: its ops alone, a `Life`, or the game. */
export const ORIGINS = ["program", "engine", "game"] as const;

/** One node. All that is particular to its type is in `tick` and `halt`. */
export interface NodeData {
  readonly info: NodeInfo;
  readonly label: string;
  readonly kind: NodeKind;
  readonly origin: (typeof ORIGINS)[number];
  /** The flag that is on while it runs, which is also its number. Siblings' flags are adjacent. */
  readonly flag: number;
  /** `when` and `while` together. */
  readonly entryGuard: Op;
  readonly whileGuard: Op;
  readonly tick: Op;
  readonly halt: Op;
  readonly cells: readonly Cell[];
  /** Tasks of one group cannot run together, so their code reuses the same cells. */
  readonly cellGroup: number;
  readonly arguments: ReadonlyMap<string, Op>;
  /** How each argument that is computed, or is a point, is written. */
  readonly argumentTexts: ReadonlyMap<string, string>;
  /** Ops that say why its conditions are false, by the field that holds each, such as `transitions/0/when`. */
  readonly reasons: ReadonlyMap<string, Op>;
  /** Every declared output, with the key that it names, if any. */
  readonly outputs: ReadonlyMap<string, Slot | undefined>;
  readonly children: readonly NodeData[];
  /** The nodes below it that are not children, such as a state's onEnter. */
  readonly hooks: readonly NodeData[];
}

/** How many flags, words and references an agent needs. */
export interface MemorySize {
  readonly flags: number;
  readonly words: number;
  readonly references: number;
}

/** A program. One that extends another has all of its base's nodes, memory and keys, but only the variables that it lists. */
export interface ProgramData {
  /** The name of its own tree, if it has one. */
  readonly tree: string;
  /** Tells whether generated source was made from the tree as it is here. */
  readonly fingerprint: number;
  readonly base: ProgramData | undefined;
  readonly root: NodeData | undefined;
  /** The trees that run to their end at once, by the path below which their nodes and keys are named. */
  readonly instantTrees: ReadonlyMap<string, NodeData>;
  readonly keys: readonly { readonly name: string; readonly slot: Slot; readonly start: AnyValue }[];
  readonly inboxes: readonly Inbox[];
  readonly size: MemorySize;
  /** The built-in functions that it uses and that are made of ops, which a game therefore cannot bind. */
  readonly inlinedFunctions: readonly string[];
}

export const operand = (op: Op, index: number): Op => at(op.operands, index, `operand of ${op.kind} at index`);

export function constantOf<T extends AnyValue>(op: Op): T {
  if (op.kind !== "CONSTANT") throw damaged(`${op.kind} stands in place of a constant`);
  return op.value as T;
}

/** The path of a node or key inside the subtree node at `scope`, which is empty at the top. */
export function pathOf(scope: string, id: string): string {
  const step = id.replace(/~/g, "~0").replace(/\//g, "~1");
  return scope === "" ? step : `${scope}/${step}`;
}

/** The name of a variable among a program's keys. */
export const variablePath = (name: string): string => pathOf("~", name);
export const isVariablePath = (path: string): boolean => path.startsWith("~/");
export const instantTreePath = (name: string): string => `~~${pathOf("", name)}`;
