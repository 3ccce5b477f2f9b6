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

    /// <summary>A compiled loot table, for a LootRoll.</summary>
    internal sealed class LootTable
    {
        public readonly LootRow Row;
        public readonly Program Program;
        public readonly int RandomId;

        /// <summary>The expression of each equipment slot's chance to drop.</summary>
        private readonly int[] slotChances;

        /// <summary>The code of its expressions, by their index.</summary>
        private readonly Dictionary<int, Code> expressions;

        public LootTable(LootRow row, Linker linker)
        {
            Row = row;
            Program = linker.Program(row.program);
            RandomId = RandomHash.IdOf(row.name);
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

        public double SlotChance(int slot, Run run) => Read(slotChances[slot], run);

        /// <summary>Evaluates one of its expressions, given by its index. True is 1.</summary>
        public double Read(int expression, Run run) => expressions[expression](run).Number;
    }
}
