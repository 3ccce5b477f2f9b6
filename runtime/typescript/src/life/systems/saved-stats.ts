import type { Json } from "../../save/exact-json.js";
import { writeNumber } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Being } from "../being.js";
import { readGear, SLOTS, writeGear } from "../gear.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { Modifier } from "../modifier.js";
import { OPERATIONS } from "../modifier.js";

// The section of a save that holds creatures' stats, modifiers and equipment.

/** A crowd shares a few sets of stats, so each is written once. */
export function writeStats(beings: readonly Being[], fingerprint: number): Json {
  const indexes = new Map<string, number>();
  const sets: Json[] = [];
  const all = beings.map((being) => {
    const values = being.values.map(writeNumber);
    const key = `${values} ${being.creature}`;
    if (!indexes.has(key)) {
      indexes.set(key, sets.length);
      sets.push({
        variables: being.compiled.variableNames,
        maxHealth: writeNumber(being.attribute("maxHealth")),
        values,
      });
    }
    return {
      id: being.id,
      set: indexes.get(key),
      modifiers: being.modifiers.map(writeModifier),
      equipment: Object.fromEntries(being.equipment.map((gear, slot) => [SLOTS[slot], gear && writeGear(gear)])),
    };
  });
  return { fingerprint, sets, all };
}

/** The saved values hold only if the creatures' and items' files are as they were. */
export function readStats(section: Saved, beings: LoadedBeings, fingerprint: number): void {
  const isEdited = section.at("fingerprint").integer() !== fingerprint;
  const sets = section.at("sets").items();
  beings.forAll(section.at("all"), (saved, being) => {
    being.modifiers = saved.at("modifiers").items().map(readModifier);
    being.equipment = SLOTS.map((slot) => saved.at("equipment").at(slot).optional(readGear));
    const set = sets[saved.at("set").whole(0, sets.length - 1)];
    if (isEdited) {
      beings.edited.set(being, { variables: set.at("variables").texts(), maxHealth: set.at("maxHealth").number() });
    } else {
      const values = set.at("values").numbers();
      if (values.length !== being.values.length) throw set.damaged();
      being.values = values;
    }
  });
}

function writeModifier({ name, attribute, operation, amount }: Modifier): Json {
  return { name, attribute, operation, amount: writeNumber(amount) };
}

function readModifier(saved: Saved): Modifier {
  return {
    name: saved.at("name").text(),
    attribute: saved.at("attribute").text(),
    operation: saved.at("operation").oneOf(OPERATIONS),
    amount: saved.at("amount").number(),
  };
}
