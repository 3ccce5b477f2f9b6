using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A compiled node, which all agents share. A node type supplies Update, and keeps its state in the agent's cells.
    /// </summary>
    public abstract class Node
    {
        private readonly int running;
        private readonly Code entryGuard, whileGuard;

        protected Node(Site site)
        {
            Row = site.Row;
            Children = site.Children;
            running = site.Cell();
            entryGuard = site.Program.Compile(Row.when);
            whileGuard = site.Program.Compile(Row.@while);
        }

        internal NodeRow Row { get; }

        protected IReadOnlyList<Node> Children { get; }

        public Status Tick(Run run)
        {
            bool entering = !IsRunning(run);
            try
            {
                if (GuardsPass(run, entering))
                {
                    Status status = Update(run, entering);
                    if (status != Status.Running) HaltChildren(run);
                    SetRunning(run, status == Status.Running);
                    return status;
                }
            }
            catch (Exception thrown)
            {
                Report(run, thrown);
            }
            Halt(run);
            return Status.Failure;
        }

        /// <summary>Stops the node if it is running: depth first, children first to last.</summary>
        public void Halt(Run run)
        {
            HaltChildren(run);
            if (!IsRunning(run)) return;
            SetRunning(run, false);
            try { Halted(run); }
            catch (Exception thrown) { Report(run, thrown); }
        }

        public bool IsRunning(Run run) => run.Agent.Cells[running] != 0;

        /// <summary>Whether its guards would let the node be entered now.</summary>
        public bool CanEnter(Run run) => GuardsPass(run, true);

        /// <summary>
        /// Does one tick's work. When it returns success or failure, any child that still runs is halted.
        /// </summary>
        protected abstract Status Update(Run run, bool entering);

        /// <summary>Called once if the node is stopped before it finishes, after its children have been.</summary>
        protected virtual void Halted(Run run) { }

        internal void SetRunning(Run run, bool isRunning) => run.Agent.Cells[running] = isRunning ? 1 : 0;

        internal bool GuardsPass(Run run, bool entering) =>
            (!entering || entryGuard == null || entryGuard(run).Bool) && (whileGuard == null || whileGuard(run).Bool);

        /// <summary>The index of the first running child, or -1.</summary>
        protected int RunningChild(Run run)
        {
            for (int i = 0; i < Children.Count; i++)
            {
                if (Children[i].IsRunning(run)) return i;
            }
            return -1;
        }

        private void HaltChildren(Run run)
        {
            for (int child = RunningChild(run); child >= 0; child = RunningChild(run)) Children[child].Halt(run);
        }

        private void Report(Run run, Exception thrown) =>
            run.Host.Fault(run.Agent, $"agent {run.Agent.Id}, {Row.file}, node `{Row.path}` ({Row.type}): {thrown}");
    }

    /// <summary>
    /// A node made of a function for each tick and, optionally, one that is called when it is halted.
    /// </summary>
    public sealed class LambdaNode : Node
    {
        private readonly Func<Run, bool, Status> update;
        private readonly Action<Run> halted;

        public LambdaNode(Site site, Func<Run, bool, Status> update, Action<Run> halted = null) : base(site)
        {
            this.update = update;
            this.halted = halted;
        }

        /// <summary>A node that ends in one tick. The function returns whether it succeeded.</summary>
        internal static Node Instant(Site site, Func<Run, bool> work) =>
            new LambdaNode(site, (run, entering) => Run.StatusOf(work(run)));

        /// <summary>A node that ends in one tick, and always succeeds.</summary>
        internal static Node Step(Site site, Action<Run> work) => Instant(site, run => { work(run); return true; });

        protected override Status Update(Run run, bool entering) => update(run, entering);

        protected override void Halted(Run run) => halted?.Invoke(run);
    }

    /// <summary>A leaf that takes time. Once started, it either finishes or is halted exactly once.</summary>
    internal sealed class TaskNode : Node
    {
        private readonly Func<Run, Status> tick;
        private readonly Func<Run, bool> canStart;
        private readonly Action<Run> start, halt;

        public TaskNode(
            Site site, Func<Run, Status> tick, Action<Run> start = null, Func<Run, bool> canStart = null,
            Action<Run> halt = null)
            : base(site)
        {
            this.tick = tick;
            this.start = start;
            this.canStart = canStart;
            this.halt = halt;
        }

        protected override Status Update(Run run, bool entering)
        {
            if (entering)
            {
                if (canStart != null && !canStart(run)) return Status.Failure;
                run.HaltPreempted();
                start?.Invoke(run);
                SetRunning(run, true);
            }
            return tick(run);
        }

        protected override void Halted(Run run) => halt?.Invoke(run);
    }
}
