import { isIdOrNone } from "../ids.js";
import type { Type } from "../type.js";
import { coordinates, ENTITY, fits, NUMBER, POINT } from "../type.js";
import type { AnyValue, Point3 } from "../value.js";
import { isList, NOWHERE, pointAt } from "../value.js";

// Values as snapshots and saves hold them. Unlike a project's files, these must keep infinities and negative zero.

/** A member that is `undefined` is left out of the text. */
export type Json = boolean | number | string | undefined | readonly Json[] | JsonObject;
export type JsonObject = { readonly [member: string]: Json };

export const isObject = (json: unknown): json is JsonObject =>
  typeof json === "object" && json !== null && !Array.isArray(json);

/** A name in a file may be one that every object inherits, such as `constructor`. */
export function memberOf(json: unknown, name: string): Json {
  return isObject(json) && Object.getOwnPropertyDescriptor(json, name) ? json[name] : undefined;
}

/** An object of these members, in the order of their names, so that equal states give equal text. */
export function sortedObject(members: Iterable<readonly [string, Json]>): JsonObject {
  return Object.fromEntries(Array.from(members).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A list that a save leaves out when it is empty. */
export const unlessEmpty = (items: readonly Json[]): Json => (items.length === 0 ? undefined : items);

export function writeNumber(number: number): Json {
  if (Object.is(number, -0)) return "-0.0";
  return Number.isFinite(number) ? number : String(number);
}

export const writePoint = (point: Point3): Json => coordinates(point).map(writeNumber);

/** Writes a value of a built-in type that is no list. */
export function writeValue(value: AnyValue, type: Type): Json {
  if (type === POINT) return writePoint(value as Point3);
  return type === NUMBER ? writeNumber(value as number) : (value as Json);
}

/** What `writeValue` wrote, if it is of the type. It throws at an id that only the other engines can hold. */
export function readValue(json: unknown, type: Type): AnyValue {
  if (type === POINT) return readPoint(json);
  if (type === ENTITY) return readId(json);
  const value = type === NUMBER ? readNumber(json) : json;
  return fits(value, type) ? (value as AnyValue) : undefined;
}

const SPELLED_OUT = ["NaN", "Infinity", "-Infinity", "-0.0"];

function readNumber(json: unknown): number | undefined {
  if (typeof json === "number") return json;
  return SPELLED_OUT.includes(json as string) ? Number(json) : undefined;
}

function readPoint(json: unknown): Point3 | undefined {
  if (json === null) return NOWHERE;
  if (!isList(json) || json.length < 2 || json.length > 3) return undefined;
  const numbers = json.map(readNumber);
  if (numbers.includes(undefined)) return undefined;
  const [x, y, z] = numbers as number[];
  return pointAt(x, y, z);
}

function readId(json: unknown): number | undefined {
  const id = typeof json === "string" && /^-?\d+$/.test(json) ? Number(json) : json;
  if (typeof id === "number" && id > Number.MAX_SAFE_INTEGER)
    throw new RangeError(`The id ${json} is too large for JavaScript, whose ids end at 2^53 - 1.`);
  return isIdOrNone(id) ? id + 0 : undefined;
}
