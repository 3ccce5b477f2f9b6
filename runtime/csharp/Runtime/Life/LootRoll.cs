using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>One roll of a loot table for one death, with the tables that it leads to.</summary>
    internal sealed class LootRoll
    {
        /// <summary>The most times that one roll may roll other tables, and how deep they may lie.</summary>
        private const int MostNested = 1000, Deepest = 32;

        private readonly Life life;

        /// <summary>The killer may be null.</summary>
        private readonly Being died, killer;
        private readonly bool byPlayer;
        private readonly double looting;
        private readonly Loot loot = new Loot();
        private int nested;

        /// <summary>Whether tables were left unrolled, because there were too many or they lay too deep.</summary>
        private bool isCut;

        public LootRoll(Life life, Being died)
        {
            this.life = life;
            this.died = died;
            killer = life.Find(died.Killer);
            byPlayer = killer != null && killer.HasTag("player");
            looting = killer?.Attribute("looting") ?? 0;
        }

        /// <summary>
        /// Rolls a table, and takes the equipment that is among the drops from the creature. Of the tables within it,
        /// only the pools count. The round tells several rolls for one death apart.
        /// </summary>
        public Loot Roll(LootTable table, int round)
        {
            life.TakeFault();
            Agent agent = AgentOf(table);
            int seed = RandomHash.Mix(table.RandomId, round);
            RollPools(table, agent, seed, 0);
            Run run = life.FrameOf(agent, seed);
            int[] dropped = Enumerable.Range(0, died.Equipped.Length).Where(slot => Drops(table, slot, run)).ToArray();
            loot.Stripped = Array.ConvertAll(dropped, slot => Gear.Slots[slot]);
            loot.Experience = (int)table.Read(table.Row.experience, run);
            string fault = life.TakeFault();
            if (isCut)
            {
                life.Reporter.Fault(
                    died,
                    $"The loot table `{table.Row.name}` rolls other tables more than {MostNested} times, " +
                    $"or more than {Deepest} deep");
            }
            life.Reporter.Fault(died, fault);
            foreach (int slot in dropped)
            {
                loot.Add(died.Equipped[slot].WithDropChance(-1), 1);
                life.Condition.Equip(died, slot, null);
            }
            return loot;
        }

        private Agent AgentOf(LootTable table) => new Agent(died.Id, died, table.Program)
        {
            ["~/killer"] = killer?.Id ?? Value.None,
            ["~/byPlayer"] = byPlayer,
            ["~/looting"] = looting
        };

        private bool Drops(LootTable table, int slot, Run run)
        {
            Gear gear = died.Equipped[slot];
            if (gear == null) return false;
            double chance = gear.DropChance >= 0 ? gear.DropChance : table.SlotChance(slot, run);
            return run.Roll(table.RandomId, RandomHash.IdOf(Gear.Slots[slot])) < chance;
        }

        private bool IsUsed(LootTable table, LootPoolsRow pool, Run run) => (byPlayer || !pool.killedByPlayer)
            && (pool.killer.Length == 0 || (killer != null && killer.Compiled.Row.kinds.Contains(pool.killer)))
            && looting >= pool.minLooting
            && table.Read(pool.when, run) != 0
            && run.Roll(table.RandomId, 0) < table.Read(pool.chance, run);

        private void RollPools(LootTable table, Agent agent, int seed, int depth)
        {
            for (int i = 0; i < table.Row.pools.Length; i++)
            {
                LootPoolsRow pool = table.Row.pools[i];
                int poolSeed = RandomHash.Mix(seed, i);
                Run run = life.FrameOf(agent, poolSeed);
                double rolls = IsUsed(table, pool, run) ? table.Read(pool.rolls, run) : 0;
                var left = new List<LootPoolsEntriesRow>(pool.entries);
                for (int roll = 0; roll < rolls; roll++)
                {
                    int rollSeed = RandomHash.Mix(poolSeed, roll);
                    Run frame = life.FrameOf(agent, rollSeed);
                    LootPoolsEntriesRow drawn = RandomHash.Pick(
                        left.FindAll(each => table.Read(each.when, frame) != 0), each => each.weight,
                        frame.Roll(table.RandomId, 1));
                    if (drawn == null) continue;
                    Give(table, drawn, frame, rollSeed, depth);
                    if (pool.unique) left.Remove(drawn);
                }
            }
        }

        private void Give(LootTable table, LootPoolsEntriesRow entry, Run run, int seed, int depth)
        {
            if (entry.item.Length == 0 && entry.table.Length == 0) return;
            double min = table.Read(entry.min, run);
            double max = entry.max == BundleReader.None ? min : Math.Max(min, table.Read(entry.max, run));
            int count = (int)(min + Math.Floor(run.Roll(table.RandomId, 2) * (max - min + 1)));
            if (entry.table.Length == 0)
            {
                if (count > 0) loot.Add(new Gear(entry.item), count);
                return;
            }
            LootTable inner = life.Content.Loot[entry.table];
            for (int i = 0; i < count && !isCut; i++)
            {
                isCut = ++nested > MostNested || depth == Deepest;
                if (!isCut) RollPools(inner, AgentOf(inner), RandomHash.Mix(seed, i), depth + 1);
            }
        }
    }
}
