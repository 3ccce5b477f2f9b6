import { Agent } from "../agent.js";
import type { LootRow, PoolRow } from "../bundle.js";
import type { Program } from "../program.js";
import { mix, pick, randomIdOf } from "../random-hash.js";
import type { Run } from "../run.js";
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

/** A compiled loot table, which rolls the drops of a creature that has died. */
export class LootTable {
  private readonly randomId: number;

  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
    private readonly row: LootRow,
    private readonly program: Program,
  ) {
    this.randomId = randomIdOf(row.name);
    const ofPools = row.pools.flatMap(({ when, chance, rolls, entries }) => [
      when,
      chance,
      rolls,
      ...entries.flatMap((entry) => [entry.when, entry.min, entry.max]),
    ]);
    for (const index of [row.experience, ...row.slotChances, ...ofPools]) program.code(index);
    program.linked();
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
    for (const [i, pool] of this.row.pools.entries()) {
      const run = state.frameOf(agent, mix(table, i));
      const used =
        (byPlayer || !pool.killedByPlayer) &&
        (pool.killer === "" || killer?.compiled.row.kinds.includes(pool.killer)) &&
        looting >= pool.minLooting &&
        this.program.code(pool.when)(run) &&
        run.roll(this.randomId, 0) < this.number(pool.chance, run);
      const rolls = used ? this.number(pool.rolls, run) : 0;
      for (let roll = 0; roll < rolls; roll++)
        stacks.push(...this.draw(pool, state.frameOf(agent, mix(mix(table, i), roll))));
    }
    const run = state.frameOf(agent, table);
    const dropped = died.equipment.map((gear, slot) => (gear && this.drops(gear, slot, run) ? gear : undefined));
    const experience = this.number(this.row.experience, run);
    state.reporter.fault(died, state.takeFault());
    for (const [slot, gear] of dropped.entries()) {
      if (!gear) continue;
      stacks.push({ gear: { ...gear, dropChance: -1 }, count: 1 });
      this.condition.equip(died, slot, undefined);
    }
    return { stacks, experience };
  }

  private drops(gear: Gear, slot: number, run: Run): boolean {
    const chance = gear.dropChance >= 0 ? gear.dropChance : this.number(this.row.slotChances[slot], run);
    return run.roll(this.randomId, randomIdOf(SLOTS[slot])) < chance;
  }

  private draw(pool: PoolRow, run: Run): Stack[] {
    const allowed = pool.entries.filter(({ when }) => this.program.code(when)(run));
    const entry = pick(allowed, ({ weight }) => weight, run.roll(this.randomId, 1));
    if (!entry?.item) return [];
    const min = this.number(entry.min, run);
    const max = Math.max(min, this.number(entry.max, run));
    return [{ gear: newGear(entry.item), count: min + Math.floor(run.roll(this.randomId, 2) * (max - min + 1)) }];
  }

  private number(index: number, run: Run): number {
    return this.program.code<number>(index)(run);
  }
}
