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
import type { LifeState } from "./life-state.js";
import { OpenField } from "./open-field.js";
import type { Space } from "./space.js";

/** The surroundings that a `Space` describes. It knows only the ground, so heights are tested here. */
export class SpaceSurroundings implements Surroundings {
  readonly isFlat = true;
  readonly terrain: WholeTerrain;
  /** The two places that the space was given last, the latest first. */
  private latest: Point = { x: Number.NaN, y: Number.NaN };
  private earlier = this.latest;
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
      light: (_asker, at) => space.light(this.flat(at)),
      hasRoof: (_asker, at) => space.hasRoof(this.flat(at)),
      waterDepth: (_asker, at) => space.waterDepth(this.flat(at)),
      hasDoor: (_asker, at) => space.hasDoor(this.flat(at)),
      breakDoor: (_breaker, at) => space.breakDoor(this.flat(at)),
      places: (_asker, tag) => space.places(tag).map(pointOf),
      ground: (_asker, near) => near,
      canStand: (_asker, at, width) => space.canStand(this.flat(at), width),
      bounds: () => space.bounds(),
    };
  }

  /** A space has every part. */
  require(): void {}

  nearest(asker: number, centre: Point3, range: number, tag: string, accepts: (id: number) => boolean): number {
    if (!this.isLevel(centre)) return nearestOf(this.within(asker, centre, range, tag), this.entities, centre, accepts);
    const outer = this.accepts;
    this.accepts = accepts;
    try {
      return this.space.nearest(this.flat(centre), range, tag, this.acceptsBeing)?.id ?? NONE;
    } finally {
      this.accepts = outer;
    }
  }

  within(_asker: number, centre: Point3, range: number, tag: string): number[] {
    const found = this.space.within(this.flat(centre), range, tag);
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
    return this.space.canReach(this.being(walker), this.flat(to), route);
  }

  raycast(_asker: number, from: Point3, to: Point3): number {
    return isLine(from, to) ? clearShare(this.space.raycast?.(this.flat(from), this.flat(to))) : 0;
  }

  pathLength(walker: number, to: Point3): number {
    const being = this.being(walker);
    return this.space.pathLength?.(being, this.flat(to)) ?? groundDistance(being.feet, to);
  }

  obstacle(walker: number): Point3 {
    return pointOf(this.space.obstacle(this.being(walker)));
  }

  walk(run: Run, _node: NodeInfo, { to, speed, route }: WalkRequest): Progress {
    this.space.moveToward(run.agent.owner as Being, this.flat(to), speed, route);
    return "moving";
  }

  face(run: Run, _node: NodeInfo, at: Point3): void {
    this.space.face(run.agent.owner as Being, this.flat(at));
  }

  push(id: number, dx: number, dy: number): void {
    this.space.push(this.being(id), dx, dy);
  }

  /** A place as the space is given it, which the space may keep. One place is often asked about several times in a row. */
  private flat({ x, y }: Point3): Point {
    const { latest, earlier } = this;
    if (Object.is(x, latest.x) && Object.is(y, latest.y)) return latest;
    this.latest = Object.is(x, earlier.x) && Object.is(y, earlier.y) ? earlier : { x, y };
    this.earlier = latest;
    return this.latest;
  }

  private isLevel(centre: Point3): boolean {
    return centre.z === 0 && !this.state.anyHeight;
  }

  private being(id: number): Being {
    return this.state.find(id) as Being;
  }
}
