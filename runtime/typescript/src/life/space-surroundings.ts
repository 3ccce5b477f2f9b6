import type { Run } from "../run.js";
import type { Point, Point3 } from "../value.js";
import { distance, groundDistance, NONE, pointOf } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { WholeTerrain } from "../world/game-parts.js";
import { clearShare } from "../world/game-parts.js";
import type { Progress, Route, WalkRequest } from "../world/game-world.js";
import type { Entities, Surroundings } from "../world/world.js";
import { nearestOf } from "../world/world.js";
import type { Being } from "./being.js";
import type { LifeState } from "./life-state.js";
import type { Space } from "./space.js";

const flat = ({ x, y }: Point): Point => ({ x, y });

/** The surroundings that a `Space` describes. It knows only the ground, so heights are tested here. */
export class SpaceSurroundings implements Surroundings {
  readonly isFlat = true;
  readonly terrain: WholeTerrain;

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
      light: (_asker, at) => space.light(flat(at)),
      hasRoof: (_asker, at) => space.hasRoof(flat(at)),
      waterDepth: (_asker, at) => space.waterDepth(flat(at)),
      hasDoor: (_asker, at) => space.hasDoor(flat(at)),
      breakDoor: (_breaker, at) => space.breakDoor(flat(at)),
      places: (_asker, tag) => space.places(tag).map(pointOf),
      ground: (_asker, near) => near,
      canStand: (_asker, at, width) => space.canStand(flat(at), width),
      bounds: () => space.bounds(),
    };
  }

  /** A space has every part. */
  require(): void {}

  nearest(asker: number, centre: Point3, range: number, tag: string, accepts: (id: number) => boolean): number {
    if (!this.isLevel(centre)) return nearestOf(this.within(asker, centre, range, tag), this.entities, centre, accepts);
    return this.space.nearest(flat(centre), range, tag, (being) => accepts(being.id))?.id ?? NONE;
  }

  within(_asker: number, centre: Point3, range: number, tag: string): number[] {
    const found = this.space.within(flat(centre), range, tag);
    const inRange = this.isLevel(centre) ? found : found.filter((being) => distance(being.at, centre) <= range);
    return inRange.map(({ id }) => id);
  }

  canSee(asker: number, other: number): boolean {
    return this.space.canSee(this.being(asker), this.being(other));
  }

  canReach(walker: number, to: Point3, route: Route): boolean {
    return this.space.canReach(this.being(walker), flat(to), route);
  }

  raycast(_asker: number, from: Point3, to: Point3): number {
    return clearShare(from, to, () => this.space.raycast?.(flat(from), flat(to)));
  }

  pathLength(walker: number, to: Point3): number {
    const being = this.being(walker);
    return this.space.pathLength?.(being, flat(to)) ?? groundDistance(being.at, to);
  }

  obstacle(walker: number): Point3 {
    return pointOf(this.space.obstacle(this.being(walker)));
  }

  walk(run: Run, _node: NodeInfo, { to, speed, route }: WalkRequest): Progress {
    this.space.moveToward(run.agent.owner as Being, flat(to), speed, route);
    return "moving";
  }

  face(run: Run, _node: NodeInfo, at: Point3): void {
    this.space.face(run.agent.owner as Being, flat(at));
  }

  push(id: number, dx: number, dy: number): void {
    this.space.push(this.being(id), dx, dy);
  }

  private isLevel(centre: Point3): boolean {
    return centre.z === 0 && !this.state.anyHeight;
  }

  private being(id: number): Being {
    return this.state.find(id) as Being;
  }
}
