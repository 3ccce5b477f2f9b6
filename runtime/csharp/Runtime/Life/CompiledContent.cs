using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>All of a bundle's creatures, items, loot tables and spawn rules by name, with their code.</summary>
    internal sealed class CompiledContent
    {
        public readonly IReadOnlyDictionary<string, CompiledCreature> Creatures;
        public readonly IReadOnlyDictionary<string, ItemRow> Items;
        public readonly IReadOnlyDictionary<string, LootTable> Loot;
        public readonly IReadOnlyDictionary<string, SpawnRule> Rules;

        /// <summary>
        /// Whether the event hurt carries the attacker. A game may declare its own, with another type.
        /// </summary>
        public readonly bool HurtCarriesAttacker;

        /// <summary>A hash of all that stats are computed from. While it stays the same, saved stats hold.</summary>
        public readonly int Fingerprint;

        /// <summary>The game's code, as it was when this was linked.</summary>
        public readonly Bindings Bindings;

        public CompiledContent(Bundle bundle, Linker linker)
        {
            Fingerprint = bundle.fingerprint;
            Bindings = linker.Game;
            Dictionary<string, DeathRow> deaths = bundle.deaths.ToDictionary(row => row.name);
            Creatures = bundle.creatures.ToDictionary(
                row => row.name, row => new CompiledCreature(row, deaths[row.death], bundle, linker));
            foreach (ItemRow item in bundle.items.Where(row => row.id.Length == 0)) item.id = item.name;
            Items = bundle.items.ToDictionary(row => row.name);
            Loot = bundle.loot.ToDictionary(row => row.name, row => new LootTable(row, linker));
            Rules = bundle.spawns.ToDictionary(row => row.name, row => new SpawnRule(row, linker));
            HurtCarriesAttacker =
                linker.Bundle.Events.TryGetValue("hurt", out DataType carried) && carried?.Kind == TypeKind.Entity;
        }
    }
}
