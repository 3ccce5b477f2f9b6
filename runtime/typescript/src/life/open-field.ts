import { IdTable } from "../id-table.js";
import type { Point } from "../value.js";
import { length, NONE, NOWHERE } from "../value.js";
import type { Area, Route } from "../world/game-world.js";
import type { Being } from "./being.js";
import type { CompiledCreature } from "./config/compiled-creature.js";
import { LentPoint } from "./lent-point.js";
import type { Space } from "./space.js";

const NO_PLACES: readonly Point[] = [];

/** A creature, and what it has ordered in this tick. */
class Occupant {
  goal: Point | undefined = undefined;
  speed = Number.NaN;
  lookTarget: Point | undefined = undefined;

  constructor(readonly being: Being) {}
}

/**
 * The simplest space: a plain at noon, where creatures walk in straight lines and through each other, and a search looks at
 * them all. A game with up to a few hundred creatures can start from it, and override what its own world does differently.
 */
export class OpenField implements Space {
  private readonly occupants = new IdTable<Occupant>();
  private readonly stepEnd = new LentPoint();

  /** `tickSeconds` is the time between two ticks. */
  constructor(private readonly tickSeconds: number) {}

  /** Whether `within` is this class's own. If a subclass has another, all searches must use that. @internal */
  get hasUsualSearch(): boolean {
    return this.within === OpenField.prototype.within;
  }

  difficulty(): string {
    return "normal";
  }

  date(): string {
    return "06-21";
  }

  hour(): number {
    return 12;
  }

  daylight(): number {
    return 1;
  }

  light(_at: Point): number {
    return 15 * this.daylight();
  }

  hasRoof(_at: Point): boolean {
    return false;
  }

  hasDoor(_at: Point): boolean {
    return false;
  }

  waterDepth(_at: Point): number {
    return 0;
  }

  places(_tag: string): readonly Point[] {
    return NO_PLACES;
  }

  canStand(_at: Point, _width: number): boolean {
    return true;
  }

  bounds(): Area {
    return [0, 0, 64, 64];
  }

  canSee(_being: Being, _other: Being): boolean {
    return true;
  }

  raycast(_from: Point, _to: Point): number {
    return 1;
  }

  pathLength(being: Being, to: Point): number {
    return apart(being, to);
  }

  obstacle(_being: Being): Point {
    return NOWHERE;
  }

  setAnimation(_being: Being, _flag: string, _on: boolean): void {}

  breakDoor(_at: Point): void {}

  enter(being: Being): void {
    this.occupants.set(being.id, new Occupant(being));
  }

  leave(being: Being): void {
    this.occupants.delete(being.id);
  }

  canReach(being: Being, at: Point, route: Route): boolean {
    return this.canStand(at, being.width) && !(route.avoidWater && this.waterDepth(at) > 0);
  }

  within(at: Point, range: number, tag: string): readonly Being[] {
    const found: Being[] = [];
    for (let i = this.next(0, at, range, tag); i >= 0; i = this.next(i + 1, at, range, tag))
      found.push(this.beingAt(i));
    return found;
  }

  nearest(at: Point, range: number, tag: string, accepts: (being: Being) => boolean): Being | undefined {
    let best: Being | undefined;
    if (this.hasUsualSearch) {
      for (let i = this.next(0, at, range, tag); i >= 0; i = this.next(i + 1, at, range, tag))
        best = nearer(best, this.beingAt(i), at, accepts);
    } else {
      for (const being of this.within(at, range, tag)) best = nearer(best, being, at, accepts);
    }
    return best;
  }

  /** How many of those that the usual `within` finds are alive. @internal */
  countLiving(at: Point, range: number, tag: string): number {
    let count = 0;
    for (let i = this.next(0, at, range, tag); i >= 0; i = this.next(i + 1, at, range, tag))
      if (this.beingAt(i).isAlive) count++;
    return count;
  }

  moveToward(being: Being, to: Point, speed: number, _route: Route): void {
    const occupant = this.occupants.get(being.id);
    if (!occupant) return;
    occupant.goal = to;
    occupant.speed = speed;
  }

  face(being: Being, at: Point): void {
    const occupant = this.occupants.get(being.id);
    if (occupant) occupant.lookTarget = at;
  }

  push(being: Being, dx: number, dy: number): void {
    if (!being.measure("anchored")) this.step(being, dx, dy);
  }

  move(): void {
    const all = this.occupants.inOrder();
    for (const occupant of all) {
      const { being, lookTarget } = occupant;
      if (!being.isAlive) continue;
      const rider = this.occupants.get(being.rider);
      if (being.mount === NONE) this.walk(being, rider?.goal ? rider : occupant);
      if (lookTarget) being.turn(lookTarget.x - being.ownPosition.x, lookTarget.y - being.ownPosition.y);
    }
    for (const occupant of all) {
      occupant.goal = undefined;
      occupant.lookTarget = undefined;
    }
  }

  /** Moves a creature by an offset, unless it could not stand there. */
  protected step(being: Being, dx: number, dy: number): void {
    const to = this.stepEnd;
    to.x = being.ownPosition.x + dx;
    to.y = being.ownPosition.y + dy;
    if (this.canStand(to, being.width)) being.position = to;
  }

  /** The first index from `start` on of a creature that a search finds, or -1. With it, a search needs no list. */
  private next(start: number, at: Point, range: number, tag: string): number {
    const all = this.occupants.inOrder();
    const { x, y } = at;
    // Most need no square root, and neighbours in the list are mostly of one kind.
    const surelyFar = range * range * 1.01 + 1e-9;
    let untagged: CompiledCreature | undefined;
    for (let i = start; i < all.length; i++) {
      const { being } = all[i];
      if (being.compiled === untagged) continue;
      const dx = x - being.ownPosition.x;
      const dy = y - being.ownPosition.y;
      if (dx * dx + dy * dy > surelyFar) continue;
      if (tag !== "" && !being.hasTag(tag)) untagged = being.compiled;
      else if (length(dx, dy) <= range && being.isIndexed) return i;
    }
    return -1;
  }

  private beingAt(index: number): Being {
    return this.occupants.inOrder()[index].being;
  }

  private walk(being: Being, { goal, speed }: Occupant): void {
    if (!goal) return;
    const dx = goal.x - being.ownPosition.x;
    const dy = goal.y - being.ownPosition.y;
    const far = length(dx, dy);
    if (far > 0 && Number.isFinite(far)) {
      const share = Math.min(1, (speed * this.tickSeconds) / far);
      being.turn(dx, dy);
      this.step(being, dx * share, dy * share);
    }
  }
}

function apart({ ownPosition }: Being, at: Point): number {
  return length(at.x - ownPosition.x, at.y - ownPosition.y);
}

/** The other, if it is nearer than the best so far and is accepted; else that best. */
function nearer(
  best: Being | undefined,
  other: Being,
  at: Point,
  accepts: (being: Being) => boolean,
): Being | undefined {
  return (!best || apart(other, at) < apart(best, at)) && accepts(other) ? other : best;
}
