import { delayTimers, thinkIfDue } from "../../interpreter/ticking.js";
import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { writeState } from "../../state/named-state.js";
import { requireInterval, ThinkingTurns } from "../../state/schedule.js";
import { NONE } from "../../value.js";
import { isStunned } from "../active-effect.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { ReactionQueue } from "../reaction-queue.js";

/** Says when the creatures of a `Life` think. Their reactions, fire and deaths go on in every tick. */
export class Brains {
  /** @internal */
  readonly section = "brains";
  private turns = new ThinkingTurns();

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
  ) {}

  /**
   * Has a creature think once in so many ticks, and walk on in between. Creatures with one interval are spread evenly over its
   * ticks. Events wait for the creature, which thinks out of turn while two of one name do.
   */
  thinkEvery(being: Being, ticks: number): void {
    this.requireChangeable(being);
    requireInterval(ticks);
    this.turns.assign(being.agent, ticks);
  }

  /** Stops a creature's thinking and walking. No task is halted, its timers run on, and up to 1,000 events wait for it. */
  pause(being: Being): void {
    this.requireChangeable(being);
    being.agent.setPaused(true);
  }

  resume(being: Being): void {
    this.requireChangeable(being);
    being.agent.setPaused(false);
  }

  /** Ticks the brains that are due, and then applies what they have ordered. @internal */
  tick(): void {
    const { state } = this;
    const all = state.beings.inOrder();
    const stunned: Being[] = [];
    state.areBrainsRunning = true;
    try {
      for (const being of all) {
        being.reactions = 0;
        being.notePosition();
        if (isStunned(being.effects, state.content)) stunned.push(being);
        else this.think(being);
      }
    } finally {
      state.areBrainsRunning = false;
    }
    for (const being of all) {
      if (being.publish() || being.orders.length > 0 || being.mount !== NONE || state.isSpent(being))
        state.markPending(being);
    }
    // The reactions to events wait until all have been delivered.
    this.reactions.batch(() => state.flush());
    for (const being of stunned) for (const system of state.systems) system.suspended?.(being, state.tickLength);
    for (const { orders } of state.pending()) {
      if (orders.length === 0) continue;
      for (const order of orders.splice(0)) order();
    }
  }

  /** Does work on each brain between ticks. What a halted branch's onExit orders belongs to no tick, and is dropped. @internal */
  withoutOrders(work: (being: Being) => void): void {
    this.state.areBrainsRunning = true;
    try {
      for (const being of this.state.beings.values()) {
        work(being);
        being.orders.length = 0;
      }
    } finally {
      this.state.areBrainsRunning = false;
    }
  }

  /** @internal */
  suspended(being: Being, micros: number): void {
    delayTimers(being.agent, micros);
  }

  /** @internal */
  reset(): void {
    this.turns = new ThinkingTurns();
  }

  /** @internal */
  writeSection(): Json {
    const all = this.state.beings.inOrder().map(({ id, hasBrain, reactions, agent }) => ({
      id,
      hasBrain,
      reactions,
      brain: writeState(agent.snapshot().state),
    }));
    return { turns: this.turns.write(), all };
  }

  /** @internal */
  readSection(section: Saved, beings: LoadedBeings): () => void {
    beings.forAll(section.at("all"), (saved, being) => {
      const brain = saved.at("brain");
      brain.reading(() => being.agent.restore(brain.object()));
      being.hasBrain = saved.at("hasBrain").flag();
      being.reactions = saved.at("reactions").integer(0);
    });
    const turns = ThinkingTurns.read(section.at("turns"));
    return () => {
      this.turns = turns;
    };
  }

  private think(being: Being): void {
    const { run, space } = this.state;
    if (!being.isAlive || !being.hasBrain || being.compiled.row.brain === "") return;
    // A space takes one step for each order, so a walker that does not think in this tick must still give one.
    thinkIfDue(run, being.agent, space !== undefined);
  }

  private requireChangeable(being: Being): void {
    this.state.requireOwn(being);
    this.state.requireWritable();
  }
}
