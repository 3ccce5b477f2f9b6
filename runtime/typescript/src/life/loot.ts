import { Agent } from "../agent.js";
import type { LootPoolsRow, LootRow } from "../bundle/rows.js";
import type { ProgramLinker } from "../interpreter/program-linker.js";
import type { Program } from "../program.js";
import { mix, pick, randomIdOf } from "../random-hash.js";
import type { Code, Run } from "../run.js";
import { NONE } from "../value.js";
import { type Being, type Gear, newGear, SLOTS } from "./being.js";
import type { Condition } from "./condition.js";
import type { LifeState } from "./life-state.js";

interface Stack {
  readonly gear: Gear;
  readonly count: number;
}

/** What one roll of a table gave. */
export interface Loot {
  readonly stacks: readonly Stack[];
  readonly experience: number;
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

  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
    row: LootRow,
    linker: ProgramLinker,
  ) {
    this.randomId = randomIdOf(row.name);
    this.program = linker.program(row.program);
    this.pools = row.pools.map((pool) => compilePool(pool, linker));
    this.experience = linker.code(row.experience);
    const own = new Map(Object.entries(row.slotChances).filter(([, chance]) => chance >= 0));
    this.slotChances = SLOTS.map((slot) => linker.code(own.get(slot) ?? row.equipmentChance));
  }

  /** Rolls for a creature, which loses the equipment that is among the drops. `round` tells several rolls for one death apart. */
  roll(died: Being, killer: Being | undefined, round: number): Loot {
    const { state } = this;
    const byPlayer = killer?.hasTag("player") ?? false;
    const looting = killer?.attribute("looting") ?? 0;
    const agent = new Agent(died.id, died, this.program)
      .set("~/killer", killer?.id ?? NONE)
      .set("~/byPlayer", byPlayer)
      .set("~/looting", looting);
    state.takeFault();
    const table = mix(this.randomId, round);
    const stacks: Stack[] = [];
    for (const [i, pool] of this.pools.entries()) {
      const run = state.frameOf(agent, mix(table, i));
      const used =
        (byPlayer || !pool.killedByPlayer) &&
        (pool.killer === "" || killer?.compiled.row.kinds.includes(pool.killer)) &&
        looting >= pool.minLooting &&
        pool.when(run) &&
        run.roll(this.randomId, 0) < pool.chance(run);
      const rolls = used ? pool.rolls(run) : 0;
      for (let roll = 0; roll < rolls; roll++)
        stacks.push(...this.draw(pool, state.frameOf(agent, mix(mix(table, i), roll))));
    }
    const run = state.frameOf(agent, table);
    const dropped = died.equipment.map((gear, slot) => (gear && this.drops(gear, slot, run) ? gear : undefined));
    const experience = this.experience(run);
    state.reporter.fault(died, state.takeFault());
    for (const [slot, gear] of dropped.entries()) {
      if (!gear) continue;
      stacks.push({ gear: { ...gear, dropChance: -1 }, count: 1 });
      this.condition.equip(died, slot, undefined);
    }
    return { stacks, experience };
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
    return [{ gear: newGear(entry.item), count: min + Math.floor(run.roll(this.randomId, 2) * (max - min + 1)) }];
  }
}
