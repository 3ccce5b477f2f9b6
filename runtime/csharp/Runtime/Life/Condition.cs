using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Changes, saves and loads creatures' variables, modifiers and equipment. Attributes are recomputed at once.
    /// </summary>
    public sealed class Condition : LifeSystem
    {
        /// <summary>How often values that depend on one another are recomputed, if they keep changing.</summary>
        private const int MaxPasses = 4;

        private static readonly string[] WholeStorages = { "byte", "short", "int", "long" };

        internal Condition(Life life) : base(life, "stats") { }

        public void Set(Being being, string variable, Value value)
        {
            Life.Own(being).Agent.Write(Bundle.Named(being.Compiled.Variables, variable, "variable"), value, variable);
            Refresh(being);
        }

        /// <summary>
        /// Adds a modifier. One of the same name is replaced or, if stacked, has its amount added to the new one's.
        /// </summary>
        public void AddModifier(Being being, string name, string attribute, string operation, double amount, bool stack)
        {
            SavedStats.RequireOperation(operation);
            if (double.IsNaN(amount)) throw new ArgumentException("A modifier's amount cannot be NaN.");
            Modifier old = Life.Own(being).Modifiers.Find(each => each.name == name && each.attribute == attribute);
            Life.ModifierTimers.Cancel(being.Id, name, attribute);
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
            Life.Own(being).Modifiers.RemoveAll(each => each.name == name && each.attribute == attribute);
            Life.ModifierTimers.Cancel(being.Id, name, attribute);
            Update(being);
        }

        /// <summary>Puts an item in a slot or, given null, empties it.</summary>
        public void Equip(Being being, int slot, Gear gear)
        {
            Life.Own(being).Equipped[slot] = gear;
            Update(being);
        }

        /// <summary>The variables that the creature's file says are saved, under their keys.</summary>
        public Dictionary<string, Value> Save(Being being) => Life.Own(being).Compiled.Saved
            .Where(each => each.When(FrameOf(being)).Bool)
            .ToDictionary(each => each.Row.name, each => Stored(being.Agent.Memory.Read(each.Key), each.Row.@as));

        /// <summary>Reads what Save wrote. A variable whose key is absent stays as it is.</summary>
        public void Load(Being being, IReadOnlyDictionary<string, Value> saved)
        {
            var values = new Dictionary<Slot, Value>();
            foreach (SavedKey each in Life.Own(being).Compiled.Saved)
            {
                string name = new[] { each.Row.name }.Concat(each.Row.alsoRead).FirstOrDefault(saved.ContainsKey);
                if (name != null)
                    values[each.Key] = being.Agent.Program.Values.Require(saved[name], each.Key.Type, name);
            }
            foreach (KeyValuePair<Slot, Value> value in values) being.Agent.Memory.Write(value.Key, value.Value);
            Refresh(being);
        }

        /// <summary>
        /// Publishes its variables to other creatures, and recomputes its attributes if their inputs have changed.
        /// </summary>
        public void Refresh(Being being)
        {
            Life.Own(being).Publish();
            if (IsStale(being)) Update(being);
        }

        private bool IsStale(Being being)
        {
            StatsCalculator stats = being.Compiled.Stats;
            if (stats.Inputs.AreAsNoted(being)) return false;
            if (stats.HasChanged(FrameOf(being), being.Values)) return true;
            stats.Inputs.Note(being);
            return false;
        }

        internal override void AddTo(LifeVocabulary vocabulary) => new StatsVerbs(Life).AddTo(vocabulary);

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.CleanUp) return;
            using (Scratch<Being> stale = Life.Table.FindAll(being => being.Life.Condition.IsStale(being)))
            {
                foreach (Being being in stale) Refresh(being);
            }
        }

        internal override object Write() => SavedStats.Write(Life);

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            SavedStats.Read(section, beings, Life.Content);
            return null;
        }

        /// <summary>Computes creatures' values again after an edit. Each keeps its share of health.</summary>
        internal void FollowEdit(List<FormerStats> edited)
        {
            foreach (FormerStats former in edited) former.Being.Publish();
            foreach (FormerStats former in edited)
            {
                Start(former.Being, former.Variables);
                double most = former.Being.MaxHealth;
                bool isSame = former.MaxHealth == most || former.MaxHealth <= 0;
                former.Being.OwnHealth = isSame ? former.Health : former.Health / former.MaxHealth * most;
            }
        }

        /// <summary>Computes its attributes, and the first values of the variables that it does not yet have.</summary>
        internal void Start(Being being, ICollection<string> has)
        {
            KeyValuePair<string, Code>[] starts = Array.FindAll(being.Compiled.Starts, each => !has.Contains(each.Key));
            Compute(being);
            string fault = null;
            // They may depend on one another in any order, and each pass settles at least one more.
            for (int pass = 0; pass < starts.Length; pass++)
            {
                foreach (KeyValuePair<string, Code> start in starts)
                    being.Agent.Memory.Write(being.Compiled.Variables[start.Key], start.Value(FrameOf(being)));
                fault = Life.TakeFault();
                Compute(being);
            }
            Life.Reporter.Fault(being, fault);
        }

        /// <summary>
        /// Random values in attributes are fixed at spawn, so they use the random numbers of that tick.
        /// </summary>
        internal Run FrameOf(Being being) => Life.FrameOf(being.Agent, 0, being.BirthTick);

        internal void Update(Being being) => Life.Reporter.Fault(being, Compute(being));

        /// <summary>
        /// Returns the fault of the last pass, if any. Earlier passes read values that may still change.
        /// </summary>
        private string Compute(Being being)
        {
            being.Publish();
            IEnumerable<Modifier> acquired = being.Equipped
                .Where((gear, slot) => gear != null && Life.Items.TryGetValue(gear.Item, out ItemRow item)
                    && item.slot == Gear.Slots[slot])
                .SelectMany(gear => Life.Items[gear.Item].modifiers)
                .Concat(being.Modifiers);
            if (being.Effects.Length > 0) acquired = acquired.Concat(Life.Effects.ModifiersOf(being));
            for (int pass = 0; pass < MaxPasses; pass++)
            {
                Life.TakeFault();
                double[] before = being.Values;
                being.Values = being.Compiled.Stats.Compute(FrameOf(being), acquired, before);
                if (being.Values == before) break;
            }
            being.OwnHealth = Math.Max(0, Math.Min(being.OwnHealth, being.MaxHealth));
            if (Life.Deaths.IsSpent(being)) Life.MarkPending(being);
            return Life.TakeFault();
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
    }
}
