using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>The section of a save that holds creatures' stats, modifiers and equipment.</summary>
    internal static class SavedStats
    {
        private static readonly string[] Operations = { "add", "multiplyBase", "multiplyTotal" };

        /// <summary>A crowd shares a few sets of stats, so each is written once.</summary>
        public static JsonObject Write(Life life)
        {
            var indexes = new Dictionary<Being, int>(new SameStats());
            var sets = new List<JsonObject>();
            var all = new List<JsonObject>();
            foreach (Being being in life.Beings)
            {
                if (!indexes.TryGetValue(being, out int index))
                {
                    indexes[being] = index = sets.Count;
                    sets.Add(new JsonObject
                    {
                        ["variables"] = being.Compiled.Variables.Keys.OrderBy(name => name, StringComparer.Ordinal),
                        ["maxHealth"] = being.MaxHealth,
                        ["values"] = being.Values
                    });
                }
                var equipment = new JsonObject();
                for (int slot = 0; slot < Gear.Slots.Length; slot++)
                {
                    if (being.Equipped[slot] != null)
                        equipment[Gear.Slots[slot]] = SavedItems.Write(being.Equipped[slot]);
                }
                all.Add(new JsonObject
                {
                    ["id"] = being.SavedId,
                    ["set"] = index,
                    ["modifiers"] = being.Modifiers.ConvertAll(WriteModifier),
                    ["equipment"] = equipment
                });
            }
            return new JsonObject { ["fingerprint"] = life.Content.Fingerprint, ["sets"] = sets, ["all"] = all };
        }

        /// <summary>The saved values hold only if the creatures' and items' files are as they were.</summary>
        public static void Read(Saved section, LoadedBeings beings, CompiledContent content)
        {
            bool isEdited = section["fingerprint"].Int() != content.Fingerprint;
            Saved[] sets = section["sets"].Items();
            beings.ForAll(section["all"], (saved, being) =>
            {
                being.Modifiers.AddRange(saved["modifiers"].List(ReadModifier));
                being.Equipped = Gear.Slots.Select(slot => saved["equipment"][slot])
                    .Select(gear => gear.IsPresent ? SavedItems.ReadGear(gear) : null)
                    .ToArray();
                Saved set = sets[saved["set"].Int(0, sets.Length - 1)];
                if (isEdited)
                {
                    string[] variables = set["variables"].List(name => name.Text());
                    beings.Edited.Add(new FormerStats(being, variables, set["maxHealth"].Number()));
                    return;
                }
                double[] values = set["values"].List(value => value.Number());
                being.Values = values.Length == being.Values.Length ? values : throw set.Damaged();
            });
        }

        /// <summary>Returns the operation of a modifier that a game has given, or throws if there is no such.</summary>
        public static string RequireOperation(string name) =>
            Array.IndexOf(Operations, name) >= 0 ? name : throw Bundle.Missing("operation", name, Operations);

        private static JsonObject WriteModifier(Modifier modifier) => new JsonObject
        {
            ["name"] = modifier.name,
            ["attribute"] = modifier.attribute,
            ["operation"] = modifier.operation,
            ["amount"] = modifier.amount
        };

        private static Modifier ReadModifier(Saved saved) => new Modifier
        {
            name = saved["name"].Text(),
            attribute = saved["attribute"].Text(),
            operation = saved["operation"].OneOf(Operations),
            amount = saved["amount"].Number()
        };

        /// <summary>Creatures of one kind whose values have the same bits.</summary>
        private sealed class SameStats : IEqualityComparer<Being>
        {
            public bool Equals(Being a, Being b) =>
                a.Compiled == b.Compiled && a.Values.Select(Numbers.Bits).SequenceEqual(b.Values.Select(Numbers.Bits));

            public int GetHashCode(Being being) =>
                being.Values.Aggregate(0, (hash, value) => RandomHash.Mix(hash, value.GetHashCode()));
        }
    }

    /// <summary>
    /// What a creature had before its project was edited: the names of its variables, and the health of which it keeps
    /// its share.
    /// </summary>
    internal sealed class FormerStats
    {
        public readonly Being Being;
        public readonly ICollection<string> Variables;
        public readonly double MaxHealth, Health;

        public FormerStats(Being being, ICollection<string> variables, double maxHealth)
        {
            Being = being;
            Variables = variables;
            MaxHealth = maxHealth;
            Health = being.OwnHealth;
        }
    }
}
