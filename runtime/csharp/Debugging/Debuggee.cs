using System;
using System.Collections.Generic;

namespace Deadwood.Debugging
{
    /// <summary>What a session needs of the Life or the Population that it debugs.</summary>
    internal abstract class Debuggee
    {
        /// <summary>Takes warnings for the game's log.</summary>
        public Action<string> Warn { get; set; }

        /// <summary>Its session; null for none.</summary>
        public abstract ITickHook Hook { get; set; }

        public abstract Clock Clock { get; }

        /// <summary>How many agents there are.</summary>
        public abstract int Count { get; }

        /// <summary>The agent at an index, in id order.</summary>
        public abstract Agent At(int index);

        /// <summary>Null if there is none.</summary>
        public abstract Agent Find(long id);

        public abstract void Describe(Agent agent, out AgentSummary summary);

        /// <summary>The attributes that its creature has, sorted by name.</summary>
        public virtual IEnumerable<KeyValuePair<string, double>> AttributesOf(Agent agent) =>
            Array.Empty<KeyValuePair<string, double>>();

        /// <summary>Writes a value that fits the key.</summary>
        public virtual void Set(Agent agent, Slot key, Value value) => agent.Memory.Write(key, value);

        /// <summary>
        /// The game moves its walkers itself, so they are told to stop. Each asks again in its next tick.
        /// </summary>
        public virtual void StandStill()
        {
            for (int i = 0; i < Count; i++)
            {
                Agent agent = At(i);
                if (agent.Walk == null) continue;
                agent.Walk.Stop();
                if (agent.Schedule != null) agent.Schedule.MustCoast = true;
            }
        }

        /// <summary>The game's code for each tree that it runs. For a Life, that is one entry with no name.</summary>
        public abstract Dictionary<string, Bindings> BindingsByTree();

        /// <summary>
        /// Runs an edited project from now on. The trees that the game's generated code no longer fits are
        /// interpreted. If the game lacks code for it, this throws and nothing has changed.
        /// </summary>
        public abstract void Load(Bundle edited);

        /// <summary>
        /// Called before each tick. It moves any new agents to the latest edit, and says whether the game has reloaded
        /// by itself since the last call.
        /// </summary>
        public abstract bool FollowReloads();

        /// <summary>See <see cref="ITickHook.BeforeReload"/>.</summary>
        public virtual Program BeforeReload(Program old) => null;

        /// <summary>Its session has ended.</summary>
        public virtual void Release() => Hook = null;
    }

    /// <summary>What the editor lists of an agent.</summary>
    internal struct AgentSummary
    {
        /// <summary>The kind is the name of its creature or, in a population, of its tree.</summary>
        public string Kind, Label;
        public Point Position;

        /// <summary>Infinite if it is not known.</summary>
        public double Health;
    }
}
