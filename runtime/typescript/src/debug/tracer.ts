import type { Agent } from "../agent.js";
import type { CompiledNode } from "../interpreter/compiled-node.js";
import { shownOf } from "../interpreter/messages.js";
import { programOf } from "../interpreter/ticking.js";
import type { Run } from "../run.js";
import type { Status } from "../status.js";
import type { Message, NodeInfo, ShownValue, Watcher } from "../watcher.js";
import { say } from "../watcher.js";

/** A record holds these numbers. */
export const EventKind = { VISIT: 0, FORCE: 1, ADMIT: 2, REFUSE: 3, NOTE: 4, UNMET: 5, RETURN: 6, HALT: 7 } as const;

/** A loop can visit nodes a million times. A tick with more events than this is recorded without them. */
const MOST_EVENTS = 50_000;

export type Forced = "success" | "failure" | undefined;
type Arguments<T> = readonly (readonly [name: string, value: T])[];

/** One thing that happens to a node in a tick. The debugger explains a run from these alone. */
export interface NodeEvent {
  readonly kind: number;
  readonly node: NodeInfo;
  /** Whether the node was not running before. It is false for the kinds that do not say. */
  readonly entering: boolean;
  /** The status of a return, the reason of a refusal, a note or an unmet condition, or the values with which a leaf is admitted. */
  readonly detail: Status | Message | Arguments<ShownValue> | undefined;
}

const NO_ARGUMENTS: Arguments<ShownValue> = [];
const shownArguments = new WeakMap<CompiledNode, Arguments<(run: Run) => ShownValue>>();

/** The code of a leaf's arguments whose values tell something: not constants, not the agent itself, and not a condition. */
function shownArgumentsOf(node: CompiledNode): Arguments<(run: Run) => ShownValue> {
  let shown = shownArguments.get(node);
  if (shown === undefined) {
    shown = Array.from(node.data.arguments)
      .filter(([name, { kind }]) => kind !== "CONSTANT" && kind !== "SELF" && !node.data.reasons.has(name))
      .map(([name, op]) => [name, shownOf(op, node.expressions)]);
    shownArguments.set(node, shown);
  }
  return shown;
}

/** Turns what an agent's nodes do into events. It reads the values that explain them while those still hold. */
export class Tracer implements Watcher {
  /** The watcher that the game has given the agent, which is told everything too. */
  gamesWatcher: Watcher | undefined = undefined;
  private all: NodeEvent[] = [];
  private hasVisited = false;
  private lastAdmitted: CompiledNode | undefined = undefined;

  /** `forced` gives the result that a node must have, if any. */
  constructor(
    private readonly agent: Agent,
    private readonly run: Run,
    private readonly forced: (node: NodeInfo) => Forced,
  ) {}

  /** Those since `clear`. */
  get events(): readonly NodeEvent[] {
    return this.all.length > MOST_EVENTS ? [] : this.all;
  }

  clear(): void {
    this.all = [];
  }

  visiting(node: NodeInfo): Forced {
    this.hasVisited = true;
    this.lastAdmitted = undefined;
    this.add(EventKind.VISIT, node, false, undefined);
    const result = this.forced(node);
    if (result) this.add(EventKind.FORCE, node, false, undefined);
    const games = this.gamesWatcher?.visiting?.(node);
    return result ?? games;
  }

  guarded(info: NodeInfo, entering: boolean, admitted: boolean): void {
    const node = programOf(this.agent).nodeAt(info.path) as CompiledNode;
    if (admitted) {
      this.lastAdmitted = node;
      this.add(EventKind.ADMIT, info, entering, node.children.length > 0 ? NO_ARGUMENTS : this.argumentsOf(node));
    } else {
      const why = (entering ? this.whyNot(node, "when") : undefined) ?? this.whyNot(node, "while");
      this.add(EventKind.REFUSE, info, entering, why ?? say("its guard was false"));
    }
    this.gamesWatcher?.guarded?.(info, entering, admitted);
  }

  /** One that comes before any visit is of a task that is told of a load, or of a halt from outside. It belongs to no tick of the tree. */
  noted(node: NodeInfo, why: Message): void {
    if (this.hasVisited) this.add(EventKind.NOTE, node, false, why);
    this.gamesWatcher?.noted?.(node, why);
  }

  returned(node: NodeInfo, entering: boolean, status: Status): void {
    const { lastAdmitted } = this;
    const unmet = status !== "success" && lastAdmitted?.info === node && this.whyNot(lastAdmitted, "unmet");
    if (unmet) this.add(EventKind.UNMET, node, false, unmet);
    this.add(EventKind.RETURN, node, entering, status);
    this.gamesWatcher?.returned?.(node, entering, status);
  }

  halted(node: NodeInfo): void {
    this.add(EventKind.HALT, node, false, undefined);
    this.gamesWatcher?.halted?.(node);
  }

  private argumentsOf(leaf: CompiledNode): Arguments<ShownValue> {
    const shown = shownArgumentsOf(leaf);
    return shown.length === 0 ? NO_ARGUMENTS : shown.map(([name, value]) => [name, value(this.run)]);
  }

  private whyNot(node: CompiledNode, field: string): Message | undefined {
    try {
      return node.whyNot(field, this.run);
    } catch {
      // The node has reported this fault itself.
      return undefined;
    }
  }

  private add(kind: number, node: NodeInfo, entering: boolean, detail: NodeEvent["detail"]): void {
    if (this.all.length <= MOST_EVENTS) this.all.push({ kind, node, entering, detail });
  }
}
