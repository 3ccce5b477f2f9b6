import {
  type Bodies,
  type Creature,
  groundDistance,
  type Health,
  type Point,
  type Positions,
  type Senses,
} from "deadwood";
import type { Level } from "./level.js";

/** One of the game's entities. It is plain data, so that the game can save it as JSON. */
export interface Entity {
  readonly id: number;
  at: Point;
  /** Where it was before the latest tick, for drawing. */
  previous: Point;
  /** In metres a second, over the latest whole tick. */
  velocity: Point;
  facing: Point;
  health: number;
}

/** The game's entities. It gives them their ids, and is the only place that holds their positions and health. */
export class Entities implements Positions, Senses, Health, Bodies {
  readonly all = new Map<number, Entity>();
  nextId = 1;

  constructor(
    private readonly level: Level,
    private readonly opensDoors: (id: number) => boolean,
  ) {}

  add(at: Point, health: number): number {
    const id = this.nextId++;
    this.all.set(id, { id, at, previous: at, velocity: { x: 0, y: 0 }, facing: { x: 0, y: 1 }, health });
    return id;
  }

  get(id: number): Entity {
    const entity = this.all.get(id);
    if (!entity) throw new Error(`There is no entity ${id}.`);
    return entity;
  }

  /** Notes how each has moved since the tick before, and where it starts this one. */
  startTick(tickRate: number): void {
    for (const entity of this.all.values()) {
      const { at, previous } = entity;
      entity.velocity = { x: (at.x - previous.x) * tickRate, y: (at.y - previous.y) * tickRate };
      entity.previous = at;
    }
  }

  /** Takes one step towards a place, and not past it. */
  step(id: number, to: Point, metres: number): void {
    const { at } = this.get(id);
    const far = groundDistance(at, to);
    if (far === 0) return;
    const share = Math.min(1, metres / far);
    this.face(id, to);
    this.push(id, { x: (to.x - at.x) * share, y: (to.y - at.y) * share });
  }

  // Bodies. The Life fills the health of what it spawns.
  create = (_creature: Creature, at: Point) => this.add(at, 0);
  destroy = (id: number) => void this.all.delete(id);

  // Health
  health = (id: number) => this.all.get(id)?.health ?? 0;

  setHealth(id: number, health: number): void {
    this.get(id).health = health;
  }

  // Senses. With so few entities it gives them all, and the Life tests the distance and the tag.
  near = () => this.all.keys();
  canSee = (asker: number, other: number) => this.level.hasClearView(this.get(asker).at, this.get(other).at);
  raycast = (_asker: number, from: Point, to: Point) => this.level.raycast(from, to);

  // Positions
  position = (id: number) => this.all.get(id)?.at;
  facing = (id: number) => this.all.get(id)?.facing;
  velocity = (id: number) => this.all.get(id)?.velocity;

  face(id: number, { x, y }: Point): void {
    const entity = this.get(id);
    const far = groundDistance(entity.at, { x, y });
    if (far > 0) entity.facing = { x: (x - entity.at.x) / far, y: (y - entity.at.y) / far };
  }

  place(id: number, at: Point): void {
    this.get(id).at = at;
  }

  /** It slides along what stops it. A long push is taken in parts, so that it cannot pass through a wall. */
  push(id: number, offset: Point): void {
    const entity = this.get(id);
    const parts = Math.ceil(2 * (Math.abs(offset.x) + Math.abs(offset.y)));
    const moveTo = (to: Point) => {
      if (this.level.isOpen(to, this.opensDoors(id))) entity.at = to;
    };
    for (let part = 0; part < parts; part++) {
      moveTo({ x: entity.at.x + offset.x / parts, y: entity.at.y });
      moveTo({ x: entity.at.x, y: entity.at.y + offset.y / parts });
    }
  }
}
