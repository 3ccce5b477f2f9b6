import type { Agent } from "../agent.js";
import { Bindings } from "../bindings.js";
import { type Bundle, byName, type ItemRow, type ProgramRow } from "../bundle.js";
import { describeFault } from "../population.js";
import { BASICS, checkFormat, Program, type Vocabulary } from "../program.js";
import { roll } from "../random-hash.js";
import { type Host, Run } from "../run.js";
import { micros } from "../value.js";
import type { Being } from "./being.js";
import { Births } from "./births.js";
import { Combat } from "./combat.js";
import { CompiledCreature } from "./compiled-creature.js";
import { Condition } from "./condition.js";
import { functions, operators, properties } from "./creature-properties.js";
import { DeathSpawnQueue } from "./death-spawn-queue.js";
import { Deaths } from "./deaths.js";
import { EventReporter, type LifeEvent } from "./event-reporter.js";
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
 * The creatures of a game, from spawn to removal. In a tick all brains think on the world as it stood, and only state what they
 * want. Then, in id order, that takes effect, with the reactions that it sets off.
 */
export class Life {
  readonly births = new Births(this);
  readonly combat = new Combat(this);
  readonly condition = new Condition(this);
  readonly deaths = new Deaths(this);
  readonly riding = new Riding(this);
  readonly props = new Props(this);
  readonly spawners = new Spawners(this);
  /** @internal */
  readonly deathSpawns = new DeathSpawnQueue(this);
  /** @internal */
  readonly reactions = new ReactionQueue(this);
  /** @internal */
  readonly reporter = new EventReporter(this);
  readonly creatures: ReadonlyMap<string, CompiledCreature>;
  readonly items: ReadonlyMap<string, ItemRow>;
  readonly loot: ReadonlyMap<string, LootTable>;
  readonly rules: ReadonlyMap<string, SpawnRule>;
  /** All that are in the world, bodies included, in id order. */
  readonly beings = new Map<number, Being>();
  /** Where trees run. @internal */
  readonly run: Run;
  /** Is values what happens. */
  onEvent: (event: LifeEvent) => void = ({ kind, what }) => {
    if (kind === "fault" || kind === "limit") console.warn(`${kind}: ${what}`);
  };
  private readonly reader: Run;
  private stage: "idle" | "thinking" | "acting" = "idle";

  /** Throws if the bundle uses anything that is not bound. */
  constructor(
    readonly bundle: Bundle,
    readonly space: Space,
    readonly seed: number,
    bindings = new Bindings<Being>(),
  ) {
    checkFormat(bundle);
    const host: Host = {
      agent: (id) => (this.find(id)?.isAlive ? this.find(id)?.agent : undefined),
      entity: (id) => this.find(id),
      fault: (agent, node, error) => this.reporter.hold("fault", agent.id, describeFault(agent, node, error)),
      log: (agent, _node, message) => this.reporter.hold("log", agent.id, message),
      stateEntered: (agent, name) => this.reporter.hold("state", agent.id, name),
      eventSent: (agent, event, receiver) => this.reporter.hold("send", agent.id, event, receiver),
    };
    this.run = new Run(seed, host);
    this.run.tick = -1;
    this.reader = new Run(seed, host);
    const vocabulary: Vocabulary = {
      nodes: { ...BASICS.nodes, ...spaceNodes(this), ...verbs(this) },
      operators: { ...BASICS.operators, ...operators(this) },
      functions: { ...BASICS.functions, ...functions(this) },
      properties: properties(this),
    };
    const compile = (row: ProgramRow) => new Program(bundle, row, bindings as Bindings<unknown>, vocabulary);
    this.items = byName(bundle.items, (row) => row);
    this.creatures = byName(bundle.creatures, (row) => new CompiledCreature(row, compile(row.program)));
    this.loot = byName(bundle.loot, (row) => new LootTable(row, compile(row.program)));
    this.rules = byName(bundle.spawns, (row) => new SpawnRule(row, compile(row.program)));
  }

  /** The number of the latest tick; -1 before the first. */
  get tickNumber(): number {
    return this.run.tick;
  }

  /** The time of the latest tick, in microseconds. */
  get now(): number {
    return this.run.now;
  }

  get isTicking(): boolean {
    return this.stage !== "idle";
  }

  find(id: number): Being | undefined {
    return this.beings.get(id);
  }

  /** Runs one tick, at the game's time `seconds`. */
  tick(seconds: number): void {
    if (this.isTicking) throw new Error("A tick cannot start another.");
    const before = this.tickNumber < 0 ? -1 : this.now;
    this.run.tick++;
    this.run.now = micros(seconds);
    this.reporter.reportedLimits.clear();
    this.reactions.chained = 0;
    try {
      this.think();
      this.act();
      this.spawners.advance(before);
      for (const being of this.all((each) => each.phase === "dying")) this.deaths.advance(being, this.now - before);
      this.deathSpawns.advance();
      this.space.move();
      for (const being of this.beings.values()) this.riding.carry(being);
      this.props.advance();
      this.deaths.sweep();
      for (const being of this.all((each) => this.condition.isStale(each))) this.condition.refresh(being);
    } finally {
      this.stage = "idle";
      this.reactions.chained = 0;
    }
  }

  /** Has a tree's wish take effect: at once in a reaction, and from a brain when all have thought. */
  order(by: Being, change: () => void): void {
    if (this.stage === "thinking") by.orders.push(change);
    else change();
  }

  /** A leaf that spawned or killed at once could halt the very tree that it is in. @internal */
  requireNotThinking(): void {
    if (this.stage === "thinking")
      throw new Error("Brains are thinking, so the world may not change. Make this change inside life.order.");
  }

  /** The frame in which to evaluate an agent's expressions, until this is next called. @internal */
  frameOf(agent: Agent, round = 0, tick = this.tickNumber): Run {
    this.reader.tick = tick;
    this.reader.now = this.now;
    return this.reader.load(agent, round);
  }

  /** The latest fault in a frame from `frameOf` since this was last called. @internal */
  takeFault(): string | undefined {
    const { fault } = this.reader;
    this.reader.fault = undefined;
    return fault;
  }

  roll(agent: number, node: number, draw: number): number {
    return roll(this.seed, agent, node, this.tickNumber, draw);
  }

  /** Delivers the events that trees sent each other, and passes on what they reported. @internal */
  flush(): void {
    this.run.deliver();
    this.reporter.release();
  }

  private all(wanted: (being: Being) => boolean): Being[] {
    return Array.from(this.beings.values()).filter(wanted);
  }

  private think(): void {
    this.stage = "thinking";
    for (const being of this.beings.values()) {
      being.reactions = 0;
      if (being.isAlive) this.run.think(being.agent);
    }
    this.stage = "acting";
    for (const being of this.beings.values()) being.publish();
    this.flush();
  }

  private act(): void {
    for (const being of this.all((each) => each.orders.length > 0)) for (const order of being.orders.splice(0)) order();
    this.props.offerItems();
    for (const being of this.all((each) => each.fire !== undefined || this.deaths.shouldDie(each))) {
      if (!being.isAlive) continue;
      this.combat.burn(being);
      this.deaths.killIfDue(being);
    }
  }
}
