using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// A game's own decorator or composite, or one of its children. All agents share it, so it keeps its state in the
    /// agent's cells. The engine tests its guards, halts it and catches what it throws; a subclass supplies Update.
    /// </summary>
    public abstract class Node
    {
        internal readonly CompiledNode Compiled;

        protected Node(Site site)
        {
            Compiled = site.Compiled;
            Children = site.Children;
        }

        internal Node(CompiledNode compiled) => Compiled = compiled;

        protected IReadOnlyList<Node> Children { get; }

        /// <summary>Tests the node's guards and, if they hold, runs it for one tick.</summary>
        public Status Tick(Run run) => Compiled.Tick(run);

        /// <summary>Stops the node if it is running: depth first, children first to last.</summary>
        public void Halt(Run run) => Compiled.Halt(run);

        public bool IsRunning(Run run) => Compiled.IsRunning(run);

        /// <summary>Whether its guards would let the node be entered now.</summary>
        public bool CanEnter(Run run) => Compiled.CanEnter(run);

        /// <summary>The code of the node that a game's factory makes from a site.</summary>
        internal static NodeCode CodeOf(Func<Site, Node> make, Site site)
        {
            Node node = make(site)
                ?? throw new ArgumentException($"The code for `{site.Compiled.Info.Type}` made no node.");
            // A factory may return one of its children, to run that in its own place.
            if (node.Compiled != site.Compiled) return new NodeCode { Tick = node.Tick };
            return new NodeCode { Tick = run => node.Update(run, !node.IsRunning(run)), Halt = node.Halted };
        }

        /// <summary>
        /// Does one tick's work. When it returns success or failure, any child that still runs is halted.
        /// </summary>
        protected abstract Status Update(Run run, bool entering);

        /// <summary>Called once if the node is stopped before it finishes, after its children have been.</summary>
        protected virtual void Halted(Run run) { }

        /// <summary>The index of the first running child, or -1.</summary>
        protected int RunningChild(Run run) => Compiled.RunningChild(run);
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

        protected override Status Update(Run run, bool entering) => update(run, entering);

        protected override void Halted(Run run) => halted?.Invoke(run);
    }

    /// <summary>A child as its parent sees it, whatever its type.</summary>
    internal sealed class ChildNode : Node
    {
        public ChildNode(CompiledNode compiled) : base(compiled) { }

        protected override Status Update(Run run, bool entering) => Tick(run);
    }
}
