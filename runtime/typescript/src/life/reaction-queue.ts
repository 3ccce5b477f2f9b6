import { Agent } from "../agent.js";
import { instantTreePath } from "../bundle/program-data.js";
import type { CreatureReactionsRow } from "../bundle/rows.js";
import { halt } from "../interpreter/ticking.js";
import type { InstantTree, Program } from "../program.js";
import { fits, NUMBER } from "../type.js";
import type { AnyValue, Value } from "../value.js";
import type { Being } from "./being.js";
import type { LifeState } from "./life-state.js";
import { SafetyLimit } from "./safety-limit.js";
import type { Condition } from "./systems/condition.js";

/** Runs hits and reactions one at a time. Work that one of them triggers waits until it has ended. */
export class ReactionQueue {
  /** How many have been triggered by others in this tick. */
  chained = 0;
  /** Between ticks, what is removed goes as soon as its reactions have run. */
  afterWorkBetweenTicks = (): void => {};
  private readonly queue: { depth: number; work: () => void }[] = [];
  private depth = -1;

  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
  ) {
    state.eventPosted = (being, event, value) => this.answer(being, event, value);
  }

  get isBusy(): boolean {
    return this.depth >= 0;
  }

  /** Does work that runs trees: now, or after the current work. Past a safety limit it is dropped. */
  post(about: Being, work: () => void): void {
    const most = SafetyLimit.REACTIONS + this.state.beings.size;
    if (this.depth >= SafetyLimit.CHAIN) this.state.reporter.reportLimit("CHAIN", about.creature);
    else if (this.depth > 0 && ++this.chained > most)
      this.state.reporter.reportLimit("REACTIONS", about.creature, most);
    else this.batch(work);
  }

  /** As `post`, for work that happens at most once in a creature's life, and so needs no limit. */
  batch(work: () => void): void {
    this.state.requireWritable();
    this.queue.push({ depth: this.depth + 1, work });
    if (this.depth >= 0) return;
    try {
      for (const job of this.queue) {
        this.depth = job.depth;
        job.work();
        this.state.flush();
      }
    } finally {
      this.depth = -1;
      this.queue.length = 0;
    }
    if (!this.state.isTicking) this.afterWorkBetweenTicks();
  }

  /** Runs a reaction, from within posted work, and returns what it left in its key `damage`, if it has one. */
  trigger(
    being: Being,
    name: keyof CreatureReactionsRow,
    values: Readonly<Record<string, Value>> = {},
  ): number | undefined {
    const tree = being.compiled.reaction(name);
    return tree && being.isPresent ? this.run(being, tree, values) : undefined;
  }

  run(being: Being, tree: InstantTree, values: Readonly<Record<string, AnyValue>> = {}): number | undefined {
    const { agent } = being;
    this.tickTree(agent, tree, values, being.reactions++);
    const damage = tree.keys.get("damage");
    const left = damage?.type === NUMBER ? (agent.read(damage) as number) : undefined;
    for (const slot of tree.keys.values()) agent.take(slot, agent.layout.start, slot);
    this.condition.refresh(being);
    this.state.flush();
    return left;
  }

  /**
   * Runs a tree of a projectile or an effect as a creature, from within posted work. It has a new memory each time. If the creature
   * has gone, the nodes that need it fail.
   */
  runShared(id: number, program: Program, name: string, values: Readonly<Record<string, Value>>): void {
    const tree = program.instantTrees.get(instantTreePath(name));
    if (!tree) return;
    const being = this.state.find(id);
    this.tickTree(new Agent(id, being, program), tree, values, being ? being.reactions++ : 0);
    this.state.flush();
  }

  /** Stops a brain, from within posted work. */
  halt(being: Being): void {
    halt(this.state.run, being.agent);
    being.publish();
  }

  /** Runs a creature's reaction to an event, if it has one. */
  private answer(being: Being, event: string, value: AnyValue | null): void {
    const tree = being.compiled.onEvent(event);
    if (!tree) return;
    const react = () => {
      if (being.isAlive) this.run(being, tree, value === null ? {} : { value });
    };
    this.state.order(being, () => this.post(being, react));
  }

  private tickTree(agent: Agent, tree: InstantTree, values: Readonly<Record<string, AnyValue>>, round: number): void {
    for (const [name, value] of Object.entries(values)) {
      const slot = tree.keys.get(name);
      if (slot && fits(value, slot.type)) agent.write(slot, value);
    }
    const run = this.state.run.begin(agent);
    try {
      run.tickRound(tree.root, round);
    } finally {
      run.end();
    }
  }
}
