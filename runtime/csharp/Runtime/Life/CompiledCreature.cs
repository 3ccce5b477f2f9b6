using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A kind of creature, compiled. One program holds its variables, its brain, its reactions and its onSpawn trees.
    /// </summary>
    internal sealed class CompiledCreature
    {
        public readonly CreatureRow Row;
        public readonly DeathRow Death;
        public readonly DeathSpawn[] DeathSpawns;
        public readonly Program Program;
        public readonly StatsCalculator Stats;
        public readonly CompiledSenses Senses;
        public readonly Faction Faction;
        public readonly Dictionary<string, Slot> Variables;

        /// <summary>The names of the variables that it shares with its squad.</summary>
        public readonly string[] SharedVariables;

        /// <summary>The key of each of the project's variables, in the bundle's order; null if it lacks one.</summary>
        public readonly Slot[] VariablesByIndex;
        public readonly PublishedVariables Published;

        /// <summary>The variables whose first value is computed for each creature.</summary>
        public readonly KeyValuePair<string, Code>[] Starts;

        public readonly SavedKey[] Saved;

        private readonly Dictionary<string, InstantTree> reactions = new Dictionary<string, InstantTree>();
        private readonly Dictionary<string, InstantTree> eventReactions;
        private readonly Dictionary<string, string> sounds;

        public CompiledCreature(CreatureRow row, DeathRow death, Bundle bundle, Linker linker)
        {
            Row = row;
            Death = death;
            DeathSpawns = DeathSpawn.AllOf(death);
            Program = linker.Program(row.program);
            Stats = new StatsCalculator(row, bundle.attributes, linker);
            Senses = new CompiledSenses(row.senses, linker);
            Faction = new Faction(row);
            eventReactions = row.onEvent.ToDictionary(
                each => each.name, each => Program.InstantTree("onEvent " + each.name));
            sounds = row.sounds.ToDictionary(each => each.name, each => each.value);
            SharedVariables = row.variables.Where(each => each.shared).Select(each => each.name).ToArray();
            Variables = row.variables.ToDictionary(
                each => each.name, each => Program.Data.Keys[ProgramData.VariablePath(each.name)]);
            VariablesByIndex = Array.ConvertAll(
                bundle.variables, each => Variables.TryGetValue(each.name, out Slot key) ? key : null);
            Published = new PublishedVariables(VariablesByIndex);
            Starts = row.variables.Where(each => each.@default != BundleReader.None)
                .OrderBy(each => each.name, StringComparer.Ordinal)
                .Select(each => new KeyValuePair<string, Code>(each.name, linker.Expression(each.@default)))
                .ToArray();
            Saved = Array.ConvertAll(row.saved, each => new SavedKey
            {
                Row = each,
                Key = Variables[each.variable],
                When = linker.Expression(each.when)
            });
        }

        /// <summary>Null if it has none for the trigger.</summary>
        public InstantTree Reaction(string trigger) => reactions.TryGetValue(trigger, out InstantTree known)
            ? known
            : reactions[trigger] = Program.InstantTree(trigger);

        /// <summary>Null if it has no reaction to the event.</summary>
        public InstantTree OnEvent(string name) => eventReactions.TryGetValue(name, out InstantTree tree) ? tree : null;

        /// <summary>Null if the rule has none for it.</summary>
        public InstantTree OnSpawn(string rule) => Program.InstantTree("onSpawn " + rule);

        /// <summary>The game's asset for a sound; null if it has none of that name.</summary>
        public string Sound(string name) => sounds.TryGetValue(name, out string asset) ? asset : null;
    }

    /// <summary>One key of a creature's saved data.</summary>
    internal sealed class SavedKey
    {
        public CreatureSavedRow Row;
        public Slot Key;
        public Code When;
    }
}
