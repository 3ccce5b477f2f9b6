using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>An agent's run state at one moment, for rewinding and saved games. Immutable.</summary>
    public sealed class AgentSnapshot
    {
        internal readonly Program Program;
        internal readonly Memory Memory;

        /// <summary>
        /// The leaves' state objects that have a codec, by node path; null if there are none. They are written at once,
        /// since the game goes on changing them.
        /// </summary>
        internal readonly Dictionary<string, JsonObject> States;

        /// <summary>Null if it thinks in every tick.</summary>
        internal readonly AgentSchedule Schedule;

        internal AgentSnapshot(
            Program program, Memory memory, Dictionary<string, JsonObject> states, AgentSchedule schedule)
        {
            Program = program;
            Memory = memory;
            States = states;
            Schedule = schedule;
        }

        /// <summary>The value that a key had.</summary>
        public Value this[string key] => Memory.Read(Program.Key(key));

        /// <summary>
        /// The state by node path and key name, for Agent.Restore in any engine. A value of one of the game's types
        /// needs a codec. Timers are times on the game's clock, so the game must save its clock too.
        /// </summary>
        public string ToJson() => JsonWriter.Write(NamedState.Write(this));

        internal static AgentSnapshot Parse(string json, Program program)
        {
            object saved;
            try { saved = JsonReader.Read(json ?? ""); }
            catch (FormatException broken)
            {
                throw new ArgumentException("This is not a snapshot of an agent: " + broken.Message, broken);
            }
            return NamedState.Read(saved as JsonObject ?? new JsonObject(), program);
        }

        /// <summary>The same state, for what may be an edited version of its program.</summary>
        internal AgentSnapshot For(Program edited)
        {
            if (edited == Program) return this;
            var change = new ProgramChange(Program, edited);
            Memory moved = change.Carry(Memory);
            return new AgentSnapshot(edited, moved, change.Carry(States, moved), change.Carry(Schedule));
        }
    }
}
