using System.ComponentModel;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>An agent's blackboard, by the indexes that Site.Output gives.</summary>
    public interface IKeys
    {
        Value this[int index] { get; set; }
    }

    /// <summary>The state of one user of a tree: its blackboard, its running nodes and its events.</summary>
    public sealed class Agent : IKeys
    {
        // These two are public only for generated code.
        [EditorBrowsable(EditorBrowsableState.Never)] public Memory Memory;

        /// <summary>The code that may tick it; null while it needs the interpreter, or must not be ticked.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)] public GeneratedCode Generated;

        private Watcher watcher;
        private bool isLeaving;

        internal Agent(int id, object owner, Program program)
        {
            Id = id;
            Owner = owner;
            Become(program, program.NewMemory());
        }

        public int Id { get; }

        /// <summary>The game's object for it.</summary>
        public object Owner { get; }

        public IKeys Keys => this;

        /// <summary>The run state of a game's nodes, by the indexes that Site.Cell gives.</summary>
        public double[] Cells => Memory.Cells;

        /// <summary>Who is told what its nodes do, from its next tick on; null for nobody.</summary>
        public Watcher Watcher
        {
            get => watcher;
            set
            {
                watcher = value;
                ChooseCode();
            }
        }

        internal Program Program { get; private set; }

        /// <summary>Whether it waits to be removed from its population, and is not ticked meanwhile.</summary>
        internal bool IsLeaving
        {
            get => isLeaving;
            set
            {
                isLeaving = value;
                ChooseCode();
            }
        }

        /// <summary>A key of its blackboard. Writing a value of another type throws.</summary>
        public Value this[string key]
        {
            get => Memory.Read(Bundle.Named(Program.Data.Keys, key, "key"));
            set => Write(Bundle.Named(Program.Data.Keys, key, "key"), value, key);
        }

        Value IKeys.this[int index]
        {
            get => Memory.Read(Program.Linker.Outputs[index].Value);
            set => Write(Program.Linker.Outputs[index].Value, value, Program.Linker.Outputs[index].Key);
        }

        /// <summary>
        /// Sends it an event, which arrives in its next tick. If one is sent twice, the last value is kept.
        /// </summary>
        public void Send(string name, Value? value = null)
        {
            if (Program.Linker.Bundle.Events.TryGetValue(name, out DataType carried))
                Post(name, value.HasValue ? carried?.Require(value.Value, name) : null);
            else if (!value.HasValue) throw Bundle.Missing("event", name);
        }

        /// <summary>As Send. An event that its trees do not wait for is dropped.</summary>
        internal void Post(string name, Value? value)
        {
            if (!Program.Data.Inboxes.TryGetValue(name, out Inbox inbox)) return;
            Slot slot = inbox.PostedValue;
            if (slot != null)
                Memory.Write(slot, value.HasValue && slot.Type.Fits(value.Value) ? value.Value : slot.Type.Blank);
            Memory.Turn(inbox.Posted, true);
        }

        /// <summary>Writes a value that a game has given for a name.</summary>
        internal void Write(Slot slot, Value value, string name) => Memory.Write(slot, slot.Type.Require(value, name));

        /// <summary>Starts a tick: the events that were posted have now arrived.</summary>
        internal void OpenInboxes()
        {
            foreach (Inbox inbox in Program.Inboxes)
            {
                if (!Memory.IsOn(inbox.Posted)) continue;
                Memory.Turn(inbox.Posted, false);
                Memory.Turn(inbox.Arrived, true);
                if (inbox.PostedValue != null && inbox.Value != null)
                    Memory.Write(inbox.Value, Memory.Read(inbox.PostedValue));
            }
        }

        internal void CloseInboxes()
        {
            foreach (Inbox inbox in Program.Inboxes) Memory.Turn(inbox.Arrived, false);
        }

        internal void Become(Program program, Memory memory)
        {
            Program = program;
            Memory = memory;
            ChooseCode();
        }

        private void ChooseCode()
        {
            bool isPlain = watcher == null && !isLeaving && Program.IsGenerated && Program.Linker.Game.IsOwner(Owner);
            Generated = isPlain ? Program.Generated : null;
        }
    }
}
