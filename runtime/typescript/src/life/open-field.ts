import { IdTable } from "../id-table.js";
import type { Point } from "../value.js";
import { groundDistance, NONE, NOWHERE } from "../value.js";
import type { Area, Route } from "../world/game-world.js";
import type { Being } from "./being.js";
import type { Space } from "./space.js";

/**
 * The simplest space: a plain at noon, where creatures walk in straight lines and through each other, and a search looks at
 * them all. A game with up to a few hundred creatures can start from it, and override what its own world does differently.
 */
export class OpenField implements Space {
  private readonly beings = new IdTable<Being>();
  private readonly steps = new Map<number, { to: Point; speed: number }>();
  private readonly lookTargets = new Map<number, Point>();

  /** `tickSeconds` is the time between two ticks. */
  constructor(private readonly tickSeconds: number) {}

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
    return [];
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
    return groundDistance(being.position, to);
  }

  obstacle(_being: Being): Point {
    return NOWHERE;
  }

  setAnimation(_being: Being, _flag: string, _on: boolean): void {}

  breakDoor(_at: Point): void {}

  enter(being: Being): void {
    this.beings.set(being.id, being);
  }

  leave(being: Being): void {
    this.beings.delete(being.id);
  }

  canReach(being: Being, at: Point, route: Route): boolean {
    return this.canStand(at, being.measure("width")) && !(route.avoidWater && this.waterDepth(at) > 0);
  }

  within(at: Point, range: number, tag: string): readonly Being[] {
    return this.beings
      .inOrder()
      .filter(
        (being) => being.isIndexed && groundDistance(being.position, at) <= range && (tag === "" || being.hasTag(tag)),
      );
  }

  nearest(at: Point, range: number, tag: string, accepts: (being: Being) => boolean): Being | undefined {
    let best: Being | undefined;
    for (const being of this.within(at, range, tag)) {
      if ((!best || groundDistance(being.position, at) < groundDistance(best.position, at)) && accepts(being))
        best = being;
    }
    return best;
  }

  moveToward(being: Being, to: Point, speed: number, _route: Route): void {
    this.steps.set(being.id, { to, speed });
  }

  face(being: Being, at: Point): void {
    this.lookTargets.set(being.id, at);
  }

  push(being: Being, dx: number, dy: number): void {
    if (!being.measure("anchored")) this.step(being, dx, dy);
  }

  move(): void {
    for (const being of this.beings.inOrder()) {
      if (!being.isAlive) continue;
      const order = this.steps.get(being.rider) ?? this.steps.get(being.id);
      if (order && being.mount === NONE) this.walk(being, order.to, order.speed);
      const lookTarget = this.lookTargets.get(being.id);
      if (lookTarget) being.turn(lookTarget.x - being.position.x, lookTarget.y - being.position.y);
    }
    this.steps.clear();
    this.lookTargets.clear();
  }

  /** Moves a creature by an offset, unless it could not stand there. */
  protected step(being: Being, dx: number, dy: number): void {
    const to = { x: being.position.x + dx, y: being.position.y + dy };
    if (this.canStand(to, being.measure("width"))) being.position = to;
  }

  private walk(being: Being, to: Point, speed: number): void {
    const [dx, dy] = [to.x - being.position.x, to.y - being.position.y];
    const far = groundDistance(being.position, to);
    if (far > 0 && Number.isFinite(far)) {
      const share = Math.min(1, (speed * this.tickSeconds) / far);
      being.turn(dx, dy);
      this.step(being, dx * share, dy * share);
    }
  }
}
