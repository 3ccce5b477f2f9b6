import { Agent } from "../../agent.js";
import type { LootPoolsRow, LootRow } from "../../bundle/rows.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import type { Program } from "../../program.js";
import { mix, pick, randomIdOf } from "../../random-hash.js";
import type { Code, Run } from "../../run.js";
import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { NONE } from "../../value.js";
import type { Being } from "../being.js";
import type { Gear } from "../gear.js";
import { newGear, readGear, SLOTS, writeGear } from "../gear.js";

interface Stack {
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

/** Gives the run in which to evaluate an agent's expressions, with the random numbers of a round. */
interface Frames {
  frameOf(agent: Agent, round: number): Run;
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

type Pool = ReturnType<typeof compilePool>;

/** A compiled loot table, which rolls the drops of a creature that has died. */
export class LootTable {
  private readonly randomId: number;
  private readonly program: Program;
  private readonly pools: readonly Pool[];
  private readonly experience: Code<number>;
  /** In the order of `SLOTS`. */
  private readonly slotChances: readonly Code<number>[];

  constructor(row: LootRow, linker: ProgramLinker) {
    this.randomId = randomIdOf(row.name);
    this.program = linker.program(row.program);
    this.pools = row.pools.map((pool) => compilePool(pool, linker));
    this.experience = linker.code(row.experience);
    const own = new Map(Object.entries(row.slotChances).filter(([, chance]) => chance >= 0));
    this.slotChances = SLOTS.map((slot) => linker.code(own.get(slot) ?? row.equipmentChance));
  }

  /** Rolls for a creature. `round` tells several rolls for one death apart. */
  roll(frames: Frames, died: Being, killer: Being | undefined, round: number): Loot {
    const byPlayer = killer?.hasTag("player") ?? false;
    const looting = killer?.attribute("looting") ?? 0;
    const agent = new Agent(died.id, died, this.program)
      .set("~/killer", killer?.id ?? NONE)
      .set("~/byPlayer", byPlayer)
      .set("~/looting", looting);
    const table = mix(this.randomId, round);
    const stacks: Stack[] = [];
    for (const [i, pool] of this.pools.entries()) {
      const run = frames.frameOf(agent, mix(table, i));
      const used =
        (byPlayer || !pool.killedByPlayer) &&
        (pool.killer === "" || killer?.compiled.row.kinds.includes(pool.killer)) &&
        looting >= pool.minLooting &&
        pool.when(run) &&
        run.roll(this.randomId, 0) < pool.chance(run);
      const rolls = used ? Math.trunc(pool.rolls(run)) : 0;
      for (let roll = 0; roll < rolls; roll++)
        stacks.push(...this.draw(pool, frames.frameOf(agent, mix(mix(table, i), roll))));
    }
    const run = frames.frameOf(agent, table);
    const stripped: string[] = [];
    for (const [slot, gear] of died.equipment.entries()) {
      if (!gear || !this.drops(gear, slot, run)) continue;
      stacks.push({ gear: { ...gear, dropChance: -1 }, count: 1 });
      stripped.push(SLOTS[slot]);
    }
    return { stacks, experience: Math.trunc(this.experience(run)), stripped };
  }

  private drops(gear: Gear, slot: number, run: Run): boolean {
    const chance = gear.dropChance >= 0 ? gear.dropChance : this.slotChances[slot](run);
    return run.roll(this.randomId, randomIdOf(SLOTS[slot])) < chance;
  }

  private draw(pool: Pool, run: Run): Stack[] {
    const allowed = pool.entries.filter(({ when }) => when(run));
    const entry = pick(allowed, ({ weight }) => weight, run.roll(this.randomId, 1));
    if (!entry?.item) return [];
    const min = entry.min(run);
    const max = Math.max(min, entry.max(run));
    const count = Math.trunc(min + Math.floor(run.roll(this.randomId, 2) * (max - min + 1)));
    return count > 0 ? [{ gear: newGear(entry.item), count }] : [];
  }
}
