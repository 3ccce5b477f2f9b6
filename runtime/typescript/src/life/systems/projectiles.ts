import { randomIdOf } from "../../random-hash.js";
import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { isSomewhere, micros, NONE, ORIGIN } from "../../value.js";
import { directionAlongGround, directionBetween, dot, moved, turned } from "../../world/directions.js";
import type { Being } from "../being.js";
import type { ProjectileType } from "../config/content.js";
import type { LifeState } from "../life-state.js";
import type { LifeSystem, TickPhase } from "../life-system.js";
import type { Projectile } from "../projectile.js";
import { readProjectile, writeProjectile } from "../projectile.js";
import type { ReactionQueue } from "../reaction-queue.js";
import { SafetyLimit } from "../safety-limit.js";
import type { Step } from "./flight.js";
import { Flight } from "./flight.js";
import type { Hits } from "./hits.js";

const RANDOM_ID = randomIdOf("spread");

/** Projectiles: shooting them, and what their hits do. They fly from the tick after their shot. */
export class Projectiles implements LifeSystem {
  readonly section = "projectiles";
  private flying: Projectile[] = [];
  private nextId = 0;
  /** Those from this id on were shot in the tick under way. */
  private firstNew = 0;

  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly hits: Hits,
  ) {}

  /** Oldest first. */
  all(): Projectile[] {
    return this.flying.slice();
  }

  /** Fires one shot at a place. `target` is the id of the creature that is there, or none. */
  shoot(shooter: Being, type: ProjectileType, at: Point3, target: number, damage: number): void {
    const { state } = this;
    state.requireWritable();
    const from = shooter.at;
    if (!isSomewhere(from)) return;
    shooter.struckAt = state.tickNumber;
    const aim = directionBetween(from, ahead(from, at, state.find(target)?.velocity ?? ORIGIN, type), shooter.heading);
    for (let i = 0; i < type.count && this.hasRoom(shooter); i++) {
      const offset = this.angleOf(i, type, shooter);
      const shot = {
        id: this.nextId++,
        kind: type.name,
        at: from,
        direction: offset === 0 ? aim : turned(aim, offset),
        until: state.now + micros(type.lifeSpan),
        damage,
        shooter: shooter.id,
        shooterKind: shooter.creature,
        target,
        pierced: [],
      };
      this.flying.push(shot);
      this.report("shoot", shot, target);
    }
  }

  startTick(): void {
    this.firstNew = this.nextId;
  }

  runPhase(phase: TickPhase): void {
    if (phase !== "effects" || this.flying.length === 0) return;
    const flight = new Flight(this.state);
    // All are moved before any hit takes effect, so the order in which they were shot does not matter.
    const steps: Step[] = [];
    for (const projectile of this.flying) {
      const type = this.state.content.projectiles.get(projectile.kind);
      if (!type) continue;
      if (projectile.id >= this.firstNew) steps.push({ projectile, met: [], hasHitWall: false, hasEnded: false });
      else steps.push(flight.stepOf(projectile, type));
    }
    this.flying = [];
    this.reactions.batch(() => {
      for (const step of steps) this.apply(step, flight);
    });
  }

  reset(): void {
    this.flying = [];
    this.nextId = 0;
  }

  writeSection(): Json {
    return this.nextId === 0 ? undefined : { nextId: this.nextId, all: this.flying.map(writeProjectile) };
  }

  readSection(section: Saved): (() => void) | undefined {
    return section.optional(() => {
      const nextId = section.at("nextId").whole(0);
      const loaded = section.at("all").items().map(readProjectile);
      return () => {
        this.nextId = nextId;
        this.flying = loaded;
      };
    });
  }

  private apply({ projectile, met, hasHitWall, hasEnded }: Step, flight: Flight): void {
    const type = this.state.content.projectile(projectile.kind);
    const { at, direction, pierced } = projectile;
    for (const meeting of met) this.hit(projectile, type, meeting.being, meeting.at, direction);
    if (!hasEnded) {
      this.flying.push(projectile);
      return;
    }
    if (hasHitWall) this.react(projectile, type, NONE, at);
    for (const victim of flight.caughtInBlast(projectile, type))
      this.hit(projectile, type, victim, victim.at, directionAlongGround(at, victim.at, direction));
    this.report("impact", projectile, pierced.length > type.pierce ? pierced[pierced.length - 1] : NONE);
  }

  private hit(projectile: Projectile, type: ProjectileType, victim: Being, at: Point3, direction: Point3): void {
    const { name: cause, knockBack, effect } = type;
    this.hits.apply(victim, {
      attacker: projectile.shooter,
      damage: projectile.damage,
      cause,
      direction,
      knockBack,
      effect,
    });
    this.react(projectile, type, victim.id, at);
  }

  private react({ shooter }: Projectile, { program }: ProjectileType, other: number, at: Point3): void {
    this.reactions.batch(() => this.reactions.runShared(shooter, program, "onHit", { other, at }));
  }

  /** The degrees by which one of a shot's projectiles differs from the aim. A full circle has no two at its seam. */
  private angleOf(index: number, { count, spread }: ProjectileType, shooter: Being): number {
    if (count === 1) return (this.state.roll(shooter.id, RANDOM_ID, this.nextId | 0) - 0.5) * spread;
    if (spread !== 360) return (spread * index) / (count - 1) - spread / 2;
    const angle = (360 * index) / count;
    return angle > 180 ? angle - 360 : angle;
  }

  private hasRoom(shooter: Being): boolean {
    const hasRoom = this.flying.length < SafetyLimit.PROJECTILES;
    if (!hasRoom) this.state.reporter.reportLimit("PROJECTILES", shooter.creature);
    return hasRoom;
  }

  private report(
    kind: "shoot" | "impact",
    { id: shot, kind: projectile, shooter, shooterKind, at }: Projectile,
    target: number,
  ): void {
    const being = this.state.find(shooter);
    this.state.reporter.add({ kind, being, id: shooter, creature: shooterKind, shot, projectile, target, at });
  }
}

/** Where to aim, so as to meet a target that keeps its velocity. For one that is too fast to meet, the present distance sets the time. */
function ahead(from: Point3, at: Point3, velocity: Point3, { speed, lead }: ProjectileType): Point3 {
  const offset = { x: at.x - from.x, y: at.y - from.y, z: at.z - from.z };
  const a = dot(velocity, velocity) - speed * speed;
  const b = dot(offset, velocity);
  const c = dot(offset, offset);
  const seconds = a < 0 ? (-b - Math.sqrt(b * b - a * c)) / a : Math.sqrt(c) / speed;
  return moved(at, velocity, seconds * lead);
}
