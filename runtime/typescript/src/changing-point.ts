import type { Point3 } from "./value.js";

/**
 * A point that changes in place, since each new point takes about 100 bytes. What leaves the engine is its `point`, which is made
 * only when asked for, and never changes.
 * @internal
 */
export class ChangingPoint implements Point3 {
  // A field that has held a fraction from the start is written in place.
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  private made: Point3 | undefined = undefined;

  constructor(start: Point3) {
    this.point = start;
  }

  get point(): Point3 {
    this.made ??= { x: this.x, y: this.y, z: this.z };
    return this.made;
  }

  set point(point: Point3) {
    this.copy(point);
    this.made = point;
  }

  /** It treats the height as `pointAt` does. */
  set(x: number, y: number, z: number): void {
    const isOnGround = Number.isFinite(x) && Number.isFinite(y);
    const isNowhere = isOnGround && !Number.isFinite(z);
    this.x = isNowhere ? Number.NaN : x;
    this.y = isNowhere ? Number.NaN : y;
    this.z = isOnGround && !isNowhere ? z + 0 : 0;
    this.made = undefined;
  }

  copy({ x, y, z }: Point3): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.made = undefined;
  }
}
