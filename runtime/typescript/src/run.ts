import type { Agent } from "./agent.js";
import type { Clock } from "./clock.js";
import { START, UNKNOWN } from "./clock.js";
import { EventQueue } from "./event-queue.js";
import { fold } from "./ids.js";
import type { Memory } from "./memory.js";
import { bits, fraction, mix } from "./random-hash.js";
import type { Status } from "./status.js";
import type { AnyValue, Point3, Value } from "./value.js";
import type { Message, NodeInfo, Watcher } from "./watcher.js";

/** A compiled expression. */
export type Code<T extends AnyValue = Value> = (run: Run) => T;

/** A node, as its parent and the run see it. */
export interface Tickable {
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
  fault(agent: Agent, node: NodeInfo, error: unknown): void;
  log(agent: Agent, node: NodeInfo, message: string): void;
  /** `name` is the state's label or, if it has none, its id. */
  stateEntered?(agent: Agent, state: NodeInfo, name: string): void;
  /** It is called before the event is queued, and may refuse it by throwing. */
  eventSent?(agent: Agent, node: NodeInfo, event: string, receiver: number, value: AnyValue | null): void;
  /** An event has reached an agent, whether or not its tree listens for it. */
  eventPosted?(agent: Agent, event: string, value: AnyValue | null): void;
}

/** The message for an error that a node has thrown. @internal */
export function describeFault(agent: Agent, node: NodeInfo, error: unknown): string {
  return `agent ${agent.id}, ${node.file}, node \`${node.path}\` (${node.type}): ${error}`;
}

/** The most rounds that all of an agent's within-a-tick loops may do in one tick. */
const MAX_ROUNDS = 100_000;
/** The most numbers that a function's body can be passed. */
const MAX_PARAMETERS = 8;

/** The context in which nodes tick: the current agent, the clock and the random numbers. One serves all agents in turn. */
export class Run {
  // It is given a value here because a field that is added later is kept outside the object, and is slower to read.
  agent = undefined as unknown as Agent;
  /** The number of the latest tick; -1 before the first. */
  tick = START.tick;
  /** The game's time in microseconds. */
  now = 0;
  /** The microseconds since the agent last thought, or `UNKNOWN`. @internal */
  dt = UNKNOWN;
  /** @internal */
  seed: number;
  /** The number that was computed last, or the x of the point. Returning a fraction from a function would allocate it. @internal */
  x = Number.NaN;
  /** The y of the point that was computed last. @internal */
  y = Number.NaN;
  /** Its height. @internal */
  z = Number.NaN;
  /** @internal */
  watcher: Watcher | undefined = undefined;
  /** @internal */
  readonly parameters = new Float64Array(MAX_PARAMETERS);
  /** The locals of the interpreter's nodes. Each node has its own, since a halt runs one node in the middle of another. @internal */
  numberLocals = new Float64Array(0);
  /** @internal */
  otherLocals: unknown[] = [];
  /** @internal */
  preemptibleCount = 0;
  /** Whether generated code is going down to a task again, whose tick has already ended. @internal */
  isReplaying = false;
  /** That task's status. If it has none, it threw `keptError`. */
  private keptStatus: Status | undefined = undefined;
  private keptError: unknown = undefined;
  /** The latest fault of an expression outside any node, where there is no node to fail. @internal */
  fault: string | undefined = undefined;
  /** Running nodes that must be halted if the branch being tried starts something. */
  private readonly preemptible: Tickable[] = [];
  /** Tells the rounds of a loop within one tick apart, so that each has its own random numbers. */
  private round = 0;
  private rounds = 0;
  private readonly queue = new EventQueue();
  /** Whether the nodes of `agent` are running now. */
  private isBusy = false;

  /** @internal */
  constructor(
    seed: number,
    /** @internal */
    readonly host: Host,
  ) {
    this.seed = seedOf(seed);
  }

  /** The microseconds since the agent last thought. @internal */
  get dtMicros(): number {
    return this.dtOf(this.agent);
  }

  /** Whether anybody would read a `note`. Asking first saves putting its words together. @internal */
  get isNoting(): boolean {
    return this.watcher?.noted !== undefined;
  }

  /** Tells the watcher why a node does what it does. @internal */
  note(node: NodeInfo, why: Message): void {
    this.watcher?.noted?.(node, why);
  }

  /** A first tick counts as one at the project's rate. @internal */
  dtOf(agent: Agent): number {
    return this.dt === UNKNOWN ? agent.layout.tickLength : this.dt;
  }

  /** @internal */
  setClock({ tick, now, dt }: Clock): void {
    this.tick = tick;
    this.now = now;
    this.dt = dt;
  }

  /** Starts the next tick. @internal */
  advanceClock(now: number): void {
    this.dt = this.tick < 0 ? UNKNOWN : Math.max(0, now - this.now);
    this.now = now;
    this.tick++;
  }

  /** Makes an agent the current one, whose nodes run until `end`. @internal */
  begin(agent: Agent): this {
    this.isBusy = true;
    return this.load(agent);
  }

  /** @internal */
  end(): void {
    this.isBusy = false;
  }

  /** @internal */
  isBusyWith(agent: Memory): boolean {
    return this.isBusy && this.agent === agent;
  }

  /** @internal */
  eventPosted(agent: Agent, event: string, value: AnyValue | null): void {
    this.host.eventPosted?.(agent, event, value);
  }

  /** Leaves a point as the one that was computed last. @internal */
  setPoint(point: Point3): void {
    this.x = point.x;
    this.y = point.y;
    this.z = point.z;
  }

  /** Makes an agent the current one. Each `round` has its own random numbers. @internal */
  load(agent: Agent, round = 0): this {
    this.turnTo(agent);
    this.watcher = agent.watcher;
    this.round = round;
    this.preemptibleCount = 0;
    this.isReplaying = false;
    const { localCount } = agent.layout;
    if (localCount > this.numberLocals.length) {
      this.numberLocals = new Float64Array(localCount);
      this.otherLocals = new Array(localCount).fill(false);
    }
    return this;
  }

  /** Turns from one agent with no watcher to another of the same program. @internal */
  turnTo(agent: Agent): void {
    this.agent = agent;
    this.rounds = 0;
  }

  /** A repeatable random number from 0 up to 1. Within a tick, give each one its own `draw` number. */
  roll(randomId: number, draw: number): number {
    return fraction(this.randomBits(randomId, draw));
  }

  /** @internal */
  randomBits(randomId: number, draw: number): number {
    return bits(this.seed, fold(this.agent.id), randomId, this.tick, draw ^ this.round);
  }

  /** Ticks `node` in place of `running`, which is halted first if, and only if, `node` starts something. */
  tickPreempting(node: Tickable, running: Tickable): Status {
    const mark = this.preemptibleCount;
    this.markPreemptible(running);
    const status = node.tick(this);
    this.forgetPreemptible(mark);
    return status;
  }

  /** Names a running node that must stop if the branch about to be tried starts something. @internal */
  markPreemptible(running: Tickable): void {
    this.preemptible[this.preemptibleCount++] = running;
  }

  /** Forgets the nodes that were marked since `preemptibleCount` was `mark`. @internal */
  forgetPreemptible(mark: number): void {
    this.preemptibleCount = Math.min(this.preemptibleCount, mark);
  }

  /** Halts the preemptible nodes, last to first. A node calls this just before it starts something. */
  haltPreempted(): void {
    // Emptied first, so that an action in the old branch's onExit does not set this off again.
    let count = this.preemptibleCount;
    this.preemptibleCount = 0;
    while (count > 0) this.preemptible[--count].halt(this);
  }

  /** Starts a replay, for a task that has ended. @internal */
  keepResult(status: Status): void {
    this.isReplaying = true;
    this.keptStatus = status;
  }

  /** Starts a replay, for a task that has thrown. @internal */
  keepFault(error: unknown): void {
    this.isReplaying = true;
    this.keptStatus = undefined;
    this.keptError = error;
  }

  /** Ends a replay: gives the status that was kept, or throws what was. @internal */
  takeResult(): Status {
    this.isReplaying = false;
    if (this.keptStatus === undefined) throw this.keptError;
    return this.keptStatus;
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
    const outer = this.startRound(index);
    const status = this.tickInstant(body);
    this.endRound(outer);
    return status;
  }

  /** Starts a round of a loop, which has random numbers of its own. It returns what `endRound` takes. @internal */
  startRound(index: number): number {
    if (++this.rounds > MAX_ROUNDS) throw new Error(`loops did more than ${MAX_ROUNDS} rounds in one tick`);
    const outer = this.round;
    this.round = mix(outer, index);
    return outer;
  }

  /** @internal */
  endRound(outer: number): void {
    this.round = outer;
  }

  /** Tests one of several candidates, with random numbers of its own. @internal */
  testRound<T>(condition: (run: Run) => T, index: number): T {
    const outer = this.round;
    this.round = mix(outer, index);
    try {
      return condition(this);
    } finally {
      this.round = outer;
    }
  }

  /** Evaluates with the random numbers of an earlier tick, so that they do not change. @internal */
  asOf<T>(earlier: number, code: (run: Run) => T): T {
    const current = this.tick;
    this.tick = earlier | 0;
    try {
      return code(this);
    } finally {
      this.tick = current;
    }
  }

  /** Queues an event, so that no agent changes another during a tick. `value` is null if it carries none. @internal */
  send(node: NodeInfo, to: number, event: string, value: AnyValue | null): void {
    this.host.eventSent?.(this.agent, node, event, to, value);
    this.queue.send(to, event, value);
  }

  /** Has a change made when events are next delivered. If it throws, that is a fault of the node. @internal */
  order(node: NodeInfo, change: () => void): void {
    this.queue.order(this.agent, node, change);
  }

  /** Hands the queued events to their receivers. @internal */
  deliver(): void {
    this.queue.deliver(this.host);
  }
}

/** A game's seed as the 32 bits that count, which is how a save holds it. @internal */
export function seedOf(seed: number): number {
  if (!Number.isFinite(seed)) throw new RangeError(`A seed must be a number, not ${seed}.`);
  return seed | 0;
}
