import type { Agent } from "../agent.js";
import type { BundleData } from "../bundle/bundle-reader.js";
import type { ItemRow } from "../bundle/rows.js";
import { byName } from "../names.js";
import { bits, fraction } from "../random-hash.js";
import { describeFault, type Host, Run } from "../run.js";
import type { Being } from "./being.js";
import { BeingList } from "./being-list.js";
import type { CompiledCreature } from "./compiled-creature.js";
import { EventReporter } from "./event-reporter.js";
import type { LifeEvent } from "./life-event.js";
import type { Space } from "./space.js";

/** What the systems of a `Life` share: the creatures, the clock, the space and the events. It knows none of the systems. */
export class LifeState {
  readonly beings: BeingList;
  readonly reporter: EventReporter;
  readonly items: ReadonlyMap<string, ItemRow>;
  /** Filled by `Life` once the systems exist, since the compiled nodes call them. */
  readonly creatures = new Map<string, CompiledCreature>();
  /** The run in which trees tick. */
  readonly run: Run;
  stage: "idle" | "thinking" | "acting" = "idle";
  /** A second run, for expressions outside any tree, which may be evaluated while a tree is ticking. */
  private readonly reader: Run;

  constructor(
    readonly bundle: BundleData,
    readonly space: Space,
    private readonly seed: number,
    listener: (event: LifeEvent) => void,
  ) {
    const reporter = new EventReporter(() => this.tickNumber, listener);
    const host: Host = {
      agent: (id) => (this.find(id)?.isAlive ? this.find(id)?.agent : undefined),
      entity: (id) => this.find(id),
      fault: (agent, node, error) =>
        reporter.hold({ kind: "fault", being: this.find(agent.id), message: describeFault(agent, node, error) }),
      log: ({ id }, message) => reporter.hold({ kind: "log", being: this.find(id), message }),
      stateEntered: ({ id }, state) => reporter.hold({ kind: "state", being: this.find(id), state }),
      eventSent: ({ id }, eventName, target) =>
        reporter.hold({ kind: "send", being: this.find(id), eventName, target }),
    };
    this.reporter = reporter;
    this.beings = new BeingList(space, reporter);
    this.items = byName(bundle.rows.items, (row) => ({ ...row, id: row.id || row.name }));
    this.run = new Run(seed, host);
    this.run.tick = -1;
    this.reader = new Run(seed, host);
  }

  get tickNumber(): number {
    return this.run.tick;
  }

  /** In microseconds. */
  get now(): number {
    return this.run.now;
  }

  get isTicking(): boolean {
    return this.stage !== "idle";
  }

  find(id: number): Being | undefined {
    return this.beings.byId.get(id);
  }

  /** See `Life.order`. */
  order(by: Being, change: () => void): void {
    if (this.stage === "thinking") by.orders.push(change);
    else change();
  }

  /** Throws while brains tick, because a leaf that spawned or killed at once could halt its own tree. */
  requireNotThinking(): void {
    if (this.stage === "thinking")
      throw new Error("Trees are ticking, so the world is read-only. Make this change inside life.order.");
  }

  /** A run in which to evaluate an agent's expressions. It is valid until the next call. */
  frameOf(agent: Agent, round = 0, tick = this.tickNumber): Run {
    this.reader.tick = tick;
    this.reader.now = this.now;
    return this.reader.load(agent, round);
  }

  /** Returns and clears the latest fault in a run from `frameOf`. */
  takeFault(): string | undefined {
    const { fault } = this.reader;
    this.reader.fault = undefined;
    return fault;
  }

  roll(agent: number, randomId: number, draw: number): number {
    return fraction(bits(this.seed, agent, randomId, this.tickNumber, draw));
  }

  /** Delivers the events that trees sent each other, and passes on to the game what they reported. */
  flush(): void {
    this.run.deliver();
    this.reporter.release();
  }
}
