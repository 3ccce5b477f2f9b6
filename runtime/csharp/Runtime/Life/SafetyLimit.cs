namespace Deadwood
{
    /// <summary>
    /// A limit that keeps a run from hanging or filling the memory. Reaching one is an event, and the run goes on.
    /// </summary>
    internal sealed class SafetyLimit
    {
        /// <summary>How many creatures there may be, unless the game sets another number.</summary>
        public static readonly SafetyLimit Population = new SafetyLimit("POPULATION", 5000);

        /// <summary>How many deaths in a row may each spawn the next creature.</summary>
        public static readonly SafetyLimit Generations = new SafetyLimit("GENERATIONS", 10);

        /// <summary>How many reactions and hits in a row may each trigger the next.</summary>
        public static readonly SafetyLimit Chain = new SafetyLimit("CHAIN", 64);

        /// <summary>How many reactions others may trigger in one tick, beyond one for each creature.</summary>
        public static readonly SafetyLimit Reactions = new SafetyLimit("REACTIONS", 20000);

        /// <summary>How many items, actors, effects and sounds may exist or be queued.</summary>
        public static readonly SafetyLimit Props = new SafetyLimit("PROPS", 100000);

        /// <summary>How many projectiles may be in flight.</summary>
        public static readonly SafetyLimit Projectiles = new SafetyLimit("PROJECTILES", 100000);

        private SafetyLimit(string name, int max)
        {
            Name = name;
            Max = max;
        }

        public string Name { get; }

        public int Max { get; }
    }
}
