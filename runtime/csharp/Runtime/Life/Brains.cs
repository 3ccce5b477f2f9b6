using System;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Ticks the creatures' brains, when each is due, and then applies what they have ordered. Reactions, fire and
    /// deaths go on in every tick.
    /// </summary>
    public sealed class Brains : LifeSystem
    {
        /// <summary>These are kept, since each use of a method as a delegate allocates.</summary>
        private readonly Action<Run, int, int> think;
        private readonly Action flush;
        private ThinkingTurns turns = new ThinkingTurns();

        internal Brains(Life life) : base(life, "brains")
        {
            think = Think;
            flush = life.Flush;
        }

        internal bool DefersOrders { get; private set; }

        /// <summary>
        /// Has a creature think once in so many ticks, and walk on in between. Creatures with one interval are spread
        /// evenly over its ticks. Events wait for the creature, which thinks out of turn while two of one name do.
        /// </summary>
        public void ThinkEvery(Being being, int ticks)
        {
            Life.RequireNotThinking();
            turns.Assign(Life.Own(being).Agent, ticks);
        }

        /// <summary>
        /// Stops a creature's thinking and walking. No task is halted, its timers run on, and up to 1,000 events wait.
        /// </summary>
        public void Pause(Being being) => SetPaused(being, true);

        /// <summary>Ends a Pause.</summary>
        public void Resume(Being being) => SetPaused(being, false);

        internal void Tick()
        {
            Life.Table.Order();
            DefersOrders = true;
            try { Life.Runner.Share(Life.Table.Count, think); }
            finally { DefersOrders = false; }
            using (Scratch<Being> stunned = Life.Effects.Stunned())
            using (Scratch<Being> ordering = Scratch<Being>.Take())
            {
                Being[] all = Life.Table.Items;
                for (int i = 0, count = Life.Table.Count; i < count; i++)
                {
                    Being being = all[i];
                    being.Publish();
                    bool hasOrders = being.Orders.Count > 0;
                    if (hasOrders) ordering.Add(being);
                    if (hasOrders || being.Mount != Value.None || Life.Deaths.IsSpent(being)) Life.MarkPending(being);
                }

                // The reactions to events wait until all have been delivered.
                Life.Reactions.Batch(flush);
                foreach (Being being in stunned)
                {
                    foreach (LifeSystem system in Life.Systems) system.Suspended(being, Life.TickLength);
                }
                foreach (Being being in ordering) ApplyOrders(being);
            }
        }

        /// <summary>
        /// Works on each brain between ticks. What a halted branch's onExit orders belongs to no tick, and is dropped.
        /// </summary>
        internal void WithoutOrders(Action<Being> work)
        {
            DefersOrders = true;
            try
            {
                foreach (Being being in Life.Beings)
                {
                    work(being);
                    being.Orders.Clear();
                }
            }
            finally { DefersOrders = false; }
        }

        internal override void AddTo(LifeVocabulary vocabulary) => vocabulary.All.Nodes["setAnimation"] = site =>
        {
            Code flag = site["flag"], on = site["on"];
            return NodeCode.Instant(run =>
            {
                if (!(run.Agent.Owner is Being self)) return false;
                Life.SetAnimation(self, flag(run).Text, on(run).Bool);
                return true;
            });
        };

        internal override void Suspended(Being being, double micros) => being.Agent.DelayTimers(micros);

        internal override object Write() => new JsonObject
        {
            ["turns"] = turns.ToJson(),
            ["all"] = Life.Beings.Select(being => new JsonObject
            {
                ["id"] = being.SavedId,
                ["hasBrain"] = being.HasBrain,
                ["reactions"] = being.Reactions,
                ["brain"] = NamedState.Write(being.Agent.Snapshot())
            })
        };

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            beings.ForAll(section["all"], (saved, being) =>
            {
                being.Agent.Restore(saved["brain"].Snapshot(being.Agent.Program));
                being.HasBrain = saved["hasBrain"].Flag();
                being.Reactions = saved["reactions"].Int(0);
            });
            ThinkingTurns loaded = ThinkingTurns.Read(section["turns"]);
            return () => turns = loaded;
        }

        private static void ApplyOrders(Being being)
        {
            using (Scratch<Action> orders = Scratch<Action>.Take())
            {
                foreach (Action order in being.Orders) orders.Add(order);
                being.Orders.Clear();
                foreach (Action order in orders) order();
            }
        }

        private void SetPaused(Being being, bool isPaused)
        {
            Life.RequireNotThinking();
            Life.Own(being).Agent.SetPaused(isPaused);
        }

        private void Think(Run run, int from, int to)
        {
            Being[] all = Life.Table.Items;
            for (int i = from; i < to; i++) Think(all[i], run);
        }

        private void Think(Being being, Run run)
        {
            being.Reactions = 0;
            being.NotePosition();
            if (being.Effects.Length > 0 && Life.Effects.IsStunned(being)) return;

            // A space takes one step for each order, so a walker that does not think in this tick must still give one.
            if (being.IsAlive && being.HasBrain && being.Compiled.Row.brain.Length > 0)
                run.ThinkIfDue(being.Agent, Life.Game == null);
        }
    }
}
