import { isList, isSomewhere, NONE, NOWHERE, type Point, type Value } from "./value.js";

/** The type of a key or an expression. */
export interface Type {
  /** As files spell it. */
  readonly name: string;
  /** How it is held and passed. An entity is a number. Texts, enums and lists are references. */
  readonly form: "bool" | "number" | "point" | "reference";
  /** What a key holds before it is written, and what reading through no entity gives. */
  readonly blank: Value;
  /** The values of an enum. */
  readonly values?: readonly string[];
  /** The type of a list's items. */
  readonly item?: Type;
}

export const NUMBER: Type = { name: "number", form: "number", blank: 0 };
export const ENTITY: Type = { name: "entity", form: "number", blank: NONE };
/** The type of a status, a message or a statement. No key has it. */
export const ANY: Type = { name: "any", form: "reference", blank: "" };

export const BASIC_TYPES: readonly Type[] = [
  NUMBER,
  ENTITY,
  ANY,
  { name: "bool", form: "bool", blank: false },
  { name: "point", form: "point", blank: NOWHERE },
  { name: "text", form: "reference", blank: "" },
];

/** Whether a key of the type can hold a value. None can hold NaN. */
export function fits(value: Value, type: Type): boolean {
  if (type.item) return itemsFit(value, type.item);
  switch (type.form) {
    case "bool":
      return typeof value === "boolean";
    case "number":
      return typeof value === "number" && !Number.isNaN(value);
    case "point":
      return typeof (value as Point | undefined)?.x === "number" && typeof (value as Point).y === "number";
    case "reference":
      return typeof value === "string" && (type.values?.includes(value) ?? true);
  }
}

function itemsFit(value: Value, item: Type): boolean {
  return isList(value) && value.every((each) => fits(each, item));
}

/** The error for a game's value that does not fit the key, output or event of this name. */
export function misfit(value: Value, type: Type, name: string): Error {
  if ([value].flat().some(Number.isNaN)) return new Error(`\`${name}\` cannot be NaN.`);
  return new Error(`\`${name}\` is ${type.name}, which ${JSON.stringify(value)} is not.`);
}

/** How a value reads inside text. Numbers are rounded to three decimals. */
export function text(value: Value, type: Type): string {
  if (isList(value)) return `[${value.map((item) => text(item, type.item ?? ANY)).join(", ")}]`;
  if (typeof value === "object") return isSomewhere(value) ? `(${decimal(value.x)}, ${decimal(value.y)})` : "nowhere";
  if (typeof value !== "number") return String(value);
  if (type !== ENTITY) return decimal(value);
  return value < 0 ? "none" : `#${value}`;
}

function decimal(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const digits = Math.abs(value) < 1e21 ? value.toFixed(3).replace(/\.?0+$/, "") : BigInt(value).toString();
  return digits === "-0" ? "0" : digits;
}
