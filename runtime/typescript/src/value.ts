/** A place, in metres. `x` and `y` run along the ground, and `z` is the height, which is 0 if left out. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** A point as the engine gives it, always with its height. */
export interface Point3 extends Point {
  readonly z: number;
}

/** A value of a built-in type. An entity is its id, and an enum is text. */
export type Value = boolean | number | string | Point | readonly Value[];

/** A value of a built-in type, or of one of the game's own. The game's types have `undefined` for none. */
export type AnyValue = Value | object | undefined;

/** The id of no entity. */
export const NONE = -1;
export const NOWHERE: Point3 = { x: Number.NaN, y: Number.NaN, z: 0 };

/** @internal */
export const ORIGIN: Point3 = { x: 0, y: 0, z: 0 };

export const isSomewhere = ({ x, y, z = 0 }: Point): boolean =>
  Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(z);

/** Equal places are equal points: a height is finite and never -0, and that of nowhere is 0. @internal */
export function pointAt(x: number, y: number, z = 0): Point3 {
  if (!(Number.isFinite(x) && Number.isFinite(y))) return { x, y, z: 0 };
  return Number.isFinite(z) ? { x, y, z: z + 0 } : NOWHERE;
}

/** A game's vectors may change later, so each is copied as it comes in. @internal */
export const pointOf = (given: Point | undefined): Point3 => (given ? pointAt(given.x, given.y, given.z) : NOWHERE);

/** Unlike `Math.hypot`, it gives the same bits in every language. @internal */
export function length(dx: number, dy: number, dz = 0): number {
  return Number.isFinite(dx) && Number.isFinite(dy) ? Math.sqrt(dx * dx + dy * dy + dz * dz) : Number.POSITIVE_INFINITY;
}

/** In metres, height included. It is infinite if either point is nowhere. */
export const distance = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y, (b.z ?? 0) - (a.z ?? 0));

/** In metres, whatever their heights. */
export const groundDistance = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y);

// The engine's own points all have a height. Code that meets none without one need not allocate the numbers that it reads.

/** As `isSomewhere`. @internal */
export const isPlace = ({ x, y }: Point3): boolean => Number.isFinite(x) && Number.isFinite(y);

/** As `distance`. @internal */
export const distanceBetween = (a: Point3, b: Point3): number => length(b.x - a.x, b.y - a.y, b.z - a.z);

/** Seconds as the whole microseconds in which timers are compared. @internal */
export const micros = (seconds: number): number => Math.round(Math.min(seconds, 4e9) * 1e6) || 0;

/** For a number that is not negative. A half goes to the even neighbour, as in the other engines. @internal */
export const nearestWhole = (number: number): number =>
  number % 1 === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);

/** The nearest number in a range. "Not a number" counts as 0. @internal */
export const limit = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, Number.isNaN(value) ? 0 : value));

/** A number as Java casts it to 32 bits. @internal */
export const toInteger = (value: number): number => Math.trunc(limit(value, -(2 ** 31), 2 ** 31 - 1));

/** @internal */
export const isList = (value: unknown): value is readonly AnyValue[] => Array.isArray(value);

/** Thrown when an expression has no usable value. The node that needed the value fails with a fault. @internal */
export class EvaluationError extends Error {}
