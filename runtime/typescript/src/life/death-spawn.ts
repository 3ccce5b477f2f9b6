import type { DeathRow } from "../bundle/rows.js";
import type { Point } from "../value.js";

/** An enabled entry of one of a death config's four lists. */
export interface DeathSpawn {
  readonly kind: "creature" | "actor" | "effect" | "sound" | "loot";
  /** Its place in its list. */
  readonly index: number;
  /** The creature, asset or loot table. */
  readonly what: string;
  /** The quantity, or a sound's volume. */
  readonly amount: number;
  readonly offset: Point;
  readonly delay: number;
  readonly lifeSpan: number;
  readonly attached: boolean;
  readonly despawnWithParent: boolean;
}

/** The entries of a death config, in the order in which they are queued. */
export function deathSpawnsOf({ spawnActor, spawnFx, playSound, spawnLoot }: DeathRow): DeathSpawn[] {
  const actors = spawnActor.map((row, index) => {
    // An asset's path has a slash, and a creature's name has none.
    const kind = row.what.includes("/") ? ("actor" as const) : ("creature" as const);
    return { ...row, index, kind, amount: row.quantity };
  });
  return [
    ...actors,
    ...spawnFx.map((row, index) => ({ ...row, index, kind: "effect" as const, what: row.asset, amount: row.quantity })),
    ...playSound.map((row, index) => ({
      ...DEFAULTS,
      ...row,
      index,
      kind: "sound" as const,
      what: row.asset,
      amount: row.volume,
    })),
    ...spawnLoot.map((row, index) => ({ ...DEFAULTS, ...row, index, kind: "loot" as const, what: row.table })),
  ].filter(({ enable }) => enable);
}

/** For the columns that a sound or a loot entry does not have. */
const DEFAULTS = { amount: 1, lifeSpan: -1, attached: false, despawnWithParent: false };
