import type { Point } from "../value.js";

/** A place on the ground that a space is given for the length of one call. It is filled in again for the next. @internal */
export class LentPoint implements Point {
  // A field that has held a fraction from the start is written in place.
  x = Number.NaN;
  y = Number.NaN;

  at({ x, y }: Point): this {
    this.x = x;
    this.y = y;
    return this;
  }
}
