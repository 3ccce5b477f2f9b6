using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood.Internal
{
    /// <summary>
    /// One part of a Life, with its phases of a tick, its state, its section of a save and its nodes. Adding one edits
    /// no other: Life lists it. It is public only because some systems are.
    /// </summary>
    public abstract class LifeSystem
    {
        internal readonly Life Life;

        internal LifeSystem(Life life, string section)
        {
            Life = life;
            Section = section;
        }

        internal string Section { get; }

        /// <summary>Adds the nodes, properties and functions by which trees use it.</summary>
        internal virtual void AddTo(LifeVocabulary vocabulary) { }

        /// <summary>A tick has begun, and no tree has ticked yet.</summary>
        internal virtual void StartTick() { }

        internal virtual void Run(TickPhase phase) { }

        /// <summary>The project has been edited, and each creature is now of its new kind.</summary>
        internal virtual void Reloaded() { }

        /// <summary>A creature has appeared, or has been loaded.</summary>
        internal virtual void Entered(Being being) { }

        /// <summary>A new creature's variables have their first values. None of its trees has run.</summary>
        internal virtual void Born(Being being) { }

        /// <summary>A creature has lost health to another. Its reactions have not yet run.</summary>
        internal virtual void Damaged(Being victim, Being attacker) { }

        /// <summary>A stunned creature's brain has missed a tick of this many microseconds.</summary>
        internal virtual void Suspended(Being being, double micros) { }

        /// <summary>A creature has died. Its reactions have not yet run.</summary>
        internal virtual void Died(Being being) { }

        /// <summary>A creature has been removed, and will leave by the end of the tick.</summary>
        internal virtual void Removed(Being being, bool wasAlive) { }

        /// <summary>
        /// Its section, for JsonWriter: all of its state, that of each creature included. Null leaves it out.
        /// </summary>
        internal abstract object Write();

        /// <summary>
        /// Reads its section into the creatures that are being loaded. It changes nothing else, since the file may yet
        /// be refused. It returns what replaces the rest of its state, or null if it has none.
        /// </summary>
        internal abstract Action Read(Saved section, LoadedBeings beings);

        /// <summary>A list that is left out of a save if it is empty.</summary>
        internal static JsonObject[] UnlessEmpty(IEnumerable<JsonObject> items)
        {
            JsonObject[] all = items.ToArray();
            return all.Length == 0 ? null : all;
        }
    }

    /// <summary>The parts of a tick after trees have ticked and their orders have been applied.</summary>
    internal enum TickPhase
    {
        /// <summary>What happens to creatures with no order: they sense, burn, are hit and grow old.</summary>
        Effects,
        Spawns,

        /// <summary>The dying go through their death flow. After this phase a space moves its creatures.</summary>
        Deaths,

        /// <summary>What is attached to a creature follows it.</summary>
        Follow,

        /// <summary>Those that have been removed leave, and stats catch up.</summary>
        CleanUp
    }
}
