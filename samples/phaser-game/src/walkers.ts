import {
  groundDistance,
  type Navigation,
  NONE,
  type Point,
  type Progress,
  type Route,
  type WalkRequest,
} from "deadwood";
import type { Entities } from "./entities.js";
import { type Level, middleOf, tileAt } from "./level.js";

/**
 * The game's navigation, over the level's tiles. It keeps only the requests, and finds the next step afresh in each tick. So it has
 * nothing to save: after a load, each `moveTo` requests its walk again.
 */
export class Walkers implements Navigation {
  private readonly requests = new Map<number, WalkRequest>();

  constructor(
    private readonly level: Level,
    private readonly entities: Entities,
    private readonly opensDoors: (id: number) => boolean,
  ) {}

  request(walker: number, request: WalkRequest): void {
    this.requests.set(walker, request);
  }

  poll(walker: number): Progress {
    return this.nextStep(walker) ? "moving" : "failed";
  }

  stop(walker: number): void {
    this.requests.delete(walker);
  }

  canReach(walker: number, to: Point, route: Route): boolean {
    return this.firstStep(walker, to, route) !== undefined;
  }

  /** The door that it faces from close by, if it cannot open it. */
  obstacle(walker: number): Point | undefined {
    const { at, facing } = this.entities.get(walker);
    const ahead = { x: at.x + facing.x / 2, y: at.y + facing.y / 2 };
    return this.level.hasDoor(walker, ahead) && !this.opensDoors(walker) ? middleOf(tileAt(ahead)) : undefined;
  }

  /** Moves each walker for one tick. The order of the requests is not saved, so it goes in that of the entities. */
  move(seconds: number): void {
    for (const id of this.entities.all.keys()) {
      const request = this.requests.get(id);
      const next = this.nextStep(id);
      if (request && next) this.entities.step(id, next, request.speed * seconds);
    }
  }

  private nextStep(walker: number): Point | undefined {
    const request = this.requests.get(walker);
    if (!request) return undefined;
    const goal = request.target === NONE ? request.to : this.entities.position(request.target);
    return goal && this.firstStep(walker, goal, request.route);
  }

  /** Where to head for on the way to a goal, if there is a path. It searches outwards from the goal until it meets the walker. */
  private firstStep(walker: number, goal: Point, { throughDoors, avoidWater }: Route): Point | undefined {
    const { level } = this;
    const { at } = this.entities.get(walker);
    const passesDoors = throughDoors || this.opensDoors(walker);
    const isAllowed = (place: Point) =>
      level.isOpen(place, passesDoors) && !(avoidWater && level.kindAt(place) === "~");
    if (!isAllowed(goal)) return undefined;
    if (tileAt(at) === tileAt(goal) || (!avoidWater && level.hasClearView(at, goal))) return goal;
    const reached = new Set([tileAt(goal)]);
    for (const tile of reached) {
      const { x, y } = middleOf(tile);
      if (groundDistance({ x, y }, middleOf(tileAt(at))) === 1) return { x, y };
      for (const beside of [
        { x: x - 1, y },
        { x: x + 1, y },
        { x, y: y - 1 },
        { x, y: y + 1 },
      ]) {
        if (isAllowed(beside)) reached.add(tileAt(beside));
      }
    }
    return undefined;
  }
}
