using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Squads, and the variables that their members share. A squad is all the living creatures that have its name.
    /// </summary>
    public sealed class Squads : LifeSystem
    {
        private static readonly Comparer<Being> LeaderFirst = Comparer<Being>.Create((a, b) =>
        {
            int byRank = b.Compiled.Row.squadRank.CompareTo(a.Compiled.Row.squadRank);
            return byRank != 0 ? byRank : a.Id.CompareTo(b.Id);
        });

        private static readonly Comparison<string> ByName = string.CompareOrdinal;

        /// <summary>The members of each squad that has any, with the leader first.</summary>
        private readonly Dictionary<string, List<Being>> members = new Dictionary<string, List<Being>>();

        /// <summary>Each squad's shared variables, as they were at the end of the latest tick.</summary>
        private Dictionary<string, SharedValues> values = new Dictionary<string, SharedValues>();

        internal Squads(Life life) : base(life, "squads") { }

        /// <summary>Moves a creature to a squad, whose shared values it takes. Empty text is no squad.</summary>
        public void Join(Being being, string squad)
        {
            if (squad == null) throw new ArgumentNullException(nameof(squad));
            Life.Own(being);
            Life.RequireNotThinking();
            if (!being.IsAlive || squad == being.Squad) return;
            Leave(being);
            being.Squad = squad;
            Entered(being);
            Born(being);
        }

        /// <summary>The name of a creature's squad; empty if it has none.</summary>
        public string Of(Being being) => Life.Own(being).Squad;

        /// <summary>A copy of the list of a squad's members, with the leader first.</summary>
        public IReadOnlyList<Being> Members(string squad) => MembersOf(squad).ToArray();

        internal override void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Change("joinSquad", it => Join(it.Who, it["squad"].Text));
            vocabulary.All.Nodes["tellSquad"] = Tell;
            vocabulary.Property("squad", it => it.Squad);
            vocabulary.WordFunction("leaderOf", (it, run) => LeaderOf(it).Agent.IdWord);
            vocabulary.WordFunction("squadSize", (it, run) => it.Squad.Length == 0 ? 1 : MembersOf(it.Squad).Count);
            vocabulary.WordFunction("squadIndex", (it, run) => IndexOf(it));
        }

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Follow || (members.Count == 0 && values.Count == 0)) return;
            using (Scratch<string> names = Scratch<string>.Take())
            {
                foreach (KeyValuePair<string, SharedValues> squad in values)
                {
                    if (!members.ContainsKey(squad.Key)) names.Add(squad.Key);
                }
                foreach (string empty in names) values.Remove(empty);
                names.Clear();
                foreach (KeyValuePair<string, List<Being>> squad in members)
                {
                    if (HasNews(squad.Key, squad.Value)) names.Add(squad.Key);
                }
                names.Sort(ByName);
                foreach (string name in names)
                {
                    if (members.TryGetValue(name, out List<Being> squad)) Share(name, squad);
                }
            }
        }

        internal override void Reloaded()
        {
            members.Clear();
            foreach (Being being in Life.Beings) Entered(being);
        }

        internal override void Entered(Being being)
        {
            if (!being.IsAlive || being.Squad.Length == 0) return;
            if (!members.TryGetValue(being.Squad, out List<Being> squad))
                members[being.Squad] = squad = new List<Being>();
            squad.Insert(~squad.BinarySearch(being, LeaderFirst), being);
        }

        internal override void Born(Being being)
        {
            if (being.Squad.Length == 0) return;
            if (!values.TryGetValue(being.Squad, out SharedValues shared))
                values[being.Squad] = shared = new SharedValues();
            Take(being, shared);

            // The squad must know a variable's first value, to tell who changes it in the first tick.
            foreach (string name in being.Compiled.SharedVariables)
            {
                if (!shared.ContainsKey(name)) shared[name] = ValueOf(being, name);
            }
        }

        internal override void Died(Being being) => Leave(being);

        internal override void Removed(Being being, bool wasAlive)
        {
            if (!wasAlive) return;
            Leave(being);
            PassOn(being);
        }

        /// <summary>
        /// Shares at once what a creature that has just died or been removed wrote last, since it is no member at the
        /// end of the tick.
        /// </summary>
        internal void PassOn(Being former)
        {
            if (members.ContainsKey(former.Squad)) Share(former.Squad, new List<Being> { former });
        }

        /// <summary>One that is in its kind's squad is left out, and so follows an edit of that.</summary>
        internal override object Write()
        {
            JsonObject[] all = Life.Beings
                .Where(being => being.Squad != being.Compiled.Row.squad)
                .Select(being => new JsonObject { ["id"] = being.SavedId, ["squad"] = being.Squad })
                .ToArray();
            JsonObject[] shared = values.OrderBy(squad => squad.Key, StringComparer.Ordinal)
                .SelectMany(squad => squad.Value.Select(variable => new JsonObject
                {
                    ["squad"] = squad.Key,
                    ["variable"] = variable.Key,
                    ["value"] = Life.Content.Bindings.Values.Encode(variable.Value.Type, variable.Value.Value)
                }))
                .ToArray();
            return all.Length == 0 && shared.Length == 0 ? null : new JsonObject { ["all"] = all, ["shared"] = shared };
        }

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            var loaded = new Dictionary<string, SharedValues>();
            if (section.IsPresent)
            {
                beings.ForSome(section["all"], (saved, being) => being.Squad = saved["squad"].Text());
                foreach (Saved saved in section["shared"].Items()) ReadShared(saved, loaded);
            }
            return () =>
            {
                members.Clear();
                values = loaded;
            };
        }

        /// <summary>A value that no longer fits its variable is left out, and taken from the members again.</summary>
        private void ReadShared(Saved saved, Dictionary<string, SharedValues> loaded)
        {
            string squad = saved["squad"].Text(), variable = saved["variable"].Text();
            if (!Life.Content.Variables.TryGetValue(variable, out DataType type)) return;
            if ((type.Item ?? type).Kind == TypeKind.Declared) return;
            Value? value = saved["value"].IfOfType(type, Life.Content.Bindings.Values);
            if (value == null) return;
            if (!loaded.ContainsKey(squad)) loaded[squad] = new SharedValues();
            loaded[squad][variable] = new TypedValue(type, value.Value);
        }

        private IReadOnlyList<Being> MembersOf(string squad) =>
            members.TryGetValue(squad, out List<Being> all) ? all : (IReadOnlyList<Being>)Array.Empty<Being>();

        private Being LeaderOf(Being being) => members.TryGetValue(being.Squad, out List<Being> all) ? all[0] : being;

        private int IndexOf(Being being) => members.TryGetValue(being.Squad, out List<Being> all)
            ? Math.Max(0, all.BinarySearch(being, LeaderFirst))
            : 0;

        private static Message WhyNobodyHears(string squad) => squad.Length == 0
            ? new Message("It is in no squad")
            : new Message("No other member of the squad `{0}` is alive", squad);

        private NodeCode Tell(Site site)
        {
            string name = site.Constant("event").Text;
            Code value = site["value"];
            return NodeCode.Instant(run =>
            {
                Value? carried = value?.Invoke(run);
                bool isSent = false;
                string squad = run.Agent.Owner is Being self ? self.Squad : "";
                foreach (Being member in MembersOf(squad))
                {
                    if (member.Id == run.Agent.Id) continue;
                    run.Send(site.Compiled.Info, member.Id, name, carried);
                    isSent = true;
                }
                if (!isSent && run.IsWatched) run.Note(site.Compiled, WhyNobodyHears(squad));
                return isSent;
            });
        }

        /// <summary>Whether any member has a value that the squad does not. In most ticks none has.</summary>
        private bool HasNews(string squad, List<Being> writers)
        {
            values.TryGetValue(squad, out SharedValues shared);
            foreach (Being being in writers)
            {
                foreach (string name in being.Compiled.SharedVariables)
                {
                    if (shared == null || !shared.TryGetValue(name, out TypedValue old)) return true;
                    if (old.DiffersFrom(ValueOf(being, name))) return true;
                }
            }
            return false;
        }

        /// <summary>
        /// Of the writers that have changed a variable, the last in the squad's order wins. A variable that is new to
        /// the squad comes from the first.
        /// </summary>
        private void Share(string squad, List<Being> writers)
        {
            SharedValues before = values.TryGetValue(squad, out SharedValues known) ? known : new SharedValues();
            var changed = new SharedValues();
            foreach (Being being in writers)
            {
                foreach (string name in being.Compiled.SharedVariables)
                {
                    TypedValue own = ValueOf(being, name);
                    bool isNews = before.TryGetValue(name, out TypedValue old)
                        ? old.DiffersFrom(own)
                        : !changed.ContainsKey(name);
                    if (isNews) changed[name] = own;
                }
            }
            if (changed.Count == 0) return;
            foreach (KeyValuePair<string, TypedValue> variable in changed) before[variable.Key] = variable.Value;
            values[squad] = before;
            foreach (Being being in MembersOf(squad).ToArray()) Take(being, changed);
        }

        private static TypedValue ValueOf(Being being, string variable)
        {
            Slot key = being.Compiled.Variables[variable];
            return new TypedValue(key.Type, being.Agent.Memory.Read(key));
        }

        private void Take(Being being, SharedValues shared)
        {
            foreach (string name in being.Compiled.SharedVariables)
            {
                if (shared.TryGetValue(name, out TypedValue value) && value.Fits(being.Compiled.Variables[name].Type))
                    Life.Condition.Set(being, name, value.Value);
            }
        }

        private void Leave(Being being)
        {
            if (!members.TryGetValue(being.Squad, out List<Being> squad)) return;
            if (!squad.Remove(being) || squad.Count > 0) return;
            members.Remove(being.Squad);
            values.Remove(being.Squad);
        }

        /// <summary>A value with the type that its variable had, which an edit may have changed since.</summary>
        private struct TypedValue
        {
            public readonly DataType Type;
            public readonly Value Value;

            public TypedValue(DataType type, Value value)
            {
                Type = type;
                Value = value;
            }

            public bool DiffersFrom(TypedValue own) => !Fits(own.Type) || !Value.Identical(Value, own.Value);

            public bool Fits(DataType other) =>
                other == Type || (other.Kind == Type.Kind && other.Item?.Kind == Type.Item?.Kind && other.Fits(Value));
        }

        /// <summary>One squad's values, by the names of their variables.</summary>
        private sealed class SharedValues : SortedList<string, TypedValue>
        {
            public SharedValues() : base(StringComparer.Ordinal) { }
        }
    }
}
