import { requireId } from "../ids.js";
import { MissingPart } from "../interpreter/code-lookup.js";
import type { Run } from "../run.js";
import type { Point3 } from "../value.js";
import { distanceBetween, isPlace, NONE, pointAt, pointOf } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { WholeTerrain } from "./game-parts.js";
import { clearShare, isLine, wholeTerrain } from "./game-parts.js";
import type { GameWorld, Progress, Route, WalkRequest } from "./game-world.js";
import { NavigatedWalk } from "./navigated-walk.js";
import type { Entities, Surroundings } from "./world.js";
import { nearestOf } from "./world.js";

/** The surroundings that a game's small interfaces describe. */
export class GameSurroundings implements Surroundings {
  readonly isFlat = false;
  readonly terrain: WholeTerrain;

  constructor(
    private readonly game: GameWorld,
    private readonly entities: Entities,
  ) {
    this.terrain = wholeTerrain(game.terrain);
  }

  require<P extends "senses" | "navigation">(name: P): NonNullable<GameWorld[P]> {
    const part = this.game[name];
    if (!part) throw new MissingPart(name);
    return part;
  }

  nearest(asker: number, centre: Point3, range: number, tag: string, accepts: (id: number) => boolean): number {
    return nearestOf(this.within(asker, centre, range, tag), this.entities, centre, accepts);
  }

  within(asker: number, centre: Point3, range: number, tag: string): number[] {
    if (!isPlace(centre)) return [];
    const { entities } = this;
    const found = new Set<number>();
    for (const given of this.require("senses").near(asker, pointOf(centre), range, tag)) {
      const id = given === NONE ? NONE : requireId(given);
      if (entities.isFindable(id, tag) && distanceBetween(entities.feet(id), centre) <= range) found.add(id);
    }
    return Array.from(found).sort((a, b) => a - b);
  }

  countLiving(asker: number, centre: Point3, range: number, tag: string): number {
    return this.within(asker, centre, range, tag).filter((id) => this.entities.isAlive(id)).length;
  }

  canSee(asker: number, other: number): boolean {
    return this.game.senses?.canSee?.(asker, other) ?? true;
  }

  canReach(walker: number, to: Point3, route: Route): boolean {
    return this.require("navigation").canReach?.(walker, pointOf(to), route) ?? true;
  }

  raycast(asker: number, from: Point3, to: Point3): number {
    return isLine(from, to) ? clearShare(this.game.senses?.raycast?.(asker, pointOf(from), pointOf(to))) : 0;
  }

  pathLength(walker: number, to: Point3): number {
    const from = this.entities.position(walker);
    return this.require("navigation").pathLength?.(walker, from, pointOf(to)) ?? distanceBetween(from, to);
  }

  obstacle(walker: number): Point3 {
    return pointOf(this.game.navigation?.obstacle?.(walker));
  }

  walk(run: Run, node: NodeInfo, request: WalkRequest): Progress {
    return NavigatedWalk.advance(this.require("navigation"), this.game.positions, run.agent, node.path, request);
  }

  face(run: Run, node: NodeInfo, towards: Point3): void {
    const { id } = run.agent;
    const at = pointOf(towards);
    this.entities.order(run, node, () => {
      if (this.entities.exists(id)) this.game.positions.face?.(id, at);
    });
  }

  push(id: number, dx: number, dy: number): void {
    this.game.positions.push?.(id, pointAt(dx, dy));
  }
}
