using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>One item that a creature carries or has dropped. Immutable.</summary>
    public sealed class Gear
    {
        internal static readonly string[] Slots = { "mainHand", "offHand", "head", "chest", "legs", "feet" };

        public Gear(string item, double dropChance = -1, double wear = 0, IReadOnlyList<string> marks = null)
        {
            Item = item;
            DropChance = dropChance;
            Wear = wear;
            Marks = marks ?? Array.Empty<string>();
        }

        public string Item { get; }

        /// <summary>How likely it is to drop on death; negative leaves that to the loot table.</summary>
        public double DropChance { get; }

        public double Wear { get; }

        public IReadOnlyList<string> Marks { get; }

        /// <summary>
        /// The index of a slot in a creature's equipment: that of the main hand, if there is no such slot.
        /// </summary>
        public static int SlotNamed(string name) => Math.Max(0, Array.IndexOf(Slots, name));

        public Gear WithDropChance(double chance) => new Gear(Item, chance, Wear, Marks);
    }
}
