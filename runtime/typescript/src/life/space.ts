import type { Point } from "../value.js";
import type { Area, Route } from "../world/game-world.js";
import type { Being } from "./being.js";

/**
 * A flat world for a `Life`, which then keeps the positions: movement, paths and searches, all along the ground. A game that has
 * entities of its own uses a `GameWorld` instead. The answers must not change while trees tick.
 * `moveToward` and `face` only record an order for this tick, and `move` carries the orders out.
 * It may keep the point that `canReach`, `pathLength` or an order is given. Any other is used again after the call.
 */
export interface Space {
  /** `easy`, `normal` or `hard`. */
  difficulty(): string;
  /** The date in the game, as `MM-DD`. */
  date(): string;
  hour(): number;
  /** From 0 at night to 1. */
  daylight(): number;
  /** From 0, dark, to 15. */
  light(at: Point): number;
  hasRoof(at: Point): boolean;
  /** Whether a closed door stands at the place. */
  hasDoor(at: Point): boolean;
  waterDepth(at: Point): number;
  /** The points of interest that have this tag, in a fixed order. */
  places(tag: string): readonly Point[];
  canStand(at: Point, width: number): boolean;
  /** Where a spawn rule that names no place may spawn. */
  bounds(): Area;

  enter(being: Being): void;
  leave(being: Being): void;
  canSee(being: Being, other: Being): boolean;
  canReach(being: Being, at: Point, route: Route): boolean;
  /**
   * The share of a straight line that lies before the first wall, from 0 to 1. It stops projectiles, muffles noises and answers
   * `lineOfSight()`, so give it if the world has walls. Left out: 1.
   */
  raycast?(from: Point, to: Point): number;
  /** How many metres the creature would walk to a place that it can reach. Left out: the distance along the ground. */
  pathLength?(being: Being, to: Point): number;
  /** The creatures in range that are `isIndexed` and have the tag, in id order. An empty tag matches all. */
  within(at: Point, range: number, tag: string): readonly Being[];
  /** The nearest of those that is accepted. The lowest id wins a tie. */
  nearest(at: Point, range: number, tag: string, accepts: (being: Being) => boolean): Being | undefined;
  /** The middle of the closed door that stopped the creature's last step, or nowhere. */
  obstacle(being: Being): Point;

  /** Orders one tick's step along a path to a reachable place, at `speed` metres a second, and not past it. */
  moveToward(being: Being, to: Point, speed: number, route: Route): void;
  face(being: Being, at: Point): void;
  setAnimation(being: Being, flag: string, on: boolean): void;
  push(being: Being, dx: number, dy: number): void;
  breakDoor(at: Point): void;
  /** Carries out this tick's orders, by setting `Being.position` and calling `Being.turn`. Riders are carried afterwards. */
  move(): void;
}
