import { Agent } from "../../agent.js";
import { named } from "../../names.js";
import { mix, pick, randomIdOf } from "../../random-hash.js";
import type { Run } from "../../run.js";
import { NONE } from "../../value.js";
import type { Being } from "../being.js";
import type { Loot, LootTable, Pool, Stack } from "../config/loot.js";
import { newGear, SLOTS } from "../gear.js";
import type { LifeState } from "../life-state.js";

/** The most times that one roll may roll other tables, and how deep they may lie. */
const MOST_NESTED = 1000;
const DEEPEST = 32;

/** One roll of a loot table for one death, with the tables that it leads to. */
export class LootRoll {
  private readonly stacks: Stack[] = [];
  private readonly killer: Being | undefined;
  private readonly byPlayer: boolean;
  private readonly looting: number;
  private nested = 0;
  /** Whether tables were left unrolled, because there were too many or they lay too deep. */
  private isCut = false;

  constructor(
    private readonly state: LifeState,
    private readonly died: Being,
  ) {
    this.killer = state.find(died.killer);
    this.byPlayer = this.killer?.hasTag("player") ?? false;
    this.looting = this.killer?.attribute("looting") ?? 0;
  }

  /** Of the tables within it, only the pools count. `round` tells several rolls for one death apart. */
  roll(name: string, round: number): Loot {
    const { state, died, stacks } = this;
    state.takeFault();
    const table = this.tableNamed(name);
    const agent = this.agentOf(table);
    const seed = mix(table.randomId, round);
    this.rollPools(table, agent, seed, 0);
    const run = state.frameOf(agent, seed);
    const stripped: string[] = [];
    for (const [slot, gear] of died.equipment.entries()) {
      if (!gear) continue;
      const chance = gear.dropChance >= 0 ? gear.dropChance : table.slotChances[slot](run);
      if (run.roll(table.randomId, randomIdOf(SLOTS[slot])) < chance) {
        stacks.push({ gear: { ...gear, dropChance: -1 }, count: 1 });
        stripped.push(SLOTS[slot]);
      }
    }
    const experience = Math.trunc(table.experience(run));
    if (this.isCut) {
      const limits = `more than ${MOST_NESTED} times, or more than ${DEEPEST} deep`;
      state.reporter.fault(died, `The loot table \`${name}\` rolls other tables ${limits}`);
    }
    state.reporter.fault(died, state.takeFault());
    return { stacks, experience, stripped };
  }

  private tableNamed(name: string): LootTable {
    return named(this.state.content.lootTables, name, "loot table");
  }

  private agentOf({ program }: LootTable): Agent {
    return new Agent(this.died.id, this.died, program)
      .set("~/killer", this.killer?.id ?? NONE)
      .set("~/byPlayer", this.byPlayer)
      .set("~/looting", this.looting);
  }

  private rollPools({ pools, randomId }: LootTable, agent: Agent, seed: number, depth: number): void {
    for (const [i, pool] of pools.entries()) {
      const poolSeed = mix(seed, i);
      const rolls = this.rollsOf(pool, this.state.frameOf(agent, poolSeed), randomId);
      let left = pool.entries;
      for (let roll = 0; roll < rolls && left.length > 0; roll++) {
        const rollSeed = mix(poolSeed, roll);
        const run = this.state.frameOf(agent, rollSeed);
        const allowed = left.filter(({ when }) => when(run));
        const drawn = pick(allowed, ({ weight }) => weight, run.roll(randomId, 1));
        if (!drawn) continue;
        this.give(drawn, run, randomId, rollSeed, depth);
        if (pool.unique) left = left.filter((entry) => entry !== drawn);
      }
    }
  }

  private rollsOf(pool: Pool, run: Run, randomId: number): number {
    const isUsed =
      (this.byPlayer || !pool.killedByPlayer) &&
      (pool.killer === "" || this.killer?.compiled.row.kinds.includes(pool.killer)) &&
      this.looting >= pool.minLooting &&
      pool.when(run) &&
      run.roll(randomId, 0) < pool.chance(run);
    return isUsed ? Math.trunc(pool.rolls(run)) : 0;
  }

  private give(entry: Pool["entries"][number], run: Run, randomId: number, seed: number, depth: number): void {
    if (entry.item === "" && entry.table === "") return;
    const min = entry.min(run);
    const max = Math.max(min, entry.max(run));
    const count = Math.trunc(min + Math.floor(run.roll(randomId, 2) * (max - min + 1)));
    if (entry.table === "") {
      if (count > 0) this.stacks.push({ gear: newGear(entry.item), count });
      return;
    }
    const inner = this.tableNamed(entry.table);
    for (let i = 0; i < count && !this.isCut; i++) {
      this.isCut = ++this.nested > MOST_NESTED || depth === DEEPEST;
      if (!this.isCut) this.rollPools(inner, this.agentOf(inner), mix(seed, i), depth + 1);
    }
  }
}
