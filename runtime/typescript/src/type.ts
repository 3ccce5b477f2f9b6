import { isIdOrNone } from "./ids.js";
import type { AnyValue, Point, Point3 } from "./value.js";
import { isList, isSomewhere, NONE, NOWHERE, pointOf } from "./value.js";

/** The type of a key or an expression. */
export interface Type {
  /** As files spell it. */
  readonly name: string;
  /** How it is held and passed. An entity is a number. Texts, enums, lists and the game's own types are references. */
  readonly form: "bool" | "number" | "point" | "reference";
  /** What a key holds before it is written, and what reading through no entity gives. */
  readonly blank: AnyValue;
  /** The values of an enum. */
  readonly values?: readonly string[];
  /** The type of a list's items. */
  readonly item?: Type;
  /** Whether the game declares it. Trees only hold its values, pass them on and compare them. */
  readonly isGames?: boolean;
}

export const BOOL: Type = { name: "bool", form: "bool", blank: false };
export const NUMBER: Type = { name: "number", form: "number", blank: 0 };
export const ENTITY: Type = { name: "entity", form: "number", blank: NONE };
export const POINT: Type = { name: "point", form: "point", blank: NOWHERE };
export const TEXT: Type = { name: "text", form: "reference", blank: "" };
/** The type of a status, a message or a statement. No key has it. */
export const ANY: Type = { name: "any", form: "reference", blank: "" };

export const BASIC_TYPES: readonly Type[] = [BOOL, NUMBER, ENTITY, POINT, TEXT, ANY];

/** Whether a key of the type can hold a value. None can hold NaN. Only the game can say what fits a type of its own. */
export function fits(value: unknown, type: Type): boolean {
  if (type.item) return itemsFit(value, type.item);
  switch (type.form) {
    case "bool":
      return typeof value === "boolean";
    case "number":
      return type === ENTITY ? isIdOrNone(value) : typeof value === "number" && !Number.isNaN(value);
    case "point":
      return isPoint(value as Point | undefined);
    case "reference":
      return type.isGames === true || (typeof value === "string" && (type.values?.includes(value) ?? true));
  }
}

function itemsFit(value: unknown, item: Type): boolean {
  return isList(value) && Array.from(value).every((each) => fits(each, item));
}

const isPoint = (value: Point | undefined): boolean =>
  typeof value?.x === "number" && typeof value.y === "number" && (value.z === undefined || typeof value.z === "number");

/** A game's vectors and arrays may change later, so each is copied as it comes in. Values of its own types are not. */
export function copyOf(value: AnyValue, type: Type): AnyValue {
  const { item } = type;
  if (item) return copyOfList(value as readonly AnyValue[], item);
  return type === POINT ? pointOf(value as Point) : (value ?? type.blank);
}

const copyOfList = (list: readonly AnyValue[], item: Type): AnyValue => list.map((each) => copyOf(each, item));

/** What `==` says of two values of one type. Values of the game's types are the same if they are `===`. */
export function same(a: AnyValue, b: AnyValue, type: Type): boolean {
  if (type.item) return sameItems(a as readonly AnyValue[], b as readonly AnyValue[], type.item);
  if (type !== POINT) return a === b;
  const p = a as Point3;
  const q = b as Point3;
  return isSomewhere(p) ? p.x === q.x && p.y === q.y && p.z === q.z : !isSomewhere(q);
}

function sameItems(a: readonly AnyValue[], b: readonly AnyValue[], item: Type): boolean {
  return a.length === b.length && a.every((each, i) => same(each, b[i], item));
}

/** Two numbers, or three if it has a height. */
export const coordinates = ({ x, y, z }: Point3): number[] => (z === 0 ? [x, y] : [x, y, z]);

/** How a value reads inside text. Numbers are rounded to three decimals. */
export function text(value: AnyValue, type: Type): string {
  const { item } = type;
  if (item) return `[${(value as readonly AnyValue[]).map((each) => text(each, item)).join(", ")}]`;
  if (type === POINT) return pointAsText(value as Point3);
  if (type === NUMBER) return decimal(value as number);
  if (type === ENTITY) return value === NONE ? "none" : `#${value}`;
  return String(value ?? "none");
}

export const pointAsText = (point: Point3): string =>
  isSomewhere(point) ? `(${coordinates(point).map(decimal).join(", ")})` : "nowhere";

/** How a number reads inside text. */
export function decimal(value: number): string {
  if (!Number.isFinite(value) || Number.isSafeInteger(value)) return String(value);
  if (Math.abs(value) >= 1e21) return BigInt(value).toString();
  const fixed = value.toFixed(3);
  let end = fixed.length;
  while (fixed[end - 1] === "0") end--;
  const digits = fixed.slice(0, fixed[end - 1] === "." ? end - 1 : end);
  return digits === "-0" ? "0" : digits;
}
