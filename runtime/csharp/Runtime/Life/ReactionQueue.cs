using System;
using System.Collections.Generic;
using Deadwood.Internal;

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

        /// <summary>
        /// Does work that runs trees: now, or after the current work. Past a safety limit it is dropped.
        /// </summary>
        public void Post(Action work)
        {
            int most = SafetyLimit.Reactions.Max + life.Beings.Count;
            if (depth >= SafetyLimit.Chain.Max) life.Reporter.ReportLimit(SafetyLimit.Chain, SafetyLimit.Chain.Max);
            else if (depth > 0 && ++Chained > most) life.Reporter.ReportLimit(SafetyLimit.Reactions, most);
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
            InstantTreeRow tree = being.Compiled.Reaction(trigger);
            if (tree == null || !being.IsPresent) return null;
            SetIfDeclared(being, tree, "other", other);
            SetIfDeclared(being, tree, "cause", cause);
            SetIfDeclared(being, tree, "damage", damage);
            SetIfDeclared(being, tree, "item", item);
            return React(being, tree);
        }

        public double? React(Being being, InstantTreeRow tree)
        {
            Agent agent = being.Agent;
            life.Run.Load(agent).TickRound(agent.Program.NodeAt(tree.root), being.Reactions++);
            int damage = NamedIndex.Find(tree.keys, "damage");
            double? left = damage < 0 ? (double?)null : agent.Keys[damage].Number;
            foreach (NamedIndex key in tree.keys) agent.Keys[key.index] = agent.Program.Starts[key.index];
            life.Condition.Refresh(being);
            life.Flush();
            return left;
        }

        /// <summary>Stops a brain, from within posted work.</summary>
        public void Halt(Being being)
        {
            life.Run.Halt(being.Agent);
            being.Publish();
        }

        private static void SetIfDeclared(Being being, InstantTreeRow tree, string name, Value? value)
        {
            int key = NamedIndex.Find(tree.keys, name);
            if (key >= 0 && value.HasValue) being.Agent.Keys[key] = value.Value;
        }
    }
}
