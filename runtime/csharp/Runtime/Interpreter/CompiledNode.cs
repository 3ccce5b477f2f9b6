using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A node that is ready to run, which all agents share. The life cycle (guards, the running flag, halting, faults)
    /// is written here.
    /// </summary>
    internal sealed class CompiledNode
    {
        public readonly NodeData Data;
        public readonly int Flag, ChildCount;

        /// <summary>Its children, then its hooks.</summary>
        public readonly CompiledNode[] Below;

        /// <summary>The cells of its ops, then those that its code has asked for.</summary>
        public readonly List<Cell> Cells;

        /// <summary>
        /// Where its locals start among the run's. Each node has its own, since a halt runs one node in the middle of
        /// another.
        /// </summary>
        public readonly int FirstLocal;

        /* Set once, when it is linked. */
        public NodeCode Code;
        public bool HasGeneratedMethod;

        /// <summary>Null if it is always true.</summary>
        private readonly Op entryGuard, whileGuard;
        private readonly Op tick;
        private readonly int firstChildFlag;

        /// <summary>The children's flags within their first int.</summary>
        private readonly int childMask;

        public CompiledNode(NodeData data, CompiledNode[] below, int firstLocal)
        {
            Data = data;
            Below = below;
            FirstLocal = firstLocal;
            Flag = data.Flag;
            ChildCount = data.Children.Length;
            Cells = new List<Cell>(data.Cells);
            entryGuard = NullIfTrue(data.EntryGuard);
            whileGuard = NullIfTrue(data.WhileGuard);
            tick = data.Tick;
            firstChildFlag = ChildCount == 0 ? 0 : below[0].Flag;
            childMask = ChildCount >= 32 ? -1 : ((1 << ChildCount) - 1) << firstChildFlag;
        }

        public NodeInfo Info => Data.Info;

        public Status Tick(Run run)
        {
            if (HasGeneratedMethod && run.Generated != null) return run.Generated.TickOne(Flag, run);
            bool entering = !IsRunning(run);
            Watcher watcher = run.Watcher;
            Status status = watcher == null ? Status.Running : Reports.Visiting(this, run);
            try
            {
                if (status != Status.Running) Halt(run);
                else if (Admits(run, entering, watcher))
                {
                    status = Statements.Step(tick, this, run);
                    if (status != Status.Running && ChildCount > 0) HaltChildren(run);
                    run.Current.Memory.Turn(Flag, status == Status.Running);
                }
                else
                {
                    status = Status.Failure;
                    if (!entering) Halt(run);
                }
            }
            catch (Exception thrown) { status = Fail(run, thrown); }
            watcher?.Returned(Info, run, entering, status);
            return status;
        }

        /// <summary>Reports what was thrown in its tick, and halts it.</summary>
        public Status Fail(Run run, Exception thrown)
        {
            Report(run, thrown);
            run.Watcher?.Noted(Info, new Message("It failed with an error: {0}", thrown.Message));
            Halt(run);
            return Status.Failure;
        }

        /// <summary>Stops the node if it is running: depth first, children first to last.</summary>
        public void Halt(Run run)
        {
            HaltChildren(run);
            if (!IsRunning(run)) return;
            run.Current.Memory.Turn(Flag, false);
            try { Statements.Step(Data.Halt, this, run); }
            catch (Exception thrown) { Report(run, thrown); }
            run.Watcher?.Halted(Info, run);
        }

        public void HaltChildren(Run run)
        {
            for (int child = RunningChild(run); child >= 0; child = RunningChild(run)) Below[child].Halt(run);
        }

        /// <summary>Ticks a node that must not take time. If it runs on, it is halted and has failed.</summary>
        public Status TickInstant(Run run)
        {
            Status status = Tick(run);
            if (status != Status.Running) return status;
            Halt(run);
            return Status.Failure;
        }

        /// <summary>As TickInstant, with random numbers of its own.</summary>
        public Status TickRound(Run run, int index)
        {
            int outer = run.StartRound(index);
            Status status = TickInstant(run);
            run.Round = outer;
            return status;
        }

        public Status TickLastingRound(Run run, int index)
        {
            int outer = run.StartRound(index);
            Status status = Tick(run);
            run.Round = outer;
            return status;
        }

        /// <summary>
        /// Ticks the children from one on, for as long as they give a status. One before the running child preempts it.
        /// </summary>
        public Status TickInTurn(Run run, int first, Status goOn)
        {
            int running = RunningChild(run);
            if (first >= running) return TickRange(run, first, ChildCount, goOn);
            int mark = run.PreemptibleCount;
            run.MarkPreemptible(Below[running].Flag);
            Status status = TickRange(run, first, running, goOn);
            run.ForgetPreemptible(mark);
            if (status == goOn) return TickRange(run, running, ChildCount, goOn);
            Below[running].Halt(run);
            return status;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Status TickRange(Run run, int from, int to, Status goOn)
        {
            Status status = goOn;
            for (int i = from; i < to && status == goOn; i++) status = Below[i].Tick(run);
            return status;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsRunning(Run run) => run.Current.Memory.IsOn(Flag);

        /// <summary>Whether its guards would let the node be entered now.</summary>
        public bool CanEnter(Run run) => Admits(run, true, null);

        /// <summary>
        /// The index of the first running child, or -1. More than 32 children start at the first bit of an int.
        /// </summary>
        public int RunningChild(Run run)
        {
            int[] flags = run.Current.Memory.Flags;
            int word = firstChildFlag >> 5;
            uint bits = unchecked((uint)(flags[word] & childMask)) >> firstChildFlag;
            int child = 0;
            while (bits == 0)
            {
                child += 32;
                if (child >= ChildCount) return -1;
                bits = unchecked((uint)flags[++word]);
            }
            for (; (bits & 1) == 0; bits >>= 1) child++;
            return child;
        }

        /// <summary>Adds the running nodes of this branch, parents first.</summary>
        public void CollectRunning(Memory memory, List<CompiledNode> running)
        {
            if (!memory.IsOn(Flag)) return;
            running.Add(this);
            for (int i = 0; i < ChildCount; i++) Below[i].CollectRunning(memory, running);
        }

        /// <summary>
        /// Marks each node that has a running child, as the end of a tick would, and says whether this one then runs.
        /// </summary>
        public bool MarkRunningBranches(Memory memory)
        {
            for (int i = 0; i < ChildCount; i++)
            {
                if (Below[i].MarkRunningBranches(memory)) memory.Turn(Flag, true);
            }
            return memory.IsOn(Flag);
        }

        /// <summary>Whether it may have a state object. A task has one only while it runs.</summary>
        public bool KeepsState(Memory memory) => Data.IsInstant || memory.IsOn(Flag);

        /// <summary>
        /// Whether it can go on from a node of the same path that was running: it has the same type and parent, and all
        /// of its timers and counters are known.
        /// </summary>
        public bool CanRunOn(string type, string parent, Predicate<string> isKnown) =>
            type == Info.Type && parent == Info.Parent && !Data.IsInstant
            && Cells.TrueForAll(cell => cell.Store == CellStore.Flags || isKnown(cell.Name));

        /// <summary>Reports what its code threw for an agent.</summary>
        public void Report(IHost host, Agent agent, Exception thrown) =>
            host.Fault(agent, Info, $"agent {agent.Id}, {Info.File}, node `{Info.Path}` ({Info.Type}): {thrown}");

        /// <summary>
        /// Lets the running tasks of this branch coast, in a tick in which their agent does not think.
        /// </summary>
        public void Coast(Run run)
        {
            if (!IsRunning(run)) return;
            try { Code?.Coast?.Invoke(run); }
            catch (Exception thrown) { Report(run, thrown); }
            for (int i = 0; i < ChildCount; i++) Below[i].Coast(run);
        }

        private static Op NullIfTrue(Op guard) => guard.IsConstant && guard.Constant.Bool ? null : guard;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private bool Admits(Run run, bool entering, Watcher watcher)
        {
            Op guard = entering ? entryGuard : whileGuard;
            bool admitted = guard == null || Expressions.Bool(guard, this, run);
            watcher?.Guarded(Info, run, entering, admitted);
            return admitted;
        }

        private void Report(Run run, Exception thrown) => Report(run.Host, run.Agent, thrown);
    }
}
