import type { DeathRow } from "../../bundle/rows.js";
import type { Json } from "../../save/exact-json.js";
import { writeNumber, writePoint } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { pointOf } from "../../value.js";

const KINDS = ["actor", "effect", "sound", "loot"] as const;

/** An enabled entry of one of a death config's four lists. */
export interface DeathSpawn {
  readonly kind: (typeof KINDS)[number];
  /** Its place in its list. */
  readonly index: number;
  /** The creature, asset or loot table. */
  readonly what: string;
  readonly offset: Point3;
  readonly delay: number;
  readonly quantity: number;
  readonly lifeSpan: number;
  readonly attached: boolean;
  readonly despawnWithParent: boolean;
  readonly volume: number;
}

type EntryRow = Partial<DeathSpawn> & Pick<DeathSpawn, "offset" | "delay"> & { readonly enable: boolean };

/** An asset's path has a slash, and a creature's name has none. */
export const isCreature = ({ kind, what }: DeathSpawn): boolean => kind === "actor" && !what.includes("/");

/** The entries of a death config, in the order in which they are queued. */
export function deathSpawnsOf({ spawnActor, spawnFx, playSound, spawnLoot }: DeathRow): DeathSpawn[] {
  return [
    ...entriesOf("actor", spawnActor, (row) => row.what),
    ...entriesOf("effect", spawnFx, (row) => row.asset),
    ...entriesOf("sound", playSound, (row) => row.asset),
    ...entriesOf("loot", spawnLoot, (row) => row.table),
  ];
}

/** A column that a list does not have gets its field's default. */
function entriesOf<R extends EntryRow>(
  kind: DeathSpawn["kind"],
  rows: readonly R[],
  whatOf: (row: R) => string,
): DeathSpawn[] {
  return rows.flatMap((row, index) => {
    const { delay, quantity = 1, lifeSpan = 5, attached = false, despawnWithParent = true, volume = 1 } = row;
    const entry = { kind, index, what: whatOf(row), offset: pointOf(row.offset), delay };
    return row.enable ? [{ ...entry, quantity, lifeSpan, attached, despawnWithParent, volume }] : [];
  });
}

export function writeDeathSpawn(entry: DeathSpawn): Json {
  return {
    ...entry,
    offset: writePoint(entry.offset),
    delay: writeNumber(entry.delay),
    lifeSpan: writeNumber(entry.lifeSpan),
    volume: writeNumber(entry.volume),
  };
}

export function readDeathSpawn(saved: Saved): DeathSpawn {
  return {
    kind: saved.at("kind").oneOf(KINDS),
    index: saved.at("index").integer(0),
    what: saved.at("what").text(),
    offset: saved.at("offset").point(),
    delay: saved.at("delay").number(),
    quantity: saved.at("quantity").integer(0),
    lifeSpan: saved.at("lifeSpan").number(),
    attached: saved.at("attached").flag(),
    despawnWithParent: saved.at("despawnWithParent").flag(),
    volume: saved.at("volume").number(),
  };
}
