using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// What a node is built from: its children, its arguments and its run state. The export has checked every type.
    /// </summary>
    public sealed class Site
    {
        internal Site(NodeRow row, Program program)
        {
            Row = row;
            Program = program;
            Children = Array.ConvertAll(row.children, program.NodeAt);
        }

        internal NodeRow Row { get; }

        internal Program Program { get; }

        public IReadOnlyList<Node> Children { get; }

        /// <summary>
        /// The id to pass to Run.Roll, which keeps this node's random numbers apart from those of others.
        /// </summary>
        public int RandomId => RandomHash.IdOf(Row.path);

        /// <summary>The sites of its children, for a node whose children only carry arguments for it.</summary>
        public IEnumerable<Site> Branches => Children.Select(child => new Site(child.Row, Program));

        /// <summary>An argument; null if it was left out.</summary>
        public Code this[string name] => Program.Compile(NamedIndex.Find(Row.args, name));

        public Code Argument(string name, Value otherwise) => this[name] ?? (run => otherwise);

        /// <summary>An argument that is declared as fixed.</summary>
        public Value Constant(string name) => Program.Constant(NamedIndex.Find(Row.args, name));

        /// <summary>The index of the key that an output names, or -1.</summary>
        public int Output(string name) => NamedIndex.Find(Row.outputs, name);

        /// <summary>Reserves numbers of run state in each agent, and gives the index of the first.</summary>
        public int Cell(int count = 1) => (Program.Cells += count) - count;
    }

    /// <summary>
    /// A timer whose length is a node's <c>seconds</c> argument. Before it is first started, it counts as up.
    /// </summary>
    internal sealed class NodeTimer
    {
        private readonly int due;
        private readonly Code seconds;

        public NodeTimer(Site site)
        {
            due = site.Cell();
            seconds = site["seconds"];
        }

        public void Start(Run run) => run.Agent.Cells[due] = run.Now + Numbers.Micros(seconds(run).Number);

        public bool IsUp(Run run) => run.Now >= run.Agent.Cells[due];
    }
}
