import type { Slot } from "../bundle/program-data.js";
import { isIdOrNone } from "../ids.js";
import type { Json, JsonObject } from "../save/exact-json.js";
import { memberOf } from "../save/exact-json.js";
import type { GameValues } from "../state/game-values.js";
import { ENTITY, POINT } from "../type.js";
import type { AnyValue } from "../value.js";
import { NONE } from "../value.js";

// Reads the members of the editor's commands. One that is missing, or of another type, is empty.

/** A JSON object whose `do` names it. */
export type Command = JsonObject;

export function textAt(json: Json, name: string): string {
  const member = memberOf(json, name);
  return typeof member === "string" ? member : "";
}

export function listAt(json: Json, name: string): readonly Json[] {
  const member = memberOf(json, name);
  return Array.isArray(member) ? member : [];
}

export const idOf = (json: Json): number => (isIdOrNone(json) ? json : NONE);

/** The value that a `set` gives a key; null if the key cannot hold it. */
export function valueFor({ type }: Slot, given: Json | null, values: GameValues): AnyValue | null {
  const hasNone = type === ENTITY || type === POINT || type.isGames;
  if (given === undefined || (given === null && hasNone)) return type.blank;
  if (given === null || (type.item ?? type).isGames) return null;
  try {
    return values.read({ type: type.name, value: given }, type);
  } catch {
    // An id that only the other engines can hold.
    return null;
  }
}
