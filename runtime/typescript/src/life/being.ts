import type { Ticker } from "../agent.js";
import { Agent } from "../agent.js";
import type { DeathRow } from "../bundle/rows.js";
import { ChangingPoint } from "../changing-point.js";
import { identical, Memory } from "../memory.js";
import { named } from "../names.js";
import type { Point, Point3, Value } from "../value.js";
import { length, NONE, ORIGIN, pointAt, pointOf } from "../value.js";
import { ALONG_Y, facingIn, velocityIn } from "../world/game-parts.js";
import type { Health, Positions } from "../world/game-world.js";
import type { ActiveEffect } from "./active-effect.js";
import type { CompiledCreature } from "./config/compiled-creature.js";
import type { DeathProgress } from "./config/death-progress.js";
import { animationProgressOf, opacityOf } from "./config/death-progress.js";
import type { Contact } from "./contact.js";
import type { Gear } from "./gear.js";
import { SLOTS } from "./gear.js";
import type { Modifier } from "./modifier.js";

/** A value in a creature's `body` or `steering`. True is 1, and false is 0. */
export type Measure =
  | "width"
  | "height"
  | "eyeHeight"
  | "ridingOffset"
  | "flying"
  | "flightHeight"
  | "alignToGround"
  | "anchored"
  | "opensDoors"
  | "deathClip"
  | "speed"
  | "damage"
  | "reach";

/** A tick so long ago that no animation shows it. @internal */
export const NEVER = -(2 ** 30);

/** The most that a body's width and height can be. @internal */
export const WIDEST_BODY = 4;
/** @internal */
export const TALLEST_BODY = 8;

/** Shared by the many creatures that have no contacts, effects or claims. */
const NOTHING: readonly never[] = [];

/** When and by what a creature was spawned. @internal */
export interface SpawnOrigin {
  /** The tick whose random numbers its attributes use. */
  readonly tick: number;
  readonly time: number;
  /** The index of the spawner whose cap it counts against, or -1. */
  readonly spawner: number;
  /** The spawn rule whose cap it counts against, if no spawner has that rule; else empty. */
  readonly rule: string;
  /** How many deaths in a row have spawned it. */
  readonly generation: number;
}

/** A token that a creature holds, for the node at a path. @internal */
export interface Claim {
  readonly token: string;
  readonly node: string;
}

/** What a creature asks of its `Life`. @internal */
export interface Home {
  readonly run: Ticker;
  /** The game's, if it keeps the positions. */
  readonly positions: Positions | undefined;
  readonly isTicking: boolean;
  /** Whether any creature of a space has ever had a height. Until then the space's own searches are exact. */
  anyHeight: boolean;
  isBurning(being: Being): boolean;
}

/**
 * One creature in a `Life`. The game moves and turns it; make all other changes through that Life. If the game keeps its
 * position or its health, it reads them there. Times are microseconds.
 */
export class Being {
  /** Its entity id: the game's, if it was adopted or the game made its entity. */
  readonly id: number;
  readonly agent: Agent<Being>;
  label = "";
  phase: "alive" | "dying" | "destroying" | "gone" = "alive";
  /** In the order of `SLOTS`. */
  equipment: readonly (Gear | undefined)[] = SLOTS.map(() => undefined);
  mount = NONE;
  rider = NONE;
  /** The tick of its last attack, which is far below 0 if it has made none. */
  struckAt = NEVER;
  /** The tick in which it last lost health, which is far below 0 if it never has. */
  hurtAt = NEVER;
  /** @internal */
  hasBrain = true;
  /** What it has ordered while its brain ticked. @internal */
  readonly orders: (() => void)[] = [];
  /** Its variables as other creatures see them, so that none sees a brain in the middle of its tick. @internal */
  published: Memory;
  /** It is unused while the game keeps its health. @internal */
  ownHealth = Number.POSITIVE_INFINITY;
  /** @internal */
  gameHealth: Health | undefined = undefined;
  /** @internal */
  dying: DeathProgress | undefined = undefined;
  /** @internal */
  lastAttacker = NONE;
  /** @internal */
  attackedAt = 0;
  /** @internal */
  values: readonly number[];
  /** @internal */
  modifiers: readonly Modifier[] = [];
  /** Those that it has sensed and not forgotten, oldest first. @internal */
  contacts: readonly Contact[] = NOTHING;
  /** Oldest first. @internal */
  effects: readonly ActiveEffect[] = NOTHING;
  /** The tokens that it holds. @internal */
  claims: readonly Claim[] = NOTHING;
  /** Empty if it has none. @internal */
  squad: string;
  /** Where it spawned. @internal */
  birthplace = ORIGIN;
  /** It is unused while the game keeps its position. @internal */
  readonly ownVelocity = new ChangingPoint(ORIGIN);
  /** How many reactions it has run since it last thought, so that each gets its own random numbers. @internal */
  reactions = 0;
  /** The latest place that its space was given for it to go to. @internal */
  goal: Point = { x: Number.NaN, y: Number.NaN };
  /** The same, for it to face. @internal */
  lookTarget = this.goal;
  /** Whether the rest of this tick attends to it. @internal */
  isPending = false;
  /** It is unused while the game keeps its position. @internal */
  readonly ownPosition = new ChangingPoint(ORIGIN);
  private readonly ownFacing = new ChangingPoint(ALONG_Y);
  /** Where it was before the latest tick. */
  private readonly previous = new ChangingPoint(ORIGIN);

  /** @internal */
  constructor(
    id: number,
    /** @internal */
    public compiled: CompiledCreature,
    /** @internal */
    readonly origin: SpawnOrigin,
    /** @internal */
    readonly home: Home,
  ) {
    this.agent = new Agent(id, this, compiled.program, home.run);
    this.id = this.agent.id;
    this.published = new Memory().copyFrom(this.agent);
    this.values = compiled.stats.blank();
    this.squad = compiled.row.squad;
  }

  get creature(): string {
    return this.compiled.row.name;
  }

  /** What the game calls this kind of creature: the `id` in its file. */
  get gameId(): string {
    return this.compiled.row.id;
  }

  /** When it was spawned. */
  get born(): number {
    return this.origin.time;
  }

  /** Where its feet are. Set it in `Space.move`, or between ticks. A point with no `z` keeps it at its height. */
  get position(): Point {
    return this.at;
  }

  set position({ x, y, z = this.feet.z }: Point) {
    const { home, ownPosition } = this;
    if (home.positions) {
      home.positions.place?.(this.id, pointAt(x, y, z));
    } else {
      ownPosition.set(x, y, z);
      if (ownPosition.z !== 0) home.anyHeight = true;
      if (!home.isTicking) this.notePosition();
    }
  }

  /** A step of one metre in the direction that it faces. */
  get facing(): Point {
    return this.heading;
  }

  set facing(step: Point) {
    if (this.home.positions) this.turn(step.x, step.y);
    else this.ownFacing.set(step.x, step.y, 0);
  }

  /** In metres a second: over the latest tick or, if the game keeps its position, as the game says. */
  get velocity(): Point3 {
    const { positions } = this.home;
    return positions ? velocityIn(positions, this.id) : this.ownVelocity.point;
  }

  /** From 0 to its `maxHealth`, unless the game keeps it. */
  get health(): number {
    return this.gameHealth ? this.gameHealth.health(this.id) : this.ownHealth;
  }

  set health(health: number) {
    if (this.gameHealth === undefined) this.ownHealth = health;
    else if (this.health !== health) this.gameHealth.setHealth(this.id, health);
  }

  /** The id of the creature that killed it, or `NONE`. */
  get killer(): number {
    return this.dying?.instigator ?? NONE;
  }

  /** The direction of the fatal hit as a unit vector, or zero if there was no attacker. Undefined until it dies. */
  get hitDirection(): Point | undefined {
    return this.dying?.hitDirection;
  }

  get isBurning(): boolean {
    return this.home.isBurning(this);
  }

  get isAlive(): boolean {
    return this.phase === "alive";
  }

  get isPresent(): boolean {
    return this.phase === "alive" || this.phase === "dying";
  }

  /** Whether searches can find it. */
  get isIndexed(): boolean {
    return this.isPresent && !this.deathFlow?.excludeFromHashGrid;
  }

  get collidesWithCreatures(): boolean {
    const hasStopped = this.deathFlow?.disableCollisionWithAgent && this.dying?.collisionCountdown === 0;
    return this.isIndexed && this.mount === NONE && !hasStopped;
  }

  get collidesWithObstacles(): boolean {
    return !this.deathFlow?.disableCollisionWithObstacles;
  }

  /** Whether it keeps to its flight height. A flyer that does not is falling, or has fallen. */
  get isAloft(): boolean {
    return this.measure("flying") !== 0 && !this.deathFlow?.canFallDown;
  }

  get tiltsWithGround(): boolean {
    return this.measure("alignToGround") !== 0 || (this.deathFlow?.forceGroundAlignment ?? false);
  }

  get timeDead(): number {
    return this.dying?.time ?? 0;
  }

  /** How much of its death animation has played, from 0 to 1. */
  get deathProgress(): number {
    const { dying, deathFlow } = this;
    return dying && deathFlow ? animationProgressOf(dying, deathFlow, this.measure("deathClip")) : 0;
  }

  /** From 1, solid, to 0. */
  get opacity(): number {
    return this.dying && this.deathFlow ? opacityOf(this.dying) : 1;
  }

  /** Its position, with a type that has the height. @internal */
  get at(): Point3 {
    const { positions } = this.home;
    return positions ? pointOf(positions.position(this.id)) : this.ownPosition.point;
  }

  /** As `at`, but it may change when the creature moves, so it must not be kept. @internal */
  get feet(): Point3 {
    return this.home.positions ? this.at : this.ownPosition;
  }

  /** As `heading`, but it must not be kept. @internal */
  get ahead(): Point3 {
    return this.home.positions ? this.heading : this.ownFacing;
  }

  /** The measure that is read most. @internal */
  get width(): number {
    return this.values[this.compiled.stats.widthIndex];
  }

  /** @internal */
  get heading(): Point3 {
    const { positions } = this.home;
    return positions ? facingIn(positions, this.id) : this.ownFacing.point;
  }

  /** Its death config, once it has died and if that is enabled. @internal */
  get deathFlow(): DeathRow | undefined {
    return this.dying && this.compiled.death.enable ? this.compiled.death : undefined;
  }

  /**
   * Where to draw it: this share of the way from where it was before the latest tick to where it is now. A position that the
   * game keeps is not interpolated.
   */
  positionAt(alpha: number): Point3 {
    const { at, previous } = this;
    if (this.home.positions) return at;
    const between = (from: number, to: number) => from + (to - from) * alpha;
    return pointAt(between(previous.x, at.x), between(previous.y, at.y), between(previous.z, at.z));
  }

  hasTag(tag: string): boolean {
    return this.compiled.row.tags.includes(tag);
  }

  variable(name: string): Value {
    return this.agent.read(this.compiled.variable(name)) as Value;
  }

  /** An attribute, with its modifiers; 0 if no creature has one of that name. */
  attribute(name: string): number {
    return this.values[this.compiled.stats.attributes.get(name) ?? -1] ?? 0;
  }

  measure(name: Measure): number {
    return this.values[named(this.compiled.stats.measures, name, "measure")];
  }

  /** Turns it to face along an offset, unless that is zero. */
  turn(dx: number, dy: number): void {
    const far = length(dx, dy);
    if (far === 0 || !Number.isFinite(far)) return;
    const { positions } = this.home;
    if (positions) {
      const { at } = this;
      positions.face?.(this.id, pointAt(at.x + dx / far, at.y + dy / far, at.z));
    } else {
      this.ownFacing.set(dx / far, dy / far, 0);
    }
  }

  /** Puts a new or loaded creature in its first place, and tells the game nothing. @internal */
  startAt(at: Point3, facing = ALONG_Y): void {
    this.ownPosition.point = at;
    this.ownFacing.point = facing;
    this.previous.copy(at);
  }

  /** Notes where it is, for `positionAt`. @internal */
  notePosition(): void {
    this.previous.copy(this.ownPosition);
  }

  /** Computes its velocity, once it has moved in a tick of this many microseconds. @internal */
  noteVelocity(micros: number): void {
    const { ownPosition: at, previous } = this;
    const seconds = micros / 1e6;
    this.ownVelocity.set((at.x - previous.x) / seconds, (at.y - previous.y) / seconds, (at.z - previous.z) / seconds);
  }

  /** Lets other creatures see its variables, and says whether any has changed. @internal */
  publish(): boolean {
    const { agent, compiled, published } = this;
    let hasChanged = false;
    for (const index of compiled.variableWords) {
      if (Object.is(published.words[index], agent.words[index])) continue;
      published.words[index] = agent.words[index];
      hasChanged = true;
    }
    for (const { index, type } of compiled.referenceVariables) {
      if (identical(published.references[index], agent.references[index], type)) continue;
      published.references[index] = agent.references[index];
      hasChanged = true;
    }
    return hasChanged;
  }
}
