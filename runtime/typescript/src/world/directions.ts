import type { Point3 } from "../value.js";
import { distance, ORIGIN, pointAt } from "../value.js";

// Turns directions by angles, with arithmetic and square roots alone, so that every language gets the same bits.

const HALVINGS = 4;

/** For degrees from -180 to 180. */
function cosineAndSine(degrees: number): [number, number] {
  const small = (degrees * (Math.PI / 180)) / (1 << HALVINGS);
  const square = small * small;
  let sin = small * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))));
  let cos = Math.sqrt(1 - sin * sin);
  for (let i = 0; i < HALVINGS; i++) {
    const doubled = 2 * sin * cos;
    cos = 1 - 2 * sin * sin;
    sin = doubled;
  }
  return [cos, sin];
}

/** The least that the cosine of an angle from a cone's middle may be, for a cone this wide. */
export function leastCosine(degreesWide: number): number {
  return degreesWide >= 360 ? Number.NEGATIVE_INFINITY : cosineAndSine(degreesWide / 2)[0];
}

/** About the vertical, from x towards y. */
export function turned({ x, y, z }: Point3, degrees: number): Point3 {
  const [cos, sin] = cosineAndSine(degrees);
  return pointAt(x * cos - y * sin, x * sin + y * cos, z);
}

/** A direction of length 1, turned towards another by at most so many degrees. */
export function turnedTowards(direction: Point3, wanted: Point3, degrees: number): Point3 {
  const along = dot(direction, wanted);
  const [cos, sin] = cosineAndSine(Math.min(degrees, 180));
  if (along >= cos) return wanted;
  // If the two are opposite, any side will do.
  const side = directionBetween(scaled(direction, along), wanted, pointAt(-direction.y, direction.x));
  return directionBetween(ORIGIN, moved(scaled(direction, cos), side, sin), wanted);
}

/** A step of one metre from one place towards another, or `otherwise` if there is no such direction. */
export function directionBetween(from: Point3, to: Point3, otherwise: Point3): Point3 {
  const far = distance(from, to);
  if (!(far > 1e-9) || !Number.isFinite(far)) return otherwise;
  return pointAt((to.x - from.x) / far, (to.y - from.y) / far, (to.z - from.z) / far);
}

/** As `directionBetween`, along the ground. */
export function directionAlongGround(from: Point3, to: Point3, otherwise: Point3): Point3 {
  return directionBetween(from, pointAt(to.x, to.y, from.z), otherwise);
}

export function moved(from: Point3, step: Point3, times: number): Point3 {
  return pointAt(from.x + step.x * times, from.y + step.y * times, from.z + step.z * times);
}

export const dot = (a: Point3, b: Point3): number => a.x * b.x + a.y * b.y + a.z * b.z;

const scaled = ({ x, y, z }: Point3, times: number): Point3 => pointAt(x * times, y * times, z * times);
