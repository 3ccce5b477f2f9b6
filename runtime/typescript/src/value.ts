/** A place on the ground, in metres. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a key holds. An entity is its id, and an enum is text. */
export type Value = boolean | number | string | Point | readonly Value[];

/** The id of no entity. */
export const NONE = -1;
export const NOWHERE: Point = { x: Number.NaN, y: Number.NaN };

export const isSomewhere = (point: Point): boolean => Number.isFinite(point.x) && Number.isFinite(point.y);

/** Unlike `Math.hypot`, it gives the same bits in every language. @internal */
export function length(dx: number, dy: number): number {
  return Number.isFinite(dx) && Number.isFinite(dy) ? Math.sqrt(dx * dx + dy * dy) : Number.POSITIVE_INFINITY;
}

export const distance = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y);

/** Seconds as the whole microseconds in which timers are compared. @internal */
export const micros = (seconds: number): number => Math.round(Math.min(seconds, 4e9) * 1e6) || 0;

/** The nearest number in a range. "Not a number" counts as 0. @internal */
export const limit = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, Number.isNaN(value) ? 0 : value));

/** @internal */
export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

/** A game's vectors and arrays may change later, so each is copied as it comes in. @internal */
export function copyOf<T extends Value>(value: T): T {
  if (typeof value !== "object") return value;
  return (isList(value) ? value.map(copyOf) : { x: value.x, y: value.y }) as T;
}

/** Thrown when an expression has no usable value. The node that needed the value fails with a fault. @internal */
export class EvaluationError extends Error {}

/** What `==` says of two values of one type. @internal */
export function same(a: Value, b: Value): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if (isList(a) || isList(b))
    return isList(a) && isList(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  return isSomewhere(a) ? a.x === b.x && a.y === b.y : !isSomewhere(b);
}
