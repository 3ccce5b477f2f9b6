using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The state of one user of a tree: its blackboard, its running nodes and its events.</summary>
    public sealed class Agent
    {
        internal Agent(int id, object owner, Program program)
        {
            Id = id;
            Owner = owner;
            Program = program;
            Keys = (Value[])program.Starts.Clone();
            Cells = new double[program.Cells];
        }

        public int Id { get; }

        /// <summary>The game's object for it.</summary>
        public object Owner { get; }

        internal Program Program { get; }

        /// <summary>The blackboard, by the indexes that Site.Output gives.</summary>
        public Value[] Keys { get; }

        /// <summary>The run state of its nodes, by the indexes that Site.Cell gives.</summary>
        public double[] Cells { get; }

        /// <summary>The events that it will have in its next tick.</summary>
        internal Dictionary<string, Value> Posted = new Dictionary<string, Value>();

        /// <summary>The events that it has in this tick.</summary>
        internal Dictionary<string, Value> Arrived = new Dictionary<string, Value>();

        /// <summary>A key of its blackboard.</summary>
        public Value this[string key]
        {
            get => Keys[Bundle.Named(Program.Keys, key, "key")];
            set => Keys[Bundle.Named(Program.Keys, key, "key")] = value.NotNaN(key);
        }

        /// <summary>
        /// Sends it an event, which arrives in its next tick. If one is sent twice, the last value is kept.
        /// </summary>
        public void Send(string name, Value? value = null) =>
            Posted[name] = value?.NotNaN(name) ?? Bundle.Named(Program.Events, name, "event");
    }
}
