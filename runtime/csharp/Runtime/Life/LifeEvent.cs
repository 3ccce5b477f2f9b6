using System;

namespace Deadwood
{
    /// <summary>What a <see cref="LifeEvent"/> reports.</summary>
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
        Limit,

        /// <summary>The creature's senses noticed another.</summary>
        Notice,

        /// <summary>It forgot one that it had noticed.</summary>
        Lose,
        Noise,

        /// <summary>Its wind-up ended, and its attack landed.</summary>
        Strike,
        Shoot,

        /// <summary>A projectile of its stopped: in a body, at a wall or at the end of its life span.</summary>
        Impact,

        /// <summary>It got a status effect, or another dose of it.</summary>
        Apply,

        /// <summary>A status effect on it ended.</summary>
        Expire
    }

    /// <summary>
    /// Something that happened, for a game to show. Each kind has its own facts, such as Damage; one that the kind
    /// lacks is null, 0 or Value.None. Other, What and Amount repeat those facts in one shape, for code that treats all
    /// kinds alike, such as a log.
    /// </summary>
    public sealed class LifeEvent
    {
        internal LifeEvent(EventKind kind, Being being, string what = "", double amount = 0)
        {
            Kind = kind;
            Being = being;
            Entity = being?.Id ?? Value.None;
            Creature = being?.Creature ?? "";
            What = what;
            Amount = amount;
        }

        public int Tick { get; internal set; }

        public EventKind Kind { get; }

        /// <summary>
        /// The creature that it is about; null if there is none, or if it had left before the game was saved.
        /// </summary>
        public Being Being { get; }

        /// <summary>The id of that creature, or Value.None.</summary>
        public long Entity { get; internal set; }

        /// <summary>The name of its kind; empty if there is none.</summary>
        public string Creature { get; internal set; }

        /// <summary>For Actor, Effect, Sound, Item, Experience and Noise: what appeared.</summary>
        public Prop Prop { get; internal set; }

        /// <summary>For Shoot and Impact: the projectile, which goes on changing while it flies.</summary>
        public Projectile Projectile { get; internal set; }

        /// <summary>For Strike: the attack that landed.</summary>
        public Strike Strike { get; internal set; }

        /// <summary>For Apply and Expire: the status effect, as it then was.</summary>
        public ActiveEffect StatusEffect { get; internal set; }

        /// <summary>The target or the killer; otherwise Value.None.</summary>
        public long Other { get; internal set; } = Value.None;

        /// <summary>The event's one text; otherwise empty.</summary>
        public string What { get; }

        /// <summary>The damage, count, volume, range, stacks or wave; otherwise 0.</summary>
        public double Amount { get; }

        /// <summary>For Spawn, Shoot, Impact and those that have a Prop: where it happened.</summary>
        public Point At { get; internal set; } = Point.Nowhere;

        /// <summary>
        /// For Hit, Convert and Send: the id of the victim, the new creature or the receiver. For Notice and Lose: of
        /// whoever was sensed. For Shoot and Impact: of whoever it is aimed at or has stopped in, or Value.None.
        /// </summary>
        public long Target => Kind == EventKind.Death ? Value.None : Other;

        /// <summary>For Death: the id of the killer, or Value.None.</summary>
        public long Killer => Kind == EventKind.Death ? Other : Value.None;

        /// <summary>For Hit and Hurt: the health that was lost.</summary>
        public double Damage => Is(EventKind.Hit, EventKind.Hurt) ? Amount : 0;

        /// <summary>For Hit, Hurt and Death: such as attack or fire.</summary>
        public string Cause => Is(EventKind.Hit, EventKind.Hurt, EventKind.Death) ? What : null;

        /// <summary>For Convert: the kind of creature that it became.</summary>
        public string NewCreature => Kind == EventKind.Convert ? What : null;

        /// <summary>For Actor, Effect and Sound: the game's name for what to show or play.</summary>
        public string Asset => Is(EventKind.Actor, EventKind.Effect, EventKind.Sound) ? What : null;

        /// <summary>For Item: the item that was dropped.</summary>
        public string Item => Kind == EventKind.Item ? What : null;

        /// <summary>For Actor, Effect, Item, Experience and Limit: how many. For Strike: how many it hit.</summary>
        public double Count =>
            Is(EventKind.Actor, EventKind.Effect, EventKind.Item)
            || Is(EventKind.Experience, EventKind.Limit, EventKind.Strike)
                ? Amount
                : 0;

        /// <summary>For Notice and Lose: sight, hearing, damage or ally.</summary>
        public string Sense => Is(EventKind.Notice, EventKind.Lose) ? What : null;

        /// <summary>For Noise: how far it can be heard, in metres.</summary>
        public double Range => Kind == EventKind.Noise ? Amount : 0;

        /// <summary>For Sound: how loud it is.</summary>
        public double Volume => Kind == EventKind.Sound ? Amount : 0;

        /// <summary>For Wave: the spawn rule.</summary>
        public string Rule => Kind == EventKind.Wave ? What : null;

        /// <summary>For Wave: its number, from 1.</summary>
        public int Wave => Kind == EventKind.Wave ? (int)Amount : 0;

        /// <summary>For Send: the event that was sent.</summary>
        public string EventName => Kind == EventKind.Send ? What : null;

        /// <summary>For State: the state's label or, if it has none, its id.</summary>
        public string State => Kind == EventKind.State ? What : null;

        /// <summary>For Log and Fault: the text.</summary>
        public string Message => Is(EventKind.Log, EventKind.Fault) ? What : null;

        /// <summary>For Limit: POPULATION, GENERATIONS, CHAIN, REACTIONS, PROPS or PROJECTILES.</summary>
        public string Limit => Kind == EventKind.Limit ? What : null;

        /* Only a debug session reads these three. */

        /// <summary>For Send, State, Log and a node's Fault: the node.</summary>
        internal NodeInfo Node { get; set; }

        /// <summary>For Hit and Hurt: the health that is left.</summary>
        internal double Health { get; set; }

        /// <summary>For Send: the text of its value, if any. For Limit: the kind of creature that reached it.</summary>
        internal string Detail { get; set; }

        private bool Is(EventKind a, EventKind b) => Kind == a || Kind == b;

        private bool Is(EventKind a, EventKind b, EventKind c) => Is(a, b) || Kind == c;
    }
}
