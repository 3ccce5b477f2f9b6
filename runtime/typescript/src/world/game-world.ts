import type { Point, Point3 } from "../value.js";

// The small interfaces through which trees reach a game's own entities, by the game's ids. Lengths are metres, and z is up.
// `asker` is the id of the entity whose tree asks, or NONE, as for a spawn rule.

/** What a path may lead through. */
export interface Route {
  /** Whether it may lead to doors that the creature cannot open, and at which it will stop. */
  readonly throughDoors: boolean;
  readonly avoidWater: boolean;
}

/** Left, top, right and bottom, in metres. */
export type Area = readonly number[];

/** Where a game's entities are. The methods that change something are never called while trees tick. */
export interface Positions {
  /** Where an entity's feet are; `undefined` if the game has no such entity. */
  position(id: number): Point | undefined;
  /** A step of one metre along the ground, in the direction that it faces. Left out: along y. */
  facing?(id: number): Point | undefined;
  /** In metres a second. Without it, nobody makes footsteps, and no projectile leads its target. */
  velocity?(id: number): Point | undefined;
  /** Across its body. A `Life` does not ask, since a creature's file says. */
  width?(id: number): number;
  /** Turns it towards a place. */
  face?(id: number, at: Point3): void;
  /** Knocks it back by about this offset. */
  push?(id: number, offset: Point3): void;
  /** Puts it in a place at once, as a rider on its mount. */
  place?(id: number, at: Point3): void;
}

/** What a game's entities can find and see. */
export interface Senses {
  /**
   * The ids of the entities that are in range and have the tag, in any order. An empty tag fits any. It may give more: the
   * engine tests the distance, and a `Life` tests the tag too.
   */
  near(asker: number, centre: Point3, range: number, tag: string): Iterable<number>;
  /** Whether nothing blocks the view from one entity to another. */
  canSee?(asker: number, other: number): boolean;
  /**
   * The share of a straight line that lies before the first wall, from 0 to 1. It stops projectiles, muffles noises and answers
   * `lineOfSight()`. Both ends are where feet would be, so raise them to chest height. Left out: 1.
   */
  raycast?(asker: number, from: Point3, to: Point3): number;
}

/** Where to walk. */
export interface WalkRequest {
  /** Where the goal is at the time of the request. */
  readonly to: Point3;
  /** The id of the entity to follow, or `NONE`. There is no new request when it moves. */
  readonly target: number;
  /** In metres a second. */
  readonly speed: number;
  /** How close the walker must get. */
  readonly within: number;
  readonly route: Route;
}

/** How a walk is going. It is pending while its path is being found, and has failed if there is none. */
export type Progress = "pending" | "moving" | "arrived" | "failed";

/**
 * A game's pathfinding and walking. `moveTo` requests a walk, polls it each time that its agent thinks, and stops it. The game
 * moves the walker meanwhile, in its own update. Trees call these methods while they tick, each for its own walker.
 */
export interface Navigation {
  /**
   * Starts a walk, in place of any other of this walker. It need not find the path at once. It is called again if a part of the
   * request changes, though not while the walk is pending, and after a load or a pause.
   */
  request(walker: number, request: WalkRequest): void;
  /** It is first called straight after `request`. The node also succeeds by itself, once the walker is close enough. */
  poll(walker: number): Progress;
  /** Ends the walk: the walker has arrived or failed, or has been interrupted, paused or removed. */
  stop(walker: number): void;
  /** Whether the walker could get to a place, for `pickPoint` and `canReach()`. A quick guess will do. */
  canReach?(walker: number, to: Point3, route: Route): boolean;
  /** How many metres the walker, which is at `from`, would walk to a place that it can reach. Left out: the distance. */
  pathLength?(walker: number, from: Point3, to: Point3): number;
  /** The closed door that has stopped the walker, if any. */
  obstacle?(walker: number): Point | undefined;
}

/** The health of a game's entities, if the game keeps it. Deadwood then keeps none. Nothing is changed while trees tick. */
export interface Health {
  /** An entity with 0 or less is dead. */
  health(id: number): number;
  /** A `Life` fills the health of a creature that it has spawned, and empties that of one that it has killed. */
  setHealth(id: number, health: number): void;
  /** Applies damage, by the game's own rules. What the health falls by is the damage done. `attacker` may be `NONE`. */
  damage?(victim: number, attacker: number, amount: number, cause: string): void;
  /** Gives health back. A `Life` never gives more than the creature's `maxHealth` has room for. */
  heal?(id: number, amount: number): void;
  /** Whether the game keeps this creature's health, or leaves it to the `Life`. It is asked once, when the creature appears. */
  owns?(id: number): boolean;
}

/** What a game's world is like. What is left out is as on an empty plain at noon. */
export interface Terrain {
  /** `easy`, `normal` or `hard`. */
  difficulty?(): string;
  /** The date in the game, as `MM-DD`. */
  date?(): string;
  /** The time of day, from 0 up to 24. */
  hour?(): number;
  /** From 0 at night to 1. */
  daylight?(): number;
  /** From 0, dark, to 15. */
  light?(asker: number, at: Point3): number;
  /** Whether anything keeps the sun off the place. */
  hasRoof?(asker: number, at: Point3): boolean;
  /** Metres of water above the place. */
  waterDepth?(asker: number, at: Point3): number;
  /** Whether a closed door stands at the place. */
  hasDoor?(asker: number, at: Point3): boolean;
  /** It is never called while trees tick. */
  breakDoor?(breaker: number, at: Point3): void;
  /** The points of interest that have this tag, in a fixed order. */
  places?(asker: number, tag: string): readonly Point[];
  /** The ground above or below a place, for a spawn rule, `pickPoint` or `ground()`; `undefined` if there is none. */
  ground?(asker: number, near: Point3): Point | undefined;
  /** Whether a body this wide has ground under it and touches no wall. */
  canStand?(asker: number, at: Point3, width: number): boolean;
  /** Where a spawn rule that names no place may spawn. */
  bounds?(): Area;
}

/** A kind of creature. */
export interface Creature {
  /** The name of its file. */
  readonly name: string;
  /** What the game calls it: the `id` in its file. */
  readonly id: string;
  readonly tags: readonly string[];
}

/** Makes and removes a game's entities for a `Life`, which needs it to spawn anything. */
export interface Bodies {
  /** Makes the entity for a new creature, and returns the id that the game gives it. */
  create(creature: Creature, at: Point3): number;
  /** A creature has left the `Life`, whether it was spawned or adopted. */
  destroy(id: number): void;
  /** Turns a flag of a creature's animation on or off. Its tree calls this while it ticks. */
  setAnimation?(id: number, flag: string, on: boolean): void;
}

/**
 * The world of a game that has entities of its own, for `Bindings.world` or a `Life`. Give it the parts that your trees use.
 * Loading a tree that needs another fails, with an error that names the part.
 */
export interface GameWorld {
  readonly positions: Positions;
  /** For searches and sight. Without them, a `Life` looks at every creature, and nothing blocks a view. */
  readonly senses?: Senses;
  /** For `moveTo`, `pickPoint` and `canReach()`. */
  readonly navigation?: Navigation;
  /** For `attack`, `damage`, `heal` and `health`. Without it, a `Life` keeps health itself. */
  readonly health?: Health;
  readonly terrain?: Terrain;
  /** For the creatures that a `Life` spawns. Without them, a spawn by a tree or a death is a fault. */
  readonly bodies?: Bodies;
}

const REQUIRED_METHODS = {
  positions: ["position"],
  senses: ["near"],
  navigation: ["request", "poll", "stop"],
  health: ["health", "setHealth"],
  bodies: ["create", "destroy"],
};

/** A copy that later changes do not reach. It throws if a part lacks a method that it must have. @internal */
export function checkedWorld(given: GameWorld): GameWorld {
  if (!given?.positions) throw new TypeError("A GameWorld must have `positions`.");
  const { positions, senses, navigation, health, terrain, bodies } = given;
  const world = { positions, senses, navigation, health, terrain, bodies };
  for (const [name, methods] of Object.entries(REQUIRED_METHODS)) {
    const part = world[name as keyof GameWorld] as Record<string, unknown> | undefined;
    const missing = part && methods.find((method) => typeof part[method] !== "function");
    if (missing) throw new TypeError(`The GameWorld's \`${name}\` has no method \`${missing}\`.`);
  }
  return world;
}
