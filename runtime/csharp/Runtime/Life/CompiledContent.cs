using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>All of a bundle's creatures and other configs by name, with their code.</summary>
    internal sealed class CompiledContent
    {
        public readonly IReadOnlyDictionary<string, CompiledCreature> Creatures;
        public readonly IReadOnlyDictionary<string, ItemRow> Items;
        public readonly IReadOnlyDictionary<string, LootTable> Loot;
        public readonly IReadOnlyDictionary<string, SpawnRule> Rules;
        public readonly IReadOnlyDictionary<string, ProjectileType> Projectiles;
        public readonly IReadOnlyDictionary<string, StatusEffect> Effects;

        /// <summary>The type of each of the project's variables.</summary>
        public readonly IReadOnlyDictionary<string, DataType> Variables;

        /// <summary>The type of what each event carries; null if it carries nothing.</summary>
        public readonly IReadOnlyDictionary<string, DataType> Events;

        /// <summary>Whether any creature has sight, hearing or footsteps.</summary>
        public readonly bool AnyHasSenses;

        /// <summary>Whether any creature has a seesItem reaction.</summary>
        public readonly bool AnySeesItems;

        /// <summary>The microseconds of a tick at the project's rate.</summary>
        public readonly double TickLength;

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
            Projectiles = bundle.projectiles.ToDictionary(row => row.name, row => new ProjectileType(row, linker));
            Effects = bundle.effects.ToDictionary(row => row.name, row => new StatusEffect(row, linker));
            Variables = bundle.variables.ToDictionary(row => row.name, row => linker.Bundle.Types[row.type]);
            Events = linker.Bundle.Events;
            AnyHasSenses = Creatures.Values.Any(kind => kind.Senses.Perceives || kind.Senses.HasFootsteps);
            AnySeesItems = Creatures.Values.Any(kind => kind.Reaction("seesItem") != null);
            TickLength = linker.Bundle.TickLength;
        }
    }
}
