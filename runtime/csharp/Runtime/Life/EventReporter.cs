using System.Collections.Generic;

namespace Deadwood
{
    public enum EventKind
    {
        Spawn,
        Hit,
        Hurt,
        Death,
        Remove,
        Convert,
        Actor,
        Effect,
        Sound,
        Item,
        Experience,
        Wave,
        Send,
        State,
        Log,
        Fault,
        Limit
    }

    /// <summary>Something that happened, for a game to show.</summary>
    public sealed class LifeEvent
    {
        internal LifeEvent(EventKind kind, Being being, string what = "", double amount = 0)
        {
            Kind = kind;
            Being = being;
            What = what;
            Amount = amount;
        }

        public int Tick { get; internal set; }

        public EventKind Kind { get; }

        /// <summary>Whom it is about, if anyone.</summary>
        public Being Being { get; }

        /// <summary>The id of the victim, the killer, an event's receiver, or what a creature became.</summary>
        public int Other { get; internal set; } = Value.None;

        /// <summary>The cause, asset, item, creature, spawn rule, event, state, cap or message.</summary>
        public string What { get; }

        /// <summary>The damage, number or volume.</summary>
        public double Amount { get; }

        public Point At { get; internal set; } = Point.Nowhere;
    }

    /// <summary>Tells the game what happens.</summary>
    internal sealed class EventReporter
    {
        /// <summary>The caps that have been reported in this tick.</summary>
        public readonly HashSet<string> ReportedLimits = new HashSet<string>();

        /// <summary>What a tree has reported, which is kept until it has ended.</summary>
        public readonly Queue<LifeEvent> Held = new Queue<LifeEvent>();

        private readonly Life life;

        public EventReporter(Life life) => this.life = life;

        public void Add(LifeEvent happened)
        {
            happened.Tick = life.TickNumber;
            life.OnEvent(happened);
        }

        /// <summary>Reports the fault, if there is one, of an expression outside any node.</summary>
        public void Fault(Being being, string message)
        {
            if (message != null) Add(new LifeEvent(EventKind.Fault, being, message));
        }

        public void Release()
        {
            while (Held.Count > 0) Add(Held.Dequeue());
        }

        /// <summary>
        /// Reports, once in a tick, one of the limits that keep a run from hanging or filling the memory.
        /// </summary>
        public void ReportLimit(string cap, int amount)
        {
            if (ReportedLimits.Add(cap)) Add(new LifeEvent(EventKind.Limit, null, cap, amount));
        }
    }
}
