using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Removes the modifiers that were added for a while, when their time is up.</summary>
    internal sealed class ModifierTimers : LifeSystem
    {
        /// <summary>In the order in which they were started.</summary>
        private readonly LinkedList<Timer> timers = new LinkedList<Timer>();

        /// <summary>The same, by the creature's id, the modifier's name and its attribute.</summary>
        private readonly Dictionary<Tuple<long, string, string>, LinkedListNode<Timer>> byModifier =
            new Dictionary<Tuple<long, string, string>, LinkedListNode<Timer>>();

        public ModifierTimers(Life life) : base(life, "modifierTimers") { }

        /// <summary>Has a modifier that has just been added end after so many seconds.</summary>
        public void Start(Being being, string name, string attribute, double seconds)
        {
            double until = Life.Now + Numbers.Micros(seconds);
            Add(new Timer { Id = being.Id, Name = name, Attribute = attribute, Until = until });
        }

        public void Cancel(long id, string name, string attribute)
        {
            Tuple<long, string, string> key = Tuple.Create(id, name, attribute);
            if (!byModifier.TryGetValue(key, out LinkedListNode<Timer> timer)) return;
            byModifier.Remove(key);
            timers.Remove(timer);
        }

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Effects || timers.Count == 0) return;
            foreach (Timer timer in timers.Where(each => each.Until <= Life.Now).ToArray())
            {
                Cancel(timer.Id, timer.Name, timer.Attribute);
                if (Life.Find(timer.Id) is Being being)
                    Life.Condition.RemoveModifier(being, timer.Name, timer.Attribute);
            }
        }

        internal override void Removed(Being being, bool wasAlive)
        {
            foreach (Modifier modifier in being.Modifiers) Cancel(being.Id, modifier.name, modifier.attribute);
        }

        internal override object Write() => UnlessEmpty(timers.Select(timer => new JsonObject
        {
            ["id"] = EntityIds.ToJson(timer.Id),
            ["name"] = timer.Name,
            ["attribute"] = timer.Attribute,
            ["until"] = timer.Until
        }));

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            Timer[] loaded = section.ListIfPresent(saved => new Timer
            {
                Id = saved["id"].Id(),
                Name = saved["name"].Text(),
                Attribute = saved["attribute"].Text(),
                Until = saved["until"].Whole()
            });
            return () =>
            {
                timers.Clear();
                byModifier.Clear();
                Array.ForEach(loaded, Add);
            };
        }

        private void Add(Timer timer)
        {
            Cancel(timer.Id, timer.Name, timer.Attribute);
            byModifier[Tuple.Create(timer.Id, timer.Name, timer.Attribute)] = timers.AddLast(timer);
        }

        /// <summary>When one modifier of one creature ends, in microseconds.</summary>
        private sealed class Timer
        {
            public long Id;
            public string Name, Attribute;
            public double Until;
        }
    }
}
