import type { Run } from "../run.js";
import type { Point, Point3 } from "../value.js";
import { distanceBetween, groundDistance, NONE, pointOf } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { WholeTerrain } from "../world/game-parts.js";
import { clearShare, isLine } from "../world/game-parts.js";
import type { Progress, Route, WalkRequest } from "../world/game-world.js";
import type { Entities, Surroundings } from "../world/world.js";
import { nearestOf } from "../world/world.js";
import type { Being } from "./being.js";
import { LentPoint } from "./lent-point.js";
import type { LifeState } from "./life-state.js";
import { OpenField } from "./open-field.js";
import type { Space } from "./space.js";

/** The surroundings that a `Space` describes. It knows only the ground, so heights are tested here. */
export class SpaceSurroundings implements Surroundings {
  readonly isFlat = true;
  readonly terrain: WholeTerrain;
  private readonly placesByTag = new Map<string, readonly Point3[]>();
  private readonly place = new LentPoint();
  private readonly lineEnd = new LentPoint();
  /** The centre of the innermost search that is under way. */
  private readonly centre = new LentPoint();
  /** The test of the innermost search that is under way. With it, no search needs a closure of its own. */
  private accepts: (id: number) => boolean = () => false;
  private readonly acceptsBeing = (being: Being): boolean => this.accepts(being.id);

  constructor(
    private readonly state: LifeState,
    private readonly space: Space,
    private readonly entities: Entities,
  ) {
    this.terrain = {
      difficulty: () => space.difficulty(),
      date: () => space.date(),
      hour: () => space.hour(),
      daylight: () => space.daylight(),
      light: (_asker, at) => space.light(this.place.at(at)),
      hasRoof: (_asker, at) => space.hasRoof(this.place.at(at)),
      waterDepth: (_asker, at) => space.waterDepth(this.place.at(at)),
      hasDoor: (_asker, at) => space.hasDoor(this.place.at(at)),
      breakDoor: (_breaker, at) => space.breakDoor({ x: at.x, y: at.y }),
      places: (_asker, tag) => this.places(tag),
      ground: (_asker, near) => near,
      canStand: (_asker, at, width) => space.canStand(this.place.at(at), width),
      bounds: () => space.bounds(),
    };
  }

  /** A space has every part. */
  require(): void {}

  nearest(asker: number, centre: Point3, range: number, tag: string, accepts: (id: number) => boolean): number {
    if (!this.isLevel(centre)) return nearestOf(this.within(asker, centre, range, tag), this.entities, centre, accepts);
    const outer = this.accepts;
    const { x, y } = this.centre;
    this.accepts = accepts;
    try {
      return this.space.nearest(this.centre.at(centre), range, tag, this.acceptsBeing)?.id ?? NONE;
    } finally {
      this.accepts = outer;
      this.centre.x = x;
      this.centre.y = y;
    }
  }

  within(_asker: number, centre: Point3, range: number, tag: string): number[] {
    const found = this.space.within(this.place.at(centre), range, tag);
    const inRange = this.isLevel(centre)
      ? found
      : found.filter((being) => distanceBetween(being.feet, centre) <= range);
    return inRange.map(({ id }) => id);
  }

  countLiving(asker: number, centre: Point3, range: number, tag: string): number {
    const { space } = this;
    if (space instanceof OpenField && space.hasUsualSearch && this.isLevel(centre))
      return space.countLiving(centre, range, tag);
    return this.within(asker, centre, range, tag).filter((id) => this.entities.isAlive(id)).length;
  }

  canSee(asker: number, other: number): boolean {
    return this.space.canSee(this.being(asker), this.being(other));
  }

  canReach(walker: number, to: Point3, route: Route): boolean {
    const being = this.being(walker);
    return this.space.canReach(being, goalOf(being, to), route);
  }

  raycast(_asker: number, from: Point3, to: Point3): number {
    return isLine(from, to) ? clearShare(this.space.raycast?.(this.place.at(from), this.lineEnd.at(to))) : 0;
  }

  pathLength(walker: number, to: Point3): number {
    const being = this.being(walker);
    return this.space.pathLength?.(being, goalOf(being, to)) ?? groundDistance(being.feet, to);
  }

  obstacle(walker: number): Point3 {
    return pointOf(this.space.obstacle(this.being(walker)));
  }

  walk(run: Run, _node: NodeInfo, { to, speed, route }: WalkRequest): Progress {
    const being = run.agent.owner as Being;
    this.space.moveToward(being, goalOf(being, to), speed, route);
    return "moving";
  }

  face(run: Run, _node: NodeInfo, at: Point3): void {
    const being = run.agent.owner as Being;
    being.lookTarget = lasting(at, being.lookTarget);
    this.space.face(being, being.lookTarget);
  }

  push(id: number, dx: number, dy: number): void {
    this.space.push(this.being(id), dx, dy);
  }

  /** A copy of the space's places, which is made again only if they have changed. */
  private places(tag: string): readonly Point3[] {
    const given = this.space.places(tag);
    const last = this.placesByTag.get(tag);
    if (last && areSame(given, last)) return last;
    const copy = given.map(pointOf);
    this.placesByTag.set(tag, copy);
    return copy;
  }

  private isLevel(centre: Point3): boolean {
    return centre.z === 0 && !this.state.anyHeight;
  }

  private being(id: number): Being {
    return this.state.find(id) as Being;
  }
}

const isOver = (one: Point, other: Point): boolean => Object.is(one.x, other.x) && Object.is(one.y, other.y);

function areSame(given: readonly Point[], copy: readonly Point3[]): boolean {
  if (given.length !== copy.length) return false;
  for (let i = 0; i < copy.length; i++) if (!isOver(given[i], copy[i]) || (given[i].z ?? 0) !== copy[i].z) return false;
  return true;
}

/** A place on the ground that a space may keep. A task gives the same one in tick after tick, so its last is used again. */
function lasting(at: Point, last: Point): Point {
  return isOver(at, last) ? last : { x: at.x, y: at.y };
}

function goalOf(being: Being, to: Point): Point {
  being.goal = lasting(to, being.goal);
  return being.goal;
}
