using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>What one roll of a table gave.</summary>
    internal sealed class Loot
    {
        public readonly List<KeyValuePair<Gear, double>> Stacks = new List<KeyValuePair<Gear, double>>();
        public double Experience;

        /// <summary>The slots whose equipment is among the stacks.</summary>
        public string[] Stripped;

        public void Add(Gear gear, double count) => Stacks.Add(new KeyValuePair<Gear, double>(gear, count));
    }

    /// <summary>A compiled loot table, which rolls the drops of a creature that has died.</summary>
    internal sealed class LootTable
    {
        private readonly LootRow row;
        private readonly Program program;
        private readonly int randomId;

        /// <summary>The expression of each equipment slot's chance to drop.</summary>
        private readonly int[] slotChances;

        /// <summary>The code of its expressions, by their index.</summary>
        private readonly Dictionary<int, Code> expressions;

        public LootTable(LootRow row, Linker linker)
        {
            this.row = row;
            program = linker.Program(row.program);
            randomId = RandomHash.IdOf(row.name);
            LootSlotChancesRow own = row.slotChances;
            slotChances = Array.ConvertAll(
                new[] { own.mainHand, own.offHand, own.head, own.chest, own.legs, own.feet },
                chance => chance == BundleReader.None ? row.equipmentChance : chance);
            expressions = row.pools.SelectMany(pool => new[] { pool.when, pool.chance, pool.rolls })
                .Concat(row.pools.SelectMany(pool => pool.entries).SelectMany(it => new[] { it.when, it.min, it.max }))
                .Concat(slotChances)
                .Concat(new[] { row.experience })
                .Distinct()
                .ToDictionary(index => index, linker.Expression);
        }

        /// <summary>
        /// Rolls for a creature, which loses the equipment that is among the drops. The round tells several rolls for
        /// one death apart.
        /// </summary>
        public Loot Roll(Life life, Being died, Being killer, int round)
        {
            bool byPlayer = killer != null && killer.HasTag("player");
            double looting = killer?.Attribute("looting") ?? 0;
            var agent = new Agent(died.Id, died, program)
            {
                ["~/killer"] = killer?.Id ?? Value.None,
                ["~/byPlayer"] = byPlayer,
                ["~/looting"] = looting
            };
            life.TakeFault();
            int table = RandomHash.Mix(randomId, round);
            var loot = new Loot();
            for (int i = 0; i < row.pools.Length; i++)
            {
                LootPoolsRow pool = row.pools[i];
                Run run = life.FrameOf(agent, RandomHash.Mix(table, i));
                bool used = (byPlayer || !pool.killedByPlayer)
                    && (pool.killer.Length == 0 || (killer != null && killer.Compiled.Row.kinds.Contains(pool.killer)))
                    && looting >= pool.minLooting
                    && Read(pool.when, run) != 0
                    && run.Roll(randomId, 0) < Read(pool.chance, run);
                double rolls = used ? Read(pool.rolls, run) : 0;
                for (int roll = 0; roll < rolls; roll++)
                    Draw(pool, life.FrameOf(agent, RandomHash.Mix(RandomHash.Mix(table, i), roll)), loot);
            }
            Run last = life.FrameOf(agent, table);
            int[] dropped = Enumerable.Range(0, died.Equipped.Length)
                .Where(slot => Drops(died.Equipped[slot], slot, last))
                .ToArray();
            loot.Stripped = Array.ConvertAll(dropped, slot => Gear.Slots[slot]);
            loot.Experience = (int)Read(row.experience, last);
            life.Reporter.Fault(died, life.TakeFault());
            foreach (int slot in dropped)
            {
                loot.Add(died.Equipped[slot].WithDropChance(-1), 1);
                life.Condition.Equip(died, slot, null);
            }
            return loot;
        }

        private bool Drops(Gear gear, int slot, Run run) => gear != null
            && run.Roll(randomId, RandomHash.IdOf(Gear.Slots[slot]))
                < (gear.DropChance >= 0 ? gear.DropChance : Read(slotChances[slot], run));

        private void Draw(LootPoolsRow pool, Run run, Loot loot)
        {
            LootPoolsEntriesRow[] allowed = Array.FindAll(pool.entries, each => Read(each.when, run) != 0);
            LootPoolsEntriesRow entry = RandomHash.Pick(allowed, each => each.weight, run.Roll(randomId, 1));
            if (entry == null || entry.item.Length == 0) return;
            double min = Read(entry.min, run);
            double max = entry.max == BundleReader.None ? min : Math.Max(min, Read(entry.max, run));
            int count = (int)(min + Math.Floor(run.Roll(randomId, 2) * (max - min + 1)));
            if (count > 0) loot.Add(new Gear(entry.item), count);
        }

        private double Read(int expression, Run run) => expressions[expression](run).Number;
    }
}
