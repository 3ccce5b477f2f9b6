import type { Agent } from "./agent.js";
import type { Node } from "./node.js";
import * as randomHash from "./random-hash.js";
import type { Value } from "./value.js";

export type Status = "success" | "failure" | "running";

export const statusOf = (succeeded: boolean): Status => (succeeded ? "success" : "failure");

/** A compiled expression. */
export type Code<T extends Value = Value> = (run: Run) => T;

/** What a run needs from whatever keeps the agents. */
export interface Host {
  agent(id: number): Agent | undefined;
  /** The game's object for an entity, whose properties expressions read. */
  entity(id: number): unknown;
  fault(agent: Agent, node: Node, error: unknown): void;
  log(agent: Agent, node: Node, message: string): void;
  /** `name` is the state's label or, if it has none, its id. */
  stateEntered?(agent: Agent, name: string): void;
  eventSent?(agent: Agent, event: string, receiver: number): void;
}

const MAX_ROUNDS = 100_000;

/** The tick that is under way, as nodes see it. It is pointed at one agent after another. */
export class Run {
  agent!: Agent;
  tick = 0;
  /** The game's time in microseconds. */
  now = 0;
  /** Running nodes that must stop if the branch being tried starts something. */
  readonly preemptible: Node[] = [];
  /** The latest fault of an expression outside any node, where there is nothing to fail. */
  fault: string | undefined;
  private round = 0;
  private rounds = 0;
  private readonly eventQueue: { to: number; event: string; value?: Value }[] = [];

  constructor(
    readonly seed: number,
    readonly host: Host,
  ) {}

  /** Turns to an agent, with the dice of `round`. */
  load(agent: Agent, round = 0): this {
    this.agent = agent;
    this.round = round;
    this.rounds = 0;
    this.preemptible.length = 0;
    return this;
  }

  /** Ticks an agent's tree, if it has one. */
  think(agent: Agent): Status {
    this.load(agent);
    [agent.arrived, agent.posted] = [agent.posted, agent.arrived];
    const status = agent.program.root?.tick(this) ?? "failure";
    agent.arrived.clear();
    return status;
  }

  halt(agent: Agent): void {
    agent.program.root?.halt(this.load(agent));
  }

  roll(node: number, draw: number): number {
    return randomHash.roll(this.seed, this.agent.id, node, this.tick, draw ^ this.round);
  }

  /** Ticks `node`, halting `running` first if, and only if, the node starts something. */
  tickPreempting(node: Node, running: Node): Status {
    const mark = this.preemptible.push(running) - 1;
    const status = node.tick(this);
    this.unmarkPreemptible(mark);
    return status;
  }

  unmarkPreemptible(mark: number): void {
    this.preemptible.length = Math.min(this.preemptible.length, mark);
  }

  /** The old stops before the new starts: halts every outranked node, the last named first. */
  haltPreempted(): void {
    if (this.preemptible.length > 0) for (const node of this.preemptible.splice(0).reverse()) node.halt(this);
  }

  /** Ticks a node that must not take time. One that runs on regardless is halted, and has failed. */
  tickInstant(node: Node): Status {
    const status = node.tick(this);
    if (status !== "running") return status;
    node.halt(this);
    return "failure";
  }

  /** Ticks one round of a loop within a tick. */
  tickRound(body: Node, index: number): Status {
    if (++this.rounds > MAX_ROUNDS) throw new Error(`loops did more than ${MAX_ROUNDS} rounds in one tick`);
    return this.inRound(index, () => this.tickInstant(body));
  }

  /** Does one of several like things, with dice of its own. */
  inRound<T>(index: number, work: (run: Run) => T): T {
    const outer = this.round;
    this.round = randomHash.mix(outer, index);
    try {
      return work(this);
    } finally {
      this.round = outer;
    }
  }

  /** Evaluates with the dice of an earlier tick, so that what was rolled then stays so. */
  asOf<T extends Value>(earlier: number, code: Code<T>): T {
    const current = this.tick;
    this.tick = earlier;
    try {
      return code(this);
    } finally {
      this.tick = current;
    }
  }

  /** Queues an event, so that no brain changes another while it thinks. */
  send(to: number, event: string, value?: Value): void {
    this.eventQueue.push({ to, event, value });
    this.host.eventSent?.(this.agent, event, to);
  }

  deliver(): void {
    for (const { to, event, value } of this.eventQueue) this.host.agent(to)?.send(event, value);
    this.eventQueue.length = 0;
  }
}
