using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// Gives a game's leaf or function its agent and arguments. Do not keep it. Each read evaluates the argument again.
    /// </summary>
    public sealed class Call<TOwner>
    {
        private readonly int randomId, firstSlot, slots;
        private readonly IReadOnlyDictionary<string, Code> inputs;
        private readonly Site site;
        private Run run;

        internal Call(int randomId, IReadOnlyDictionary<string, Code> inputs, Site site = null, int slots = 0)
        {
            this.randomId = randomId;
            this.inputs = inputs;
            this.site = site;
            this.slots = slots;
            firstSlot = site?.Cell(slots) ?? 0;
        }

        /// <summary>The game's object for this agent.</summary>
        public TOwner Self => (TOwner)run.Agent.Owner;

        public int Id => run.Agent.Id;

        public double Seconds => run.Now / 1e6;

        public Value this[string argument] => Bundle.Named(inputs, argument, "argument")(run);

        /// <summary>Writes to the key that an output argument names, if the designer gave one.</summary>
        public void Set(string output, Value value)
        {
            int key = site?.Output(output) ?? -1;
            if (key >= 0) run.Agent.Keys[key] = value.NotNaN(output);
        }

        /// <summary>One of a task's own slots. They are 0 when it starts.</summary>
        public double Slot(int index) => run.Agent.Cells[CellOf(index)];

        public void SetSlot(int index, double value) => run.Agent.Cells[CellOf(index)] = value;

        /// <summary>
        /// A repeatable random number from 0 up to 1. Within a tick, give each one its own draw number.
        /// </summary>
        public double Random(int draw) => run.Roll(randomId, draw);

        internal Call<TOwner> During(Run current)
        {
            run = current;
            return this;
        }

        internal void ClearSlots() => Array.Clear(run.Agent.Cells, firstSlot, slots);

        private int CellOf(int index) => index >= 0 && index < slots
            ? firstSlot + index
            : throw new ArgumentException($"There is no slot {index}; ask for more with `slots`.");
    }
}
