import { Bindings } from "../bindings.js";
import type { Bundle } from "../bundle/bundle-reader.js";
import { readBundle } from "../bundle/bundle-reader.js";
import type { ItemRow } from "../bundle/rows.js";
import { wrongTime } from "../clock.js";
import { ProgramLinker } from "../interpreter/program-linker.js";
import type { TickHook } from "../tick-hook.js";
import { SKIP } from "../tick-hook.js";
import { micros } from "../value.js";
import { GameSurroundings } from "../world/game-surroundings.js";
import type { GameWorld } from "../world/game-world.js";
import type { Verbs } from "../world/world-vocabulary.js";
import { worldVocabulary } from "../world/world-vocabulary.js";
import { Attacks } from "./attacks.js";
import type { Being } from "./being.js";
import { Combat } from "./combat.js";
import { Content } from "./config/content.js";
import { LifeEntities } from "./life-entities.js";
import type { LifeEvent } from "./life-event.js";
import { LifeRestorer } from "./life-restorer.js";
import { LifeState } from "./life-state.js";
import { PHASES } from "./life-system.js";
import { ReactionQueue } from "./reaction-queue.js";
import type { Space } from "./space.js";
import { SpaceSurroundings } from "./space-surroundings.js";
import { Births } from "./systems/births.js";
import { Brains } from "./systems/brains.js";
import { Claims } from "./systems/claims.js";
import { Condition } from "./systems/condition.js";
import { Damage } from "./systems/damage.js";
import { DeathSpawnQueue } from "./systems/death-spawn-queue.js";
import { Deaths } from "./systems/deaths.js";
import { Effects } from "./systems/effects.js";
import { Fire } from "./systems/fire.js";
import { Hits } from "./systems/hits.js";
import { ModifierTimers } from "./systems/modifier-timers.js";
import { Perception } from "./systems/perception.js";
import { Projectiles } from "./systems/projectiles.js";
import { Props } from "./systems/props.js";
import { Riding } from "./systems/riding.js";
import { Spawners } from "./systems/spawners.js";
import { Squads } from "./systems/squads.js";
import { Strikes } from "./systems/strikes.js";
import { attackVerbs } from "./verbs/attack-verbs.js";
import { birthVerbs } from "./verbs/birth-verbs.js";
import { claimVerbs } from "./verbs/claim-verbs.js";
import { effectVerbs } from "./verbs/effect-verbs.js";
import { itemVerbs } from "./verbs/item-verbs.js";
import { senseVerbs } from "./verbs/sense-verbs.js";
import { deathVerbs, fireVerbs, ridingVerbs } from "./verbs/small-verbs.js";
import { squadVerbs } from "./verbs/squad-verbs.js";
import { projectProperties, statsVerbs } from "./verbs/stats-verbs.js";
import { VerbMaker } from "./verbs/verb-maker.js";

/**
 * Runs the creatures of a game, from spawn to removal. While their trees tick, the world is read-only. The changes that
 * they ask for are then made in id order, with the reactions that those trigger.
 */
export class Life {
  readonly births: Births;
  readonly brains: Brains;
  readonly combat: Combat;
  readonly attacks: Attacks;
  readonly effects: Effects;
  readonly perception: Perception;
  readonly squads: Squads;
  readonly condition: Condition;
  readonly deaths: Deaths;
  readonly riding: Riding;
  readonly props: Props;
  readonly spawners: Spawners;
  /** Every creature in the world, dead bodies included, in id order. */
  readonly beings: ReadonlyMap<number, Being>;
  /** Called with each event. By default, it prints faults and limits. */
  onEvent: (event: LifeEvent) => void = ({ kind, what }) => {
    if (kind === "fault" || kind === "limit") console.warn(`${kind}: ${what}`);
  };
  /** @internal */
  hook: TickHook | undefined = undefined;
  /** @internal */
  readonly state: LifeState;
  /** @internal */
  bindings: Bindings<Being>;
  private readonly reactions: ReactionQueue;
  private readonly restorer: LifeRestorer;
  private readonly maker: VerbMaker;
  private readonly verbs: readonly Verbs[];

  /**
   * With a `Space`, it picks the ids and keeps positions and health. With a `GameWorld`, the game has entities of its own.
   * It throws if the bundle uses anything that is not bound.
   */
  constructor(bundle: Bundle, world: Space | GameWorld, seed: number, bindings = new Bindings<Being>()) {
    const state = new LifeState(world, seed, (event) => this.onEvent(event));
    this.state = state;
    this.bindings = bindings;
    this.beings = state.beings;

    // Each system uses only those above it.

    const riding = new Riding(state);
    const condition = new Condition(state);
    const reactions = new ReactionQueue(state, condition);
    const brains = new Brains(state, reactions);
    const modifierTimers = new ModifierTimers(state, condition);
    const squads = new Squads(state, condition);
    const claims = new Claims(state);
    const deaths = new Deaths(state, reactions, squads);
    const births = new Births(state, condition, reactions, deaths, brains, squads);
    const props = new Props(state, condition, reactions, deaths);
    const damage = new Damage(state, reactions, deaths, props);
    const fire = new Fire(state, damage);
    const effects = new Effects(state, reactions, condition, damage);
    const hits = new Hits(state, reactions, damage, effects);
    const strikes = new Strikes(state, reactions, hits);
    const projectiles = new Projectiles(state, reactions, hits);
    const perception = new Perception(state, reactions, props);
    const spawners = new Spawners(state, births);
    const deathSpawns = new DeathSpawnQueue(state, births, props, condition);
    // In the order in which they run within a phase, and in which a save is read.
    state.systems = [
      births,
      brains,
      damage,
      riding,
      props,
      fire,
      strikes,
      projectiles,
      effects,
      modifierTimers,
      perception,
      squads,
      claims,
      spawners,
      deaths,
      deathSpawns,
      condition,
    ];

    this.births = births;
    this.brains = brains;
    this.combat = new Combat(state, damage, fire);
    this.attacks = new Attacks(state, projectiles, strikes);
    this.effects = effects;
    this.perception = perception;
    this.squads = squads;
    this.condition = condition;
    this.deaths = deaths;
    this.riding = riding;
    this.props = props;
    this.spawners = spawners;
    this.reactions = reactions;
    this.restorer = new LifeRestorer(state, reactions, this);

    const entities = new LifeEntities(state, damage);
    state.surroundings = state.game
      ? new GameSurroundings(state.game, entities)
      : new SpaceSurroundings(state, this.space, entities);
    const maker = new VerbMaker(state, entities);
    this.maker = maker;
    this.verbs = [
      attackVerbs(maker, strikes, projectiles),
      birthVerbs(maker, births, spawners, condition),
      claimVerbs(maker, claims),
      deathVerbs(maker, deaths),
      effectVerbs(maker, effects),
      fireVerbs(maker, fire),
      itemVerbs(maker, condition, props),
      ridingVerbs(maker, riding),
      senseVerbs(maker, perception),
      squadVerbs(maker, squads),
      statsVerbs(maker, condition, modifierTimers),
    ];
    state.content = this.compile(bundle, bindings);
  }

  /** The bundle that it runs now. */
  get bundle(): Bundle {
    return this.state.content.bundle.rows;
  }

  get items(): ReadonlyMap<string, ItemRow> {
    return this.state.content.items;
  }

  /** The space that it was made with. With a `GameWorld` there is none, and this throws. */
  get space(): Space {
    if (this.state.space === undefined) throw new Error("This Life was made with a GameWorld, and has no Space.");
    return this.state.space;
  }

  get seed(): number {
    return this.state.run.seed;
  }

  /** How many ticks have been run. */
  get ticks(): number {
    return this.tickNumber + 1;
  }

  /** The number of the latest tick; -1 before the first. */
  get tickNumber(): number {
    return this.state.tickNumber;
  }

  /** The time of the latest tick, in microseconds. */
  get now(): number {
    return this.state.now;
  }

  /** The time of the latest tick. */
  get seconds(): number {
    return this.now / 1e6;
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
    if (typeof seconds !== "number" || !(seconds >= 0)) throw wrongTime(seconds);
    const { hook } = this;
    const time = hook === undefined ? seconds : hook.beforeTick(seconds);
    if (time === SKIP) return;
    this.tickAt(time);
    hook?.afterTick();
  }

  /** Makes a change to the world for a creature's leaf: after all brains have ticked or, outside a brain, at once. */
  order(by: Being, change: () => void): void {
    this.state.requireOwn(by);
    this.state.order(by, change);
  }

  /**
   * Goes on with an edited bundle, between ticks. Nodes that survive the edit run on, each creature keeps its share of health,
   * and one whose file is gone is removed. If the bundle cannot be used, it throws and nothing has changed.
   */
  reload(edited: Bundle, bindings: Bindings<Being> = this.bindings): void {
    this.restorer.reload(this.compile(edited, bindings));
    this.bindings = bindings;
  }

  /** A saved game, as JSON: all of the run state, the active spawners and the seed. Call it between ticks. */
  save(): string {
    return this.restorer.save();
  }

  /**
   * Replaces all of the run state with that of a saved game, whose project may have been edited since. Every `Being` is then a
   * new object, and no task is started or halted. A game that has entities of its own first restores those, under their saved
   * ids. It throws a `SaveError` if the text is not a whole save of a Life, and nothing has then changed.
   */
  load(save: string): void {
    this.restorer.load(save);
  }

  /** Empties the world and sets its clock to 0, for a run with another seed. */
  restart(seed: number): void {
    this.restorer.restart(seed);
  }

  private tickAt(seconds: number): void {
    const { state, reactions } = this;
    state.previousTime = this.ticks === 0 ? -1 : this.now;
    state.run.advanceClock(micros(seconds));
    state.reporter.reportedLimits.clear();
    reactions.chained = 0;
    state.isTicking = true;
    try {
      for (const system of state.systems) system.startTick?.();
      this.brains.tick();
      for (const phase of PHASES) {
        for (const system of state.systems) system.runPhase?.(phase);
        if (phase === "deaths") state.space?.move();
      }
    } finally {
      state.endTick();
      reactions.chained = 0;
    }
  }

  private compile(bundle: Bundle, bindings: Bindings<Being>): Content {
    const { maker, state } = this;
    const data = readBundle(bundle);
    const world = { entities: maker.entities, surroundings: state.surroundings };
    const builtIn = worldVocabulary(world, [...this.verbs, projectProperties(maker, data.rows)]);
    return new Content(new ProgramLinker(data, bindings, builtIn));
  }
}
