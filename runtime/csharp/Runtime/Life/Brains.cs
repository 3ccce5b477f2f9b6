using System;
using System.Collections.Generic;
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
        private ThinkingTurns turns = new ThinkingTurns();

        internal Brains(Life life) : base(life, "brains") { }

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
            Being[] all = Life.Table.Items;
            DefersOrders = true;
            try
            {
                Life.Runner.Share(Life.Beings.Count, (run, from, to) =>
                {
                    for (int i = from; i < to; i++) Think(all[i], run);
                });
            }
            finally { DefersOrders = false; }
            List<Being> stunned = Life.Effects.Stunned();
            for (int i = 0; i < Life.Beings.Count; i++)
            {
                all[i].Publish();
                if (all[i].Mount != Value.None || Life.Deaths.IsSpent(all[i])) Life.MarkPending(all[i]);
            }
            List<Being> ordering = Life.Table.FindAll(being => being.Orders.Count > 0);
            ordering.ForEach(Life.MarkPending);

            // The reactions to events wait until all have been delivered.
            Life.Reactions.Batch(Life.Flush);
            foreach (Being being in stunned)
            {
                foreach (LifeSystem system in Life.Systems) system.Suspended(being, Life.TickLength);
            }
            foreach (Being being in ordering)
            {
                Action[] orders = being.Orders.ToArray();
                being.Orders.Clear();
                foreach (Action order in orders) order();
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

        private void SetPaused(Being being, bool isPaused)
        {
            Life.RequireNotThinking();
            Life.Own(being).Agent.SetPaused(isPaused);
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
