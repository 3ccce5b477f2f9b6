using System;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>
    /// Gives a game's leaf or function its agent and arguments. Do not keep it. Each read evaluates the argument again.
    /// </summary>
    public abstract class Call
    {
        internal readonly Caller Caller;

        private readonly CallSite site;

        /// <summary>Most leaves have one number, and a literal in the game's code is this very string.</summary>
        private readonly string firstName;
        private readonly Func<Run, double> firstNumber;
        private readonly int firstWord;
        private readonly double firstFactor;

        /// <summary>What Setter has made, by the index of its output.</summary>
        private readonly Delegate[] setters;

        internal Call(CallSite site)
        {
            this.site = site;
            Caller = site.Caller;
            Argument first = Array.Find(site.Arguments, each => each.Number != null);
            firstName = first?.Name;
            firstNumber = first?.Number;
            firstWord = first?.Word ?? -1;
            firstFactor = first?.Factor ?? 1;
            setters = new Delegate[site.Outputs.Length];
        }

        public long Id => Caller.Run.Current.Id;

        public double Seconds => Caller.Run.Now / 1e6;

        /// <summary>
        /// The seconds since the agent last thought. At first, that is one tick at the project's rate.
        /// </summary>
        public double Dt => Caller.Run.DtMicros / 1e6;

        internal CallSite Site => site;

        public Value this[string argument]
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get
            {
                // Mono copies a struct at each step, so the number is put straight into the result.
                var value = default(Value);
                if ((object)argument == (object)firstName) value.SetNumber(FirstNumber());
                else value = Read(argument);
                return value;
            }
        }

        /// <summary>The same as <c>call[argument].Number</c>, and a little faster.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Number(string argument) =>
            (object)argument == (object)firstName ? FirstNumber() : ReadNumber(argument);

        /// <summary>Writes to the key that an output argument names, if the designer gave one.</summary>
        public void Set(string output, Value value)
        {
            Slot key = site.Outputs[IndexOfOutput(output)].Value;
            if (key != null) Caller.Run.Current.Write(key, value, output);
        }

        /// <summary>
        /// A function that calls Set for an output. It is made only once, to allocate nothing in a tick.
        /// </summary>
        public Action<T> Setter<T>(string output, Func<T, Value> convert)
        {
            int index = IndexOfOutput(output);
            return setters[index] as Action<T> ?? MakeSetter(index, convert);
        }

        /// <summary>
        /// The object that this leaf has kept for this agent, or null. A task's is dropped when the task ends.
        /// </summary>
        public T State<T>() where T : class => (T)Caller.Run.Current.State(StatePath());

        /// <summary>
        /// Keeps an object for this leaf and this agent. A save has it only if Bindings.Type has a codec for its class.
        /// </summary>
        public void SetState(object state) => Caller.Run.Current.SetState(StatePath(), state);

        /// <summary>One of a task's own slots. They are 0 when it starts.</summary>
        public double Slot(int index) => Caller.Run.Current.Cells[CellOf(index)];

        public void SetSlot(int index, double value) => Caller.Run.Current.Cells[CellOf(index)] = value;

        /// <summary>
        /// A repeatable random number from 0 up to 1. Within a tick, give each one its own draw number.
        /// </summary>
        public double Random(int draw) => Caller.Run.Roll(site.RandomId, draw);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private double FirstNumber()
        {
            if (firstWord >= 0)
            {
                // Only NaN fails the comparison, and is left to the argument's code to report.
                double scaled = Caller.Run.Current.Memory.Words[firstWord] * firstFactor;
                if (scaled >= double.NegativeInfinity) return scaled;
            }
            return firstNumber(Caller.Run);
        }

        private Value Read(string name)
        {
            Argument argument = Find(name);
            return argument.Number == null ? argument.Code(Caller.Run) : argument.Number(Caller.Run);
        }

        private double ReadNumber(string name)
        {
            Argument argument = Find(name);
            return argument.Number == null ? argument.Code(Caller.Run).Number : argument.Number(Caller.Run);
        }

        private Argument Find(string name)
        {
            foreach (Argument argument in site.Arguments)
            {
                if (argument.Name == name) return argument;
            }
            throw Bundle.Missing("argument", name, site.Arguments.Select(each => each.Name));
        }

        private int IndexOfOutput(string name)
        {
            int index = site.Outputs.Length - 1;
            while (index >= 0 && site.Outputs[index].Key != name) index--;
            return index >= 0 ? index : throw Bundle.Missing("output", name, site.Outputs.Select(each => each.Key));
        }

        private Action<T> MakeSetter<T>(int index, Func<T, Value> convert)
        {
            Action<T> setter = value => Set(site.Outputs[index].Key, convert(value));
            setters[index] = setter;
            return setter;
        }

        private string StatePath() =>
            site.Path ?? throw new InvalidOperationException("A function cannot keep a state object.");

        private int CellOf(int index) => index >= 0 && index < site.Slots.Length
            ? site.Slots[index]
            : throw new ArgumentException($"There is no slot {index}; ask for more with `slots`.");
    }

    /// <summary>A call for an agent that controls a <typeparamref name="TOwner"/>.</summary>
    public sealed class Call<TOwner> : Call
    {
        internal Call(CallSite site) : base(site) { }

        /// <summary>The game's object for this agent.</summary>
        public TOwner Self
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => (TOwner)Caller.Run.Current.Owner;
        }

        internal Call<TOwner> During(Run current)
        {
            if (Caller.Run == current) return this;
            if (current.Copies != null) return current.Copies.Of(this, current);
            Caller.Run = current;
            return this;
        }
    }
}
