import type { Point3 } from "../../value.js";
import { distance, length, NONE } from "../../value.js";
import { directionBetween, moved, turnedTowards } from "../../world/directions.js";
import type { Being } from "../being.js";
import type { ProjectileType } from "../config/content.js";
import { canHit } from "../config/faction.js";
import type { LifeState } from "../life-state.js";
import type { Projectile } from "../projectile.js";

/** A projectile stops this far short of a wall, so that its place is in the open. */
const WALL_GAP = 0.01;
/** A share of a step that is never reached. */
const MISS = 2;

/** A projectile's line through one tick. */
interface Line {
  readonly start: Point3;
  readonly direction: Point3;
  readonly metres: number;
  readonly seconds: number;
}

interface Meeting {
  readonly being: Being;
  /** How much of the projectile's step lies before it. */
  readonly share: number;
  readonly at: Point3;
}

/** A projectile after the tick, and the bodies that it has met on the way, in order. */
export interface Step {
  readonly projectile: Projectile;
  readonly met: readonly Meeting[];
  readonly hasHitWall: boolean;
  readonly hasEnded: boolean;
}

/**
 * Moves projectiles through one tick. A projectile's line is tested against the walls, and against each body's own motion in that
 * time, so that nothing is skipped at any speed. It changes nothing.
 */
export class Flight {
  private readonly from: number;
  private readonly tickSeconds: number;
  /** How far from a projectile's line the feet of a body that touches it can now be. */
  private readonly margin: number;

  constructor(private readonly state: LifeState) {
    this.from = state.now - state.tickLength;
    this.tickSeconds = state.tickLength / 1e6;
    let farthest = 0;
    for (const being of state.beings.inOrder()) {
      const { x, y, z } = being.velocity;
      const size = Math.max(being.measure("width"), being.measure("height"));
      farthest = Math.max(farthest, size / 2 + length(x, y, z) * this.tickSeconds);
    }
    this.margin = farthest;
  }

  stepOf(projectile: Projectile, type: ProjectileType): Step {
    const { now } = this.state;
    const seconds = Math.max(0, Math.min(now, projectile.until) - this.from) / 1e6;
    const start = projectile.at;
    const direction = this.steered(projectile, type, seconds);
    const metres = type.speed * seconds;
    const clear = metres === 0 ? 1 : this.raycast(projectile, start, moved(start, direction, metres));
    const left = Math.max(1, type.pierce + 1 - projectile.pierced.length);
    const met = this.meetings(projectile, type, { start, direction, metres, seconds }, clear).slice(0, left);
    const isStopped = met.length === left;
    const flown = clear < 1 ? Math.max(0, metres * clear - WALL_GAP) : metres;
    const at = isStopped ? met[left - 1].at : moved(start, direction, flown);
    const pierced = met.length === 0 ? projectile.pierced : projectile.pierced.concat(met.map(({ being }) => being.id));
    return {
      projectile: { ...projectile, at, direction, pierced },
      met,
      hasHitWall: !isStopped && clear < 1,
      hasEnded: isStopped || clear < 1 || now >= projectile.until,
    };
  }

  /** Those that the blast of a projectile that has stopped reaches, beside those that it has hit. */
  caughtInBlast(projectile: Projectile, type: ProjectileType): Being[] {
    const { blastRadius } = type;
    if (blastRadius === 0) return [];
    return this.state
      .livingWithin(projectile.shooter, projectile.at, blastRadius + this.margin)
      .filter(
        (being) =>
          this.canHit(projectile, type, being) &&
          distance(being.at, projectile.at) <= blastRadius + being.measure("width") / 2 &&
          this.raycast(projectile, projectile.at, being.at) === 1,
      );
  }

  /** The bodies on the `clear` share of its line, nearest first. */
  private meetings(projectile: Projectile, type: ProjectileType, line: Line, clear: number): Meeting[] {
    const { start, direction, metres, seconds } = line;
    const half = (metres * clear) / 2;
    const near = this.state.livingWithin(
      projectile.shooter,
      moved(start, direction, half),
      half + type.radius + this.margin,
    );
    const found: Meeting[] = [];
    for (const being of near) {
      const share = this.canHit(projectile, type, being) ? this.firstTouch(line, type.radius, being) : MISS;
      if (!(share <= clear)) continue;
      const at = moved(start, direction, metres * share);
      // A wide body can reach through a thin wall, and is not hit from the far side.
      if (being.isAloft || this.raycast(projectile, at, this.placeAt(being, seconds * share)) === 1)
        found.push({ being, share, at });
    }
    return found.sort((a, b) => a.share - b.share || a.being.id - b.being.id);
  }

  private steered({ at, direction, target: id, pierced }: Projectile, type: ProjectileType, seconds: number): Point3 {
    const target = this.state.find(id);
    if (type.homing === 0 || !target?.isAlive || pierced.includes(id)) return direction;
    return turnedTowards(direction, directionBetween(at, target.at, direction), type.homing * seconds);
  }

  private canHit({ shooter, shooterKind, target, pierced }: Projectile, type: ProjectileType, being: Being): boolean {
    if (being.id === shooter || being.rider === shooter || being.mount === shooter || pierced.includes(being.id))
      return false;
    const kind = this.state.content.creatures.get(shooterKind);
    return being.id === target || !kind || canHit(kind.row, being.compiled.row, type.hits);
  }

  /** The share of the step at which the projectile first touches a body; more than 1 if it does not. A body is a stretched sphere. */
  private firstTouch({ start, direction, metres, seconds }: Line, radius: number, being: Being): number {
    const { velocity } = being;
    const was = this.placeAt(being, 0);
    const reach = being.measure("width") / 2 + radius;
    const squash = reach / (being.measure("height") / 2 + radius);
    const x = start.x - was.x;
    const y = start.y - was.y;
    const z = (start.z - was.z) * squash;
    const dx = direction.x * metres - velocity.x * seconds;
    const dy = direction.y * metres - velocity.y * seconds;
    const dz = (direction.z * metres - velocity.z * seconds) * squash;
    const a = dx * dx + dy * dy + dz * dz;
    const b = x * dx + y * dy + z * dz;
    const c = x * x + y * y + z * z - reach * reach;
    // It starts inside. One that is on its way out was shot by a neighbour, away from this body.
    if (c <= 0) return b <= 0 ? 0 : MISS;
    return b < 0 && b * b >= a * c ? (-b - Math.sqrt(b * b - a * c)) / a : MISS;
  }

  /** Where a body was, so many seconds into the time that the projectiles fly through. */
  private placeAt(being: Being, seconds: number): Point3 {
    return moved(being.at, being.velocity, seconds - this.tickSeconds);
  }

  private raycast({ shooter }: Projectile, from: Point3, to: Point3): number {
    const { beings, surroundings } = this.state;
    return surroundings.raycast(beings.has(shooter) ? shooter : NONE, from, to);
  }
}
