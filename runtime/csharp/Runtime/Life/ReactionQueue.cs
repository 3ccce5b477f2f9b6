using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// Runs hits and reactions one at a time. Work that one of them triggers waits until it has ended.
    /// </summary>
    internal sealed class ReactionQueue
    {
        /// <summary>How many have been triggered by others in this tick.</summary>
        public int Chained;

        private readonly Life life;
        private readonly Queue<KeyValuePair<int, Action>> queue = new Queue<KeyValuePair<int, Action>>();
        private int depth = -1;

        public ReactionQueue(Life life) => this.life = life;

        public bool IsBusy => depth >= 0;

        /// <summary>
        /// Does work that runs trees: now, or after the current work. Past a safety limit it is dropped.
        /// </summary>
        public void Post(Being about, Action work)
        {
            int most = SafetyLimit.Reactions.Max + life.Beings.Count;
            if (depth >= SafetyLimit.Chain.Max)
                life.Reporter.ReportLimit(SafetyLimit.Chain, SafetyLimit.Chain.Max, about.Creature);
            else if (depth > 0 && ++Chained > most)
                life.Reporter.ReportLimit(SafetyLimit.Reactions, most, about.Creature);
            else Batch(work);
        }

        /// <summary>As Post, for work that happens at most once in a creature's life, and so needs no limit.</summary>
        public void Batch(Action work)
        {
            life.RequireNotThinking();
            queue.Enqueue(new KeyValuePair<int, Action>(depth + 1, work));
            if (depth >= 0) return;
            try
            {
                while (queue.Count > 0)
                {
                    depth = queue.Peek().Key;
                    queue.Dequeue().Value();
                    life.Flush();
                }
            }
            finally
            {
                depth = -1;
                queue.Clear();
            }
            if (!life.IsTicking) life.Deaths.Sweep();
        }

        /// <summary>
        /// Runs a reaction, from within posted work, and returns what it left in its key damage, if it has one.
        /// </summary>
        public double? Trigger(
            Being being, string trigger, Value? other = null, Value? cause = null, Value? damage = null,
            Value? item = null)
        {
            InstantTree tree = being.Compiled.Reaction(trigger);
            if (tree == null || !being.IsPresent) return null;
            tree.Offer(being.Agent, "other", other);
            tree.Offer(being.Agent, "cause", cause);
            tree.Offer(being.Agent, "damage", damage);
            tree.Offer(being.Agent, "item", item);
            return React(being, tree);
        }

        public double? React(Being being, InstantTree tree)
        {
            life.Runner.Main.React(being.Agent, tree, being.Reactions++);
            double? left = tree.Result(being.Agent, "damage");
            tree.Reset(being.Agent);
            life.Condition.Refresh(being);
            life.Flush();
            return left;
        }

        /// <summary>Has a creature react to an event, if it still lives when its turn comes.</summary>
        public void PostEvent(Being being, InstantTree reaction, Value? value) =>
            life.Order(being, () => Post(being, () =>
            {
                if (!being.IsAlive) return;
                reaction.Offer(being.Agent, "value", value);
                React(being, reaction);
            }));

        /// <summary>
        /// Runs a tree of a projectile or an effect as a creature, from within posted work. It has a new memory each
        /// time, in which it is told of the other creature and of one more key. If the creature has gone, the nodes
        /// that need it fail.
        /// </summary>
        public void RunShared(long self, Program program, string name, long other, string key, Value value)
        {
            InstantTree tree = program.InstantTree(name);
            if (tree == null) return;
            Being being = life.Find(self);
            var agent = new Agent(self, being, program);
            tree.Offer(agent, "other", other);
            tree.Offer(agent, key, value);
            life.Runner.Main.React(agent, tree, being == null ? 0 : being.Reactions++);
            life.Flush();
        }

        /// <summary>Stops a brain, from within posted work.</summary>
        public void Halt(Being being)
        {
            life.Runner.Main.Halt(being.Agent);
            being.Publish();
        }
    }
}
