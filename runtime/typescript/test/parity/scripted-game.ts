import {
  type Bodies,
  distance,
  type GameWorld,
  groundDistance,
  type Health,
  type Navigation,
  NONE,
  NOWHERE,
  type Point,
  type Point3,
  type Positions,
  type Progress,
  type Route,
  type Senses,
  type Terrain,
  type WalkRequest,
} from "../../src/index.js";
import { pointAt, pointOf } from "../../src/value.js";
import { row } from "./case.js";
import { DOOR, type ScriptedSpace } from "./scripted-space.js";

interface Thing {
  at: Point3;
  facing: Point3;
  health: number;
  request?: WalkRequest;
  polls: number;
}

/** A game that has its own entities, under sparse ids, as `ScriptedGame` in editor/tools is. */
export class ScriptedGame implements Positions, Senses, Navigation, Health, Terrain, Bodies {
  onDamage = (_victim: number, _amount: number): void => {};
  private readonly things = new Map<number, Thing>();
  private made = 0;

  constructor(
    private readonly field: ScriptedSpace,
    private readonly lines: string[],
  ) {}

  world(): GameWorld {
    return { positions: this, senses: this, navigation: this, health: this, terrain: this, bodies: this };
  }

  /** Ids have a generation in their high bits, and do not rise. */
  add(at: Point): number {
    const id = ((this.made * 7) % 5) * 2 ** 40 + this.made * 3;
    this.made++;
    this.things.set(id, { at: pointOf(at), facing: pointAt(1, 0), health: 6, polls: 0 });
    return id;
  }

  /** Each walker whose path has been found takes one tick's step, straight at its goal. */
  move(): void {
    for (const id of this.ids()) {
      const { request, polls, at } = this.thing(id);
      if (!request || polls <= 2) continue;
      const to = request.target === NONE ? request.to : this.position(request.target);
      const far = distance(at, to);
      const share = Math.min(1, request.speed / 20 / far);
      if (far > 0 && far < 1000)
        this.place(
          id,
          pointAt(at.x + (to.x - at.x) * share, at.y + (to.y - at.y) * share, at.z + (to.z - at.z) * share),
        );
    }
  }

  create = (_creature: unknown, at: Point3) => this.add(at);
  destroy = (id: number) => void this.things.delete(id);
  setAnimation = (id: number, flag: string, on: boolean) => void this.lines.push(`animate ${id} ${flag} ${on}`);

  position = (id: number) => this.things.get(id)?.at ?? NOWHERE;
  facing = (id: number) => this.things.get(id)?.facing ?? NOWHERE;
  width = () => 0.5;

  face(id: number, at: Point3): void {
    const thing = this.thing(id);
    const far = groundDistance(thing.at, at);
    if (far > 0 && far < 1000) thing.facing = pointAt((at.x - thing.at.x) / far, (at.y - thing.at.y) / far);
  }

  push(id: number, offset: Point3): void {
    const { at } = this.thing(id);
    this.place(id, pointAt(at.x + offset.x, at.y + offset.y, at.z + offset.z));
  }

  place(id: number, at: Point3): void {
    this.thing(id).at = at;
  }

  /** It gives all, the last first, and one that does not exist. */
  near = () => [...this.ids().reverse(), 1];
  canSee = (asker: number, other: number) => this.position(asker).x < 12 === this.position(other).x < 12;

  raycast = (_asker: number, from: Point3, to: Point3) => this.field.raycast(from, to);

  /** A walker seems to go the way that it faces. */
  velocity(id: number): Point3 {
    const thing = this.things.get(id);
    return thing?.request ? pointAt(thing.facing.x * 2, thing.facing.y * 2, 0.25) : pointAt(0, 0);
  }

  request(walker: number, request: WalkRequest): void {
    const { to, target, speed, within, route } = request;
    this.lines.push(`request ${row(walker, to, target, speed, within, route.throughDoors, route.avoidWater)}`);
    Object.assign(this.thing(walker), { request, polls: 0 });
  }

  poll(walker: number): Progress {
    const thing = this.thing(walker);
    if (++thing.polls <= 2) return "pending";
    if ((thing.request as WalkRequest).to.x > 14) return "failed";
    return thing.polls > 25 ? "arrived" : "moving";
  }

  stop(walker: number): void {
    this.lines.push(`stop ${walker}`);
    this.thing(walker).request = undefined;
  }

  canReach = (_walker: number, to: Point3, route: Route) => to.x <= 14 && !(route.avoidWater && to.x < 3);
  obstacle = (walker: number) => (this.hasDoor(walker, this.position(walker)) ? DOOR : undefined);

  owns = (id: number) => id % 4 !== 1;
  health = (id: number) => this.things.get(id)?.health ?? 0;

  setHealth(id: number, health: number): void {
    this.thing(id).health = health;
  }

  /** Its armour takes half a point from each hit. */
  damage(victim: number, attacker: number, amount: number, cause: string): void {
    const done = Math.min(this.health(victim), Math.max(0, amount - 0.5));
    this.lines.push(`damage ${row(victim, attacker, done, cause)}`);
    this.setHealth(victim, this.health(victim) - done);
    this.onDamage(victim, done);
  }

  difficulty = () => this.field.difficulty();
  daylight = () => this.field.daylight();
  hasRoof = (asker: number, at: Point3) => at.z < 1 && asker % 2 === 0;
  waterDepth = (_asker: number, at: Point3) => this.field.waterDepth(at);
  hasDoor = (_asker: number, at: Point3) => this.field.hasDoor(at);
  places = () => [pointAt(6, 6, 3), pointAt(2, 9), pointAt(13, 3, 2.25)];
  ground = (_asker: number, { x, y }: Point3) => (y > 15 ? undefined : { x, y, z: Math.floor(x / 4) * 0.75 });
  canStand = (_asker: number, at: Point3, width: number) => this.field.canStand(at, width);
  bounds = () => this.field.bounds();

  breakDoor(breaker: number, at: Point3): void {
    this.lines.push(`break ${row(breaker, at)}`);
    this.field.breakDoor();
  }

  private ids(): number[] {
    return Array.from(this.things.keys()).sort((a, b) => a - b);
  }

  private thing(id: number): Thing {
    return this.things.get(id) as Thing;
  }
}
