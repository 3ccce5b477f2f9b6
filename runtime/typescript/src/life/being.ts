import { Agent } from "../agent.js";
import type { DeathRow } from "../bundle/rows.js";
import { Memory } from "../memory.js";
import { named } from "../names.js";
import { length, micros, NONE, NOWHERE, type Point, type Value } from "../value.js";
import type { CompiledCreature } from "./compiled-creature.js";
import type { Modifier } from "./modifier.js";

export const SLOTS: readonly string[] = ["mainHand", "offHand", "head", "chest", "legs", "feet"];

/** @internal */
export const slotNamed = (name: string): number => Math.max(0, SLOTS.indexOf(name));

/** A value in a creature's `body`. True is 1, and false is 0. */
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
  | "deathClip";

/** One item that a creature carries or has dropped. */
export interface Gear {
  readonly item: string;
  readonly wear: number;
  /** How likely it is to drop on death; negative leaves that to the loot table. */
  readonly dropChance: number;
  readonly marks: readonly string[];
}

/** @internal */
export const newGear = (item: string, dropChance = -1): Gear => ({ item, wear: 0, dropChance, marks: [] });

/** When and by what a creature was spawned. @internal */
export interface Origin {
  /** The tick whose random numbers its attributes use. */
  readonly tick: number;
  readonly time: number;
  /** The index of the spawner whose cap it counts against, or -1. */
  readonly spawner: number;
  /** How many deaths in a row have spawned it. */
  readonly generation: number;
}

/** The state of a creature that has died. @internal */
export interface Dying {
  readonly suicide: boolean;
  readonly killer: number;
  /** The direction of the fatal hit as a unit vector, or zero if there was no attacker. */
  readonly hitDirection: Point;
  /** Whether its first tick has been run, which queues the spawns. */
  started: boolean;
  time: number;
}

/** One creature in a `Life`. The game sets its position; make all other changes through that Life. Times are microseconds. */
export class Being {
  readonly agent: Agent<Being>;
  /** Its variables as other creatures see them, so that none sees a brain in the middle of its tick. @internal */
  readonly published: Memory;
  /** @internal */
  readonly orders: (() => void)[] = [];
  position: Point = NOWHERE;
  facing: Point = { x: 0, y: 1 };
  label = "";
  health = Number.POSITIVE_INFINITY;
  phase: "alive" | "dying" | "destroying" | "gone" = "alive";
  /** @internal */
  dying: Dying | undefined;
  /** @internal */
  fire: { readonly until: number; readonly next: number; readonly damage: number; readonly by: number } | undefined;
  /** @internal */
  lastAttacker = NONE;
  /** @internal */
  attackedAt = 0;
  /** @internal */
  values: readonly number[];
  /** @internal */
  modifiers: readonly Modifier[] = [];
  /** In the order of `SLOTS`. */
  equipment: readonly (Gear | undefined)[] = SLOTS.map(() => undefined);
  mount = NONE;
  rider = NONE;
  /** @internal */
  wasHurt = false;
  /** How many reactions it has run since it last thought, so that each gets its own random numbers. @internal */
  reactions = 0;

  /** @internal */
  constructor(
    readonly id: number,
    /** @internal */
    readonly compiled: CompiledCreature,
    /** @internal */
    readonly origin: Origin,
  ) {
    this.agent = new Agent(id, this, compiled.program);
    this.published = new Memory().copyFrom(this.agent);
    this.values = compiled.stats.blank();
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

  /** The id of the creature that killed it, or `NONE`. */
  get killer(): number {
    return this.dying?.killer ?? NONE;
  }

  /** The direction of the fatal hit as a unit vector, or zero if there was no attacker. Undefined until it dies. */
  get hitDirection(): Point | undefined {
    return this.dying?.hitDirection;
  }

  get isBurning(): boolean {
    return this.fire !== undefined;
  }

  hasTag(tag: string): boolean {
    return this.compiled.row.tags.includes(tag);
  }

  variable(name: string): Value {
    return this.agent.read(this.compiled.variable(name));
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
    if (far > 0 && Number.isFinite(far)) this.facing = { x: dx / far, y: dy / far };
  }

  /** @internal */
  publish(): void {
    for (const slot of this.compiled.variables.values()) this.published.take(slot, this.agent, slot);
  }

  get isAlive(): boolean {
    return this.phase === "alive";
  }

  get isPresent(): boolean {
    return this.phase === "alive" || this.phase === "dying";
  }

  /** Its death config, once it has died and if that is enabled. @internal */
  get deathFlow(): DeathRow | undefined {
    return this.dying && this.compiled.death.enable ? this.compiled.death : undefined;
  }

  /** Whether searches can find it. */
  get isIndexed(): boolean {
    return this.isPresent && !this.deathFlow?.excludeFromHashGrid;
  }

  get collidesWithCreatures(): boolean {
    const flow = this.deathFlow;
    return (
      this.isIndexed &&
      this.mount === NONE &&
      !(flow?.disableCollisionWithAgent && this.timeDead >= micros(flow.disableCollisionWithAgentDelay))
    );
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

  /** From death to removal. @internal */
  get deathLength(): number {
    const { death } = this.compiled;
    return this.dying?.suicide && death.instantRemovalOnSuicide ? 0 : this.clipOr(death.despawnDelay);
  }

  /** How much of its death animation has played, from 0 to 1. */
  get deathProgress(): number {
    const flow = this.deathFlow;
    if (!flow?.canPlayAnim || !this.dying?.started) return 0;
    const whole = this.clipOr(flow.animLength);
    return whole === 0 ? 1 : Math.min(1, this.timeDead / whole);
  }

  /** From 1, solid, to 0. */
  get opacity(): number {
    const flow = this.deathFlow;
    const faded = flow?.canFadeOut ? this.timeDead - micros(flow.fadeOutDelay) : 0;
    return faded <= 0 ? 1 : 1 - faded / (faded + Math.max(0, this.deathLength - this.timeDead));
  }

  private clipOr(seconds: number): number {
    const { death } = this.compiled;
    return micros(death.canPlayAnim && death.animAsDuration ? this.measure("deathClip") : seconds);
  }
}
