import type { LootPoolsRow, LootRow } from "../../bundle/rows.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import type { Program } from "../../program.js";
import { randomIdOf } from "../../random-hash.js";
import type { Code } from "../../run.js";
import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Gear } from "../gear.js";
import { readGear, SLOTS, writeGear } from "../gear.js";

export interface Stack {
  readonly gear: Gear;
  readonly count: number;
}

/** What one roll of a table gave. */
export interface Loot {
  readonly stacks: readonly Stack[];
  readonly experience: number;
  /** The slots whose equipment is among the stacks. */
  readonly stripped: readonly string[];
}

export function writeLoot({ stacks, experience, stripped }: Loot): Json {
  return { stacks: stacks.map(({ gear, count }) => ({ ...writeGear(gear), count })), experience, stripped };
}

export function readLoot(saved: Saved): Loot {
  return {
    stacks: saved
      .at("stacks")
      .items()
      .map((stack) => ({ gear: readGear(stack), count: stack.at("count").integer() })),
    experience: saved.at("experience").integer(),
    stripped: saved
      .at("stripped")
      .items()
      .map((slot) => slot.oneOf(SLOTS)),
  };
}

/** A pool with the code of its expressions. */
function compilePool(row: LootPoolsRow, linker: ProgramLinker) {
  return {
    ...row,
    when: linker.code<boolean>(row.when),
    chance: linker.code<number>(row.chance),
    rolls: linker.code<number>(row.rolls),
    entries: row.entries.map((entry) => ({
      ...entry,
      when: linker.code<boolean>(entry.when),
      min: linker.code<number>(entry.min),
      max: linker.code<number>(entry.max < 0 ? entry.min : entry.max),
    })),
  };
}

export type Pool = ReturnType<typeof compilePool>;

/** A compiled loot table. `LootRoll` rolls it. */
export class LootTable {
  readonly randomId: number;
  readonly program: Program;
  readonly pools: readonly Pool[];
  readonly experience: Code<number>;
  /** In the order of `SLOTS`. */
  readonly slotChances: readonly Code<number>[];

  constructor(row: LootRow, linker: ProgramLinker) {
    this.randomId = randomIdOf(row.name);
    this.program = linker.program(row.program);
    this.pools = row.pools.map((pool) => compilePool(pool, linker));
    this.experience = linker.code(row.experience);
    const own = new Map(Object.entries(row.slotChances).filter(([, chance]) => chance >= 0));
    this.slotChances = SLOTS.map((slot) => linker.code(own.get(slot) ?? row.equipmentChance));
  }
}
