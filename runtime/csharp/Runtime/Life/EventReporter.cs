using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>Passes each LifeEvent to the game.</summary>
    internal sealed class EventReporter
    {
        /// <summary>The limits that have been reported in this tick.</summary>
        public readonly HashSet<SafetyLimit> ReportedLimits = new HashSet<SafetyLimit>();

        /// <summary>
        /// Events from a running tree, kept until Release so that the game's listener never runs inside a tree.
        /// </summary>
        private readonly Queue<LifeEvent> held = new Queue<LifeEvent>();

        private readonly Life life;

        public EventReporter(Life life) => this.life = life;

        public void Add(LifeEvent happened)
        {
            happened.Tick = life.TickNumber;
            life.Hook?.Happened(happened);
            life.OnEvent(happened);
        }

        /// <summary>Reports the fault, if there is one, of an expression outside any node.</summary>
        public void Fault(Being being, string message)
        {
            if (message != null) Add(new LifeEvent(EventKind.Fault, being, message));
        }

        /// <summary>Keeps an event from an agent's running tree until Release.</summary>
        public LifeEvent Hold(EventKind kind, Agent agent, NodeInfo node, string what)
        {
            var happened = new LifeEvent(kind, life.Find(agent.Id), what) { Node = node };
            held.Enqueue(happened);
            return happened;
        }

        public void Release()
        {
            while (held.Count > 0) Add(held.Dequeue());
        }

        /// <summary>Reports that a limit was reached by a kind of creature, at most once a tick.</summary>
        public void ReportLimit(SafetyLimit limit, int count, string creature)
        {
            if (ReportedLimits.Add(limit))
                Add(new LifeEvent(EventKind.Limit, null, limit.Name, count) { Detail = creature });
        }
    }
}
