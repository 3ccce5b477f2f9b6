import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type { BundleRow } from "../../src/bundle/rows.js";
import { DebugSession } from "../../src/debug/node.js";
import type { Bindings, Bundle, Life, Point, Point3, Population, Program, Watcher } from "../../src/index.js";

/** One way to run a case. */
export interface Engine {
  /** Gives bindings the case's generated source, if that is used. */
  prepare<G>(bindings: Bindings<G>): Bindings<G>;
  loaded(program: Program): void;
  watcherIn(tick: number): Watcher | undefined;
}

/** `switching` watches agents in every third tick, so that they change between generated code and the interpreter. */
export async function engineFor(name: string, path: string): Promise<Engine> {
  const generates = name !== "interpreter";
  const source = generates ? await import(pathToFileURL(`${path}.js`).href) : undefined;
  return {
    prepare: (bindings) => source?.GameTrees.use(bindings) ?? bindings,
    loaded: ({ root }) => assert.equal(root?.generated !== undefined, generates, `${path} runs on generated code`),
    watcherIn: (tick) => (name === "switching" && tick % 3 === 2 ? {} : undefined),
  };
}

/** What `Case` in editor/tools writes. */
export interface Case {
  bundle: BundleRow;
  edited: Bundle[];
  reloadAt: number;
  saveAt: number;
  /** The saved game that Java wrote, which is loaded in place of this engine's own. */
  save: string;
  /** The file to record the run to, if any. */
  record: string;
  world: "space" | "game" | "population";
  scheduled: boolean;
  watch: boolean;
  seed: number;
  ticks: number;
  tickRate: number;
  tree: string;
  leaves: { name: string; kind: string; script: string }[];
  inputs: { name: string; script: string }[];
  creatures: { creature: string; rule: string; at: Point }[];
  rules: string[];
  cap: number;
}

/** Starts recording, if the case says so. The records are compared without the files that they were made with. */
export function record(plan: Case, game: Life | Population<number>): DebugSession | undefined {
  return plan.record === ""
    ? undefined
    : new DebugSession(game, { deadwood: "sources", files: {} }).record(plan.record);
}

/** What a case gave. `save` is empty if it wrote none. */
export interface Trace {
  readonly lines: readonly string[];
  readonly save: string;
}

/** Spells values as `TraceLines` in editor/tools does. */
export const row = (...items: unknown[]): string => show(items);

function show(value: unknown): string {
  if (typeof value === "number") {
    if (Number.isNaN(value) || (Number.isInteger(value) && Math.abs(value) < 1e15)) return String(value);
    const bytes = Buffer.alloc(8);
    bytes.writeDoubleBE(value);
    return bytes.toString("hex");
  }
  if (Array.isArray(value)) return `[${value.map(show).join(" ")}]`;
  if (typeof value !== "object") return String(value);
  const { x, y, z } = value as Point3;
  return row(x, y, z);
}
