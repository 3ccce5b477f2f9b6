import type { GameType } from "../game-type.js";
import { ID_RULE } from "../ids.js";
import type { Json, JsonObject } from "../save/exact-json.js";
import { memberOf, readValue, writeValue } from "../save/exact-json.js";
import type { Type } from "../type.js";
import { copyOf, ENTITY, fits } from "../type.js";
import type { AnyValue } from "../value.js";
import { isList } from "../value.js";

/** Checks the values that a game hands over, and writes and reads those in a snapshot, with the types that the game has bound. */
export class GameValues {
  private readonly types: ReadonlyMap<string, GameType<unknown>>;

  constructor(bound: ReadonlyMap<string, GameType<unknown>>) {
    this.types = new Map(Array.from(bound).sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /**
   * A game's value in the engine's own form. It throws if that is not of the type. A point is not copied, since most go straight
   * into an agent's words.
   */
  require(value: unknown, type: Type, name: string): AnyValue {
    if (isNone(value) && (type === ENTITY || type.isGames)) return type.blank;
    if (!fits(value, type) || !this.passesGuard(value, type)) throw misfit(value, type, name);
    return type.item ? copyOf(value as AnyValue, type) : (value as AnyValue);
  }

  write(value: AnyValue, type: Type): JsonObject {
    return { type: type.name, value: this.encode(value, type) };
  }

  /** The saved value; null if there is none, or if its type has changed since. */
  read(saved: Json, type: Type): AnyValue | null {
    const value = memberOf(saved, "value");
    return value !== undefined && memberOf(saved, "type") === type.name ? this.decode(value, type) : null;
  }

  /** A leaf's state object, if it is of a bound type. */
  writeState(state: unknown): JsonObject | undefined {
    const name = Array.from(this.types.keys()).find((each) => this.codec(each).is(state));
    return name === undefined ? undefined : this.write(state as AnyValue, gameType(name));
  }

  readState(saved: Json): unknown {
    const name = memberOf(saved, "type") as string;
    return this.types.has(name) ? (this.read(saved, gameType(name)) ?? undefined) : undefined;
  }

  private passesGuard(value: unknown, type: Type): boolean {
    if (type.item) return this.itemsPassGuard(value as readonly unknown[], type.item);
    return !type.isGames || isNone(value) || (this.types.get(type.name)?.is(value) ?? true);
  }

  private itemsPassGuard(items: readonly unknown[], type: Type): boolean {
    return items.every((item) => this.passesGuard(item, type));
  }

  /** A value of a game's type is its codec's text, and none is false. */
  private encode(value: AnyValue, type: Type): Json {
    const { item } = type;
    if (item) return (value as readonly AnyValue[]).map((each) => this.encode(each, item));
    if (!type.isGames) return writeValue(value, type);
    if (value === undefined) return false;
    const text = this.codec(type.name).encode(value);
    if (typeof text !== "string") throw new TypeError(`The encoder of \`${type.name}\` must give a string.`);
    return text;
  }

  private decode(json: Json, type: Type): AnyValue | null {
    const { item } = type;
    if (item) {
      const items = isList(json) ? (json as readonly Json[]).map((each) => this.decode(each, item)) : undefined;
      return items === undefined || items.includes(null) ? null : items;
    }
    if (!type.isGames) return readValue(json, type) ?? null;
    if (typeof json !== "string") return undefined;
    const codec = this.codec(type.name);
    try {
      return this.require(codec.decode(json), type, "the decoded value");
    } catch (error) {
      throw new Error(`The decoder of \`${type.name}\` failed with ${error}`);
    }
  }

  private codec(name: string): GameType<unknown> {
    const codec = this.types.get(name);
    if (codec === undefined) {
      throw new Error(
        `The type \`${name}\` has no codec, so its values cannot be saved or loaded. Give it one with Bindings.type.`,
      );
    }
    return codec;
  }
}

const isNone = (value: unknown): boolean => value === undefined || value === null;

const gameType = (name: string): Type => ({ name, form: "reference", blank: undefined, isGames: true });

/** The error for a game's value that does not fit the key, output or event of this name. */
export function misfit(value: unknown, type: Type, name: string): Error {
  const parts = [value].flat();
  if (parts.some(Number.isNaN)) return new TypeError(`\`${name}\` cannot be NaN.`);
  const isOfIds = (type.item ?? type) === ENTITY && parts.some((part) => typeof part === "number");
  return new TypeError(`\`${name}\` is ${type.name}, which ${shown(value)} is not.${isOfIds ? ` ${ID_RULE}.` : ""}`);
}

/** A game's object may refer to itself, or be huge. */
function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    return JSON.stringify(value).replace(/^(.{80}).+/, "$1...");
  } catch {
    return "this object";
  }
}
