import type { JsonObject } from "../save/exact-json.js";
import { writeNumber } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";

export const SLOTS: readonly string[] = ["mainHand", "offHand", "head", "chest", "legs", "feet"];

/** @internal */
export const slotNamed = (name: string): number => Math.max(0, SLOTS.indexOf(name));

/** One item that a creature carries or has dropped. */
export interface Gear {
  readonly item: string;
  readonly wear: number;
  /** How likely it is to drop on death; negative leaves that to the loot table. */
  readonly dropChance: number;
  readonly marks: readonly string[];
}

/** @internal */
export const newGear = (item: string, dropChance = -1): Gear => ({ item, wear: 0, dropChance, marks: [] });

/** @internal */
export function writeGear({ item, wear, dropChance, marks }: Gear): JsonObject {
  return { item, wear: writeNumber(wear), dropChance: writeNumber(dropChance), marks };
}

/** @internal */
export function readGear(saved: Saved): Gear {
  return {
    item: saved.at("item").text(),
    wear: saved.at("wear").number(),
    dropChance: saved.at("dropChance").number(),
    marks: saved.at("marks").texts(),
  };
}
