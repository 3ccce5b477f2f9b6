using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// Changes, saves and loads creatures' variables, modifiers and equipment. Attributes are recomputed at once.
    /// </summary>
    public sealed class Condition
    {
        /// <summary>How often values that depend on one another are recomputed, if they keep changing.</summary>
        private const int MaxPasses = 4;

        private static readonly string[] WholeStorages = { "byte", "short", "int", "long" };

        private readonly Life life;

        internal Condition(Life life) => this.life = life;

        public void Set(Being being, string variable, Value value)
        {
            being.Agent.Write(Bundle.Named(being.Compiled.Variables, variable, "variable"), value, variable);
            Refresh(being);
        }

        /// <summary>
        /// Adds a modifier. One of the same name is replaced or, if stacked, has its amount added to the new one's.
        /// </summary>
        public void AddModifier(Being being, string name, string attribute, string operation, double amount, bool stack)
        {
            Modifier old = being.Modifiers.Find(each => each.name == name && each.attribute == attribute);
            being.Modifiers.Remove(old);
            being.Modifiers.Add(new Modifier
            {
                name = name,
                attribute = attribute,
                operation = operation,
                amount = (stack && old != null ? old.amount : 0) + amount
            });
            Update(being);
        }

        public void RemoveModifier(Being being, string name, string attribute)
        {
            being.Modifiers.RemoveAll(each => each.name == name && each.attribute == attribute);
            Update(being);
        }

        /// <summary>Puts an item in a slot or, given null, empties it.</summary>
        public void Equip(Being being, int slot, Gear gear)
        {
            being.Equipped[slot] = gear;
            Update(being);
        }

        /// <summary>The variables that the creature's file says are saved, under their keys.</summary>
        public Dictionary<string, Value> Save(Being being) => being.Compiled.Saved
            .Where(each => each.When(FrameOf(being)).Bool)
            .ToDictionary(each => each.Row.name, each => Stored(being.Agent.Memory.Read(each.Key), each.Row.@as));

        /// <summary>Reads what Save wrote. A variable whose key is absent stays as it is.</summary>
        public void Load(Being being, IReadOnlyDictionary<string, Value> saved)
        {
            foreach (SavedKey each in being.Compiled.Saved)
            {
                string name = new[] { each.Row.name }.Concat(each.Row.alsoRead).FirstOrDefault(saved.ContainsKey);
                if (name != null) being.Agent.Write(each.Key, saved[name], name);
            }
            Refresh(being);
        }

        /// <summary>
        /// Publishes its variables to other creatures, and recomputes its attributes if their inputs have changed.
        /// </summary>
        public void Refresh(Being being)
        {
            being.Publish();
            if (IsStale(being)) Update(being);
        }

        internal bool IsStale(Being being) => being.Compiled.Stats.HasChanged(FrameOf(being), being.Values);

        /// <summary>Computes the first values of its variables and attributes.</summary>
        internal void Start(Being being)
        {
            KeyValuePair<Slot, Code>[] starts = being.Compiled.Starts;
            Compute(being);
            string fault = null;
            // They may depend on one another in any order, and each pass settles at least one more.
            for (int pass = 0; pass < starts.Length; pass++)
            {
                foreach (KeyValuePair<Slot, Code> start in starts)
                    being.Agent.Memory.Write(start.Key, start.Value(FrameOf(being)));
                fault = life.TakeFault();
                Compute(being);
            }
            life.Reporter.Fault(being, fault);
        }

        internal void Update(Being being) => life.Reporter.Fault(being, Compute(being));

        /// <summary>
        /// Returns the fault of the last pass, if any. Earlier passes read values that may still change.
        /// </summary>
        private string Compute(Being being)
        {
            being.Publish();
            IEnumerable<Modifier> acquired = being.Equipped
                .Where((gear, slot) => gear != null && life.Items[gear.Item].slot == Gear.Slots[slot])
                .SelectMany(gear => life.Items[gear.Item].modifiers)
                .Concat(being.Modifiers);
            for (int pass = 0; pass < MaxPasses; pass++)
            {
                life.TakeFault();
                double[] before = being.Values;
                being.Values = being.Compiled.Stats.Compute(FrameOf(being), acquired, before);
                if (being.Values == before) break;
            }
            being.Health = Math.Max(0, Math.Min(being.Health, being.Attribute("maxHealth")));
            return life.TakeFault();
        }

        /// <summary>Rounds a number to fit its storage type.</summary>
        private static Value Stored(Value value, string storage)
        {
            if (value.Boxed is Value[] items) return Array.ConvertAll(items, item => Stored(item, storage));
            if (!(value.Boxed is double)) return value;
            double finite = Numbers.Limit(value.Number, double.MinValue, double.MaxValue);
            int size = Array.IndexOf(WholeStorages, storage);
            double most = size < 0 ? 0 : 2.0 * (1L << ((8 << size) - 2));
            return size < 0 ? finite : Numbers.Limit(Math.Floor(finite + 0.5), -most, most - 1);
        }

        /// <summary>
        /// Random values in attributes are fixed at spawn, so they use the random numbers of that tick.
        /// </summary>
        private Run FrameOf(Being being) => life.FrameOf(being.Agent, 0, being.BirthTick);
    }
}
