import { Bindings } from "../bindings.js";
import { type Bundle, readBundle } from "../bundle/bundle-reader.js";
import type { ItemRow } from "../bundle/rows.js";
import { ProgramLinker } from "../interpreter/program-linker.js";
import { byName, named } from "../names.js";
import { micros } from "../value.js";
import type { Being } from "./being.js";
import { Births } from "./births.js";
import { Combat } from "./combat.js";
import { CompiledCreature } from "./compiled-creature.js";
import { Condition } from "./condition.js";
import { functions, properties } from "./creature-properties.js";
import { DeathFlow } from "./death-flow.js";
import { DeathSpawnQueue } from "./death-spawn-queue.js";
import { Deaths } from "./deaths.js";
import type { LifeEvent } from "./life-event.js";
import { LifeState } from "./life-state.js";
import { LootTable } from "./loot.js";
import { Props } from "./props.js";
import { ReactionQueue } from "./reaction-queue.js";
import { Riding } from "./riding.js";
import type { Space } from "./space.js";
import { spaceNodes } from "./space-nodes.js";
import { SpawnRule } from "./spawn-rule.js";
import { Spawners } from "./spawners.js";
import { verbs } from "./verbs.js";

/**
 * Runs the creatures of a game, from spawn to removal. While their trees tick, the world is read-only. The changes that
 * they ask for are then made in id order, with the reactions that those trigger.
 */
export class Life {
  readonly births: Births;
  readonly combat: Combat;
  readonly condition: Condition;
  readonly deaths: Deaths;
  readonly riding: Riding;
  readonly props: Props;
  readonly spawners: Spawners;
  readonly items: ReadonlyMap<string, ItemRow>;
  /** Every creature in the world, dead bodies included, in id order. */
  readonly beings: ReadonlyMap<number, Being>;
  /** Called with each event. By default, it prints faults and limits. */
  onEvent: (event: LifeEvent) => void = ({ kind, what }) => {
    if (kind === "fault" || kind === "limit") console.warn(`${kind}: ${what}`);
  };
  private readonly state: LifeState;
  private readonly reactions: ReactionQueue;
  private readonly deathSpawns: DeathSpawnQueue;
  private readonly deathFlow: DeathFlow;

  /** Throws if the bundle uses anything that is not bound. */
  constructor(
    readonly bundle: Bundle,
    readonly space: Space,
    readonly seed: number,
    bindings = new Bindings<Being>(),
  ) {
    const state = new LifeState(readBundle(bundle), space, seed, (event) => this.onEvent(event));
    this.state = state;
    this.items = state.items;
    this.beings = state.beings.byId;

    // Each system uses only those above it.
    this.riding = new Riding(state);
    this.condition = new Condition(state);
    this.reactions = new ReactionQueue(state, this.condition);
    this.deaths = new Deaths(state, this.reactions, this.riding);
    this.births = new Births(state, this.condition, this.reactions, this.deaths);
    this.props = new Props(state, this.condition, this.reactions, this.deaths);
    this.combat = new Combat(state, this.reactions, this.deaths, this.props);
    this.spawners = new Spawners(state, this.births);
    this.deathSpawns = new DeathSpawnQueue(state, this.births, this.props);
    this.deathFlow = new DeathFlow(this.deaths, this.props, this.deathSpawns);
    this.compile(bindings);
  }

  /** The number of the latest tick; -1 before the first. */
  get tickNumber(): number {
    return this.state.tickNumber;
  }

  /** The time of the latest tick, in microseconds. */
  get now(): number {
    return this.state.now;
  }

  get isTicking(): boolean {
    return this.state.isTicking;
  }

  find(id: number): Being | undefined {
    return this.state.find(id);
  }

  /** Runs one tick, at the game's time `seconds`. */
  tick(seconds: number): void {
    if (this.isTicking) throw new Error("A tick cannot start another.");
    const { run, reporter, beings } = this.state;
    const before = this.tickNumber < 0 ? -1 : this.now;
    run.tick++;
    run.now = micros(seconds);
    reporter.reportedLimits.clear();
    this.reactions.chained = 0;
    try {
      this.think();
      this.act();
      this.spawners.advance(before);
      for (const being of beings.filter((each) => each.phase === "dying"))
        this.deathFlow.advance(being, this.now - before);
      this.deathSpawns.advance();
      this.space.move();
      for (const being of this.beings.values()) this.riding.carry(being);
      this.props.advance();
      beings.sweep();
      for (const being of beings.filter((each) => this.condition.isStale(each))) this.condition.refresh(being);
    } finally {
      this.state.stage = "idle";
      this.reactions.chained = 0;
    }
  }

  /** Makes a change to the world for a creature's leaf: after all brains have ticked or, outside a brain, at once. */
  order(by: Being, change: () => void): void {
    this.state.order(by, change);
  }

  private compile(bindings: Bindings<Being>): void {
    const { state } = this;
    const nodes = Object.entries({ ...spaceNodes(this.space), ...verbs(state, this) });
    const linker = new ProgramLinker(state.bundle, bindings, {
      nodes: new Map(nodes.map(([name, make]) => [name, { make }])),
      functions: new Map(Object.entries(functions(state))),
      properties: properties(state),
    });
    const { creatures, deaths, loot, spawns } = state.bundle.rows;
    const deathByName = byName(deaths, (row) => row);
    for (const row of creatures)
      state.creatures.set(row.name, new CompiledCreature(row, named(deathByName, row.death, "death config"), linker));
    for (const row of loot)
      this.deathSpawns.lootTables.set(row.name, new LootTable(state, this.condition, row, linker));
    for (const row of spawns) this.spawners.rules.set(row.name, new SpawnRule(row, linker));
    linker.requireBound();
  }

  private think(): void {
    const { state } = this;
    state.stage = "thinking";
    for (const being of this.beings.values()) {
      being.reactions = 0;
      if (being.isAlive) state.run.think(being.agent, being.compiled.program.root);
    }
    state.stage = "acting";
    for (const being of this.beings.values()) being.publish();
    state.flush();
  }

  private act(): void {
    const { beings } = this.state;
    for (const being of beings.filter((each) => each.orders.length > 0))
      for (const order of being.orders.splice(0)) order();
    this.props.offerItems();
    for (const being of beings.filter((each) => each.isBurning || this.deaths.shouldDie(each))) {
      if (!being.isAlive) continue;
      this.combat.burn(being);
      this.deaths.killIfDue(being);
    }
  }
}
