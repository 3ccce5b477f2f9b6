import type { Run } from "../run.js";
import type { Point3 } from "../value.js";
import { distance, NONE } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { WholeTerrain } from "./game-parts.js";
import type { Progress, Route, WalkRequest } from "./game-world.js";

/** The entities that trees know, by id: a game's, or the creatures of a `Life`. Any id may be asked about, none included. */
export interface Entities {
  /** Throws a `MissingPart`, for whatever is being linked, if nothing keeps health. */
  requireHealth(): void;
  /** The id of the entity whose tree is running; none for a spawn rule. */
  self(run: Run): number;
  exists(id: number): boolean;
  isAlive(id: number): boolean;
  /** Whether a search for this tag, which may be empty, may find it. */
  isFindable(id: number, tag: string): boolean;
  position(id: number): Point3;
  /** As `position`, but the point may change when the entity moves, so it must not be kept. */
  feet(id: number): Point3;
  facing(id: number): Point3;
  /** In metres a second; no motion if it is not there. */
  velocity(id: number): Point3;
  /** What its status effects multiply its speed by. */
  speedFactor(id: number): number;
  width(id: number): number;
  health(id: number): number;
  /** Has a change made once all trees have ticked. */
  order(run: Run, node: NodeInfo, change: () => void): void;
  /** The change that damages an entity. The attacker may be none. */
  damaging(victim: number, attacker: number, amount: number, cause: string): () => void;
  /** The change that heals an entity. */
  healing(id: number, amount: number): () => void;
}

/**
 * A game's searches, paths and terrain. Every id that is passed in is of an entity that exists, except that an asker may be none.
 * A point or a request that is passed in may change after the call, so the game is given a copy.
 */
export interface Surroundings {
  readonly terrain: WholeTerrain;
  /** Whether walkers go along the ground, one step for each call of `walk`, and `canReach` is quick and sure. */
  readonly isFlat: boolean;
  /** Throws a `MissingPart`, for whatever is being linked, if the game lacks it. */
  require(part: "senses" | "navigation"): void;
  /** The nearest in range that has the tag and is accepted, the lowest id among equals; else none. */
  nearest(asker: number, centre: Point3, range: number, tag: string, accepts: (id: number) => boolean): number;
  /** The ids of those in range that have the tag, in order. */
  within(asker: number, centre: Point3, range: number, tag: string): number[];
  /** How many of those are alive. */
  countLiving(asker: number, centre: Point3, range: number, tag: string): number;
  canSee(asker: number, other: number): boolean;
  canReach(walker: number, to: Point3, route: Route): boolean;
  /** The share of a line that lies before the first wall. It is 1 if the line is clear, and 0 if either end is nowhere. */
  raycast(asker: number, from: Point3, to: Point3): number;
  /** In metres, to a place that the walker can reach. */
  pathLength(walker: number, to: Point3): number;
  obstacle(walker: number): Point3;
  /** Has the running agent walk on, for the node that asks. */
  walk(run: Run, node: NodeInfo, request: WalkRequest): Progress;
  /** Has the running agent turn towards a place, after all trees have ticked. */
  face(run: Run, node: NodeInfo, at: Point3): void;
  /** It is never called while trees tick. */
  push(id: number, dx: number, dy: number): void;
}

/** What the world verbs speak to. */
export interface World {
  readonly entities: Entities;
  readonly surroundings: Surroundings;
}

/** The nearest of these ids, which are in order, that is accepted. No farther one is tested, since sight is costly. */
export function nearestOf(
  ids: readonly number[],
  entities: Entities,
  centre: Point3,
  accepts: (id: number) => boolean,
): number {
  const nearestFirst = ids
    .map((id) => ({ id, far: distance(entities.position(id), centre) }))
    .sort((a, b) => a.far - b.far || a.id - b.id);
  return nearestFirst.find(({ id }) => accepts(id))?.id ?? NONE;
}
