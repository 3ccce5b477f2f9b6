import type { Cell, Inbox, NodeKind, Slot } from "../bundle/program-data.js";
import type { Memory } from "../memory.js";
import type { Type } from "../type.js";
import type { NodeInfo } from "../watcher.js";
import type { GameValues } from "./game-values.js";

/** What an agent needs to know about a node in order to hold that node's state. */
export interface NodeLayout {
  readonly info: NodeInfo;
  readonly kind: NodeKind;
  readonly flag: number;
  readonly cells: readonly Cell[];
  readonly children: readonly NodeLayout[];
}

/** What an agent needs to know about its program in order to hold that program's state. */
export interface AgentLayout {
  readonly tree: string;
  readonly root: NodeLayout | undefined;
  /** The nodes that have state even while they do not run. */
  readonly remembering: readonly NodeLayout[];
  /** The memory of a new agent. */
  readonly start: Memory;
  readonly keys: ReadonlyMap<string, Slot>;
  /** The keys whose indexes `Site.output` has given. */
  readonly outputs: readonly Slot[];
  readonly inboxes: readonly Inbox[];
  readonly inboxByEvent: ReadonlyMap<string, Inbox>;
  /** All of the project's events, with what each carries. */
  readonly events: ReadonlyMap<string, Type | undefined>;
  readonly values: GameValues;
  /** The microseconds of a tick at the project's rate, which a first tick counts as. */
  readonly tickLength: number;
  /** How many of the run's locals its nodes use. */
  readonly localCount: number;
  nodeAt(path: string): NodeLayout | undefined;
}

const isInstant = ({ kind }: NodeLayout): boolean => kind === "condition" || kind === "action";

/** The running nodes of a branch, parents first. */
export function runningNodes<N extends { readonly flag: number; readonly children: readonly N[] }>(
  node: N | undefined,
  memory: Memory,
  found: N[] = [],
): N[] {
  if (node !== undefined && memory.isOn(node.flag)) {
    found.push(node);
    for (const child of node.children) runningNodes(child, memory, found);
  }
  return found;
}

/** Marks each node that has a running child, as the end of a tick would, and says whether this one is then running. */
export function markRunningBranches(node: NodeLayout, memory: Memory): boolean {
  for (const child of node.children) if (markRunningBranches(child, memory)) memory.turn(node.flag, true);
  return memory.isOn(node.flag);
}

/** Whether a node may have a state object. A task has one only while it runs. */
export function keepsState(node: NodeLayout | undefined, memory: Memory): boolean {
  return node !== undefined && (isInstant(node) || memory.isOn(node.flag));
}

/**
 * Whether a node can go on from one of the same path that was running: it has the same type and parent, and all of its timers
 * and counters are known.
 */
export function canRunOn(
  node: NodeLayout,
  type: unknown,
  parent: unknown,
  isKnown: (cell: string) => boolean,
): boolean {
  return (
    type === node.info.type &&
    parent === node.info.parent &&
    !isInstant(node) &&
    node.cells.every((cell) => cell.holds === "flag" || isKnown(cell.name))
  );
}
