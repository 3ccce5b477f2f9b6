import type { Agent } from "./agent.js";

import type { NodeRow } from "./bundle.js";
import * as randomHash from "./random-hash.js";
import type { Value } from "./value.js";

export type Status = "success" | "failure" | "running";

/** @internal */
export const statusOf = (succeeded: boolean): Status => (succeeded ? "success" : "failure");

/** A compiled expression. */
export type Code<T extends Value = Value> = (run: Run) => T;

/** A node, as its parent and the run see it. `Node` implements it. */
export interface Tickable {
  /** @internal */
  readonly row: NodeRow;
  tick(run: Run): Status;
  halt(run: Run): void;
  isRunning(run: Run): boolean;
  canEnter(run: Run): boolean;
}

/** What a run needs from the owner of the agents, which is a `Population` or a `Life`. @internal */
export interface Host {
  agent(id: number): Agent | undefined;
  /** The game's object for an entity, whose properties expressions read. */
  entity(id: number): unknown;
  fault(agent: Agent, node: NodeRow, error: unknown): void;
  log(agent: Agent, message: string): void;
  /** `name` is the state's label or, if it has none, its id. */
  stateEntered?(agent: Agent, name: string): void;
  eventSent?(agent: Agent, event: string, receiver: number): void;
}

/** The message for an error that a node has thrown. @internal */
export function describeFault(agent: Agent, node: NodeRow, error: unknown): string {
  return `agent ${agent.id}, ${node.file}, node \`${node.path}\` (${node.type}): ${error}`;
}

const MAX_ROUNDS = 100_000;

/** The context in which nodes tick: the current agent, the clock and the random numbers. One serves all agents in turn. */
export class Run {
  agent!: Agent;
  tick = 0;
  /** The game's time in microseconds. */
  now = 0;
  /** Running nodes that must be halted if the branch being tried starts something. @internal */
  readonly preemptible: Tickable[] = [];
  /** The latest fault of an expression outside any node, where there is no node to fail. @internal */
  fault: string | undefined;
  private round = 0;
  private rounds = 0;
  private readonly eventQueue: { to: number; event: string; value?: Value }[] = [];

  /** @internal */
  constructor(
    private readonly seed: number,
    /** @internal */
    readonly host: Host,
  ) {}

  /** Makes an agent the current one. Each `round` has its own random numbers. @internal */
  load(agent: Agent, round = 0): this {
    this.agent = agent;
    this.round = round;
    this.rounds = 0;
    this.preemptible.length = 0;
    return this;
  }

  /** Ticks an agent's tree, if it has one. @internal */
  think(agent: Agent, root: Tickable | undefined): Status {
    this.load(agent);
    [agent.arrived, agent.posted] = [agent.posted, agent.arrived];
    const status = root?.tick(this) ?? "failure";
    agent.arrived.clear();
    return status;
  }

  /** @internal */
  halt(agent: Agent, root: Tickable | undefined): void {
    root?.halt(this.load(agent));
  }

  /** A repeatable random number from 0 up to 1. Within a tick, give each one its own `draw` number. */
  roll(randomId: number, draw: number): number {
    return randomHash.roll(this.seed, this.agent.id, randomId, this.tick, draw ^ this.round);
  }

  /** Ticks `node` in place of `running`, which is halted first if, and only if, `node` starts something. */
  tickPreempting(node: Tickable, running: Tickable): Status {
    const mark = this.preemptible.push(running) - 1;
    const status = node.tick(this);
    this.unmarkPreemptible(mark);
    return status;
  }

  /** Forgets the preemptible nodes from the index `mark` on. @internal */
  unmarkPreemptible(mark: number): void {
    this.preemptible.length = Math.min(this.preemptible.length, mark);
  }

  /** Halts the preemptible nodes, last to first. A node calls this just before it starts something. */
  haltPreempted(): void {
    if (this.preemptible.length > 0) for (const node of this.preemptible.splice(0).reverse()) node.halt(this);
  }

  /** Ticks a node that must not take time. If it returns running, it is halted and counts as failed. */
  tickInstant(node: Tickable): Status {
    const status = node.tick(this);
    if (status !== "running") return status;
    node.halt(this);
    return "failure";
  }

  /** Ticks one round of a loop within a tick. */
  tickRound(body: Tickable, index: number): Status {
    if (++this.rounds > MAX_ROUNDS) throw new Error(`loops did more than ${MAX_ROUNDS} rounds in one tick`);
    return this.inRound(index, () => this.tickInstant(body));
  }

  /** Does one round of a loop or a search, with random numbers of its own. @internal */
  inRound<T>(index: number, work: (run: Run) => T): T {
    const outer = this.round;
    this.round = randomHash.mix(outer, index);
    try {
      return work(this);
    } finally {
      this.round = outer;
    }
  }

  /** Evaluates with the random numbers of an earlier tick, so that they do not change. @internal */
  asOf<T extends Value>(earlier: number, code: Code<T>): T {
    const current = this.tick;
    this.tick = earlier;
    try {
      return code(this);
    } finally {
      this.tick = current;
    }
  }

  /** Queues an event, so that no agent changes another during a tick. @internal */
  send(to: number, event: string, value?: Value): void {
    this.eventQueue.push({ to, event, value });
    this.host.eventSent?.(this.agent, event, to);
  }

  /** Hands the queued events to their receivers. @internal */
  deliver(): void {
    for (const { to, event, value } of this.eventQueue) this.host.agent(to)?.send(event, value);
    this.eventQueue.length = 0;
  }
}
