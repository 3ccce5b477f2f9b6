using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A compiled tree: nodes and expressions that share one blackboard. Any number of agents can run it.
    /// </summary>
    public sealed class Program
    {
        internal readonly ProgramData Data;
        internal readonly Linker Linker;
        internal readonly Code[] Functions;
        internal readonly Func<Run, double>[] Words;
        internal readonly PointCode[] Points;
        internal readonly Inbox[] Inboxes;

        /// <summary>By path, the base's included.</summary>
        internal readonly Dictionary<string, InstantTree> InstantTrees;

        /* Set while it is linked. The counts include the base's. */
        internal CompiledNode Root;
        internal GeneratedCode Generated;
        internal int Locals, Cells;
        internal bool HasReplacedNodes;

        private readonly Program basis;

        /* These hold only what it adds to its base. */
        private readonly List<CompiledNode> nodeByFlag = new List<CompiledNode>();
        private readonly Dictionary<string, CompiledNode> nodeByPath = new Dictionary<string, CompiledNode>();
        private readonly Dictionary<long, int> sharedCells = new Dictionary<long, int>();
        private readonly List<CompiledNode> remembering = new List<CompiledNode>();
        private readonly int firstFlag;

        internal Program(ProgramData data, Program basis, Linker linker)
        {
            Data = data;
            this.basis = basis;
            Linker = linker;
            Functions = linker.Code.Functions;
            Words = linker.Code.Words;
            Points = linker.Code.Points;
            Inboxes = data.Inboxes.Values.ToArray();
            InstantTrees = basis?.InstantTrees.ToDictionary(each => each.Key, each => each.Value)
                ?? new Dictionary<string, InstantTree>();
            if (basis == null) return;
            Root = basis.Root;
            Generated = basis.Generated;
            Locals = basis.Locals;
            Cells = basis.Cells;
            firstFlag = basis.firstFlag + basis.nodeByFlag.Count;
        }

        /// <summary>Whether its tree runs on the code of GameTrees. If not, the interpreter runs it.</summary>
        public bool IsGenerated => Generated != null;

        internal GameValues Values => Linker.Game.Values;

        /// <summary>The nodes that have state even while they do not run.</summary>
        internal IEnumerable<CompiledNode> Remembering =>
            basis == null ? remembering : remembering.Concat(basis.Remembering);

        internal Memory NewMemory() => Data.Start.Copy(Cells);

        internal Slot Key(string name) => Bundle.Named(Data.Keys, name, "key");

        /// <summary>Null if its trees do not wait for the event.</summary>
        internal Inbox InboxOf(string name) => Data.Inboxes.TryGetValue(name, out Inbox inbox) ? inbox : null;

        /// <summary>The reaction or other instant tree of this name; null if there is none.</summary>
        internal InstantTree InstantTree(string name) =>
            InstantTrees.TryGetValue(ProgramData.InstantTreePath(name), out InstantTree tree) ? tree : null;

        internal CompiledNode NodeAt(int flag) => flag < firstFlag ? basis.NodeAt(flag) : nodeByFlag[flag - firstFlag];

        /// <summary>Null if there is none.</summary>
        internal CompiledNode NodeAt(string path) =>
            nodeByPath.TryGetValue(path, out CompiledNode node) ? node : basis?.NodeAt(path);

        internal void Add(CompiledNode node)
        {
            while (firstFlag + nodeByFlag.Count <= node.Flag) nodeByFlag.Add(null);
            nodeByFlag[node.Flag - firstFlag] = node;
            nodeByPath[node.Info.Path] = node;
            if (node.Cells.Exists(cell => cell.IsLasting)) remembering.Add(node);
        }

        internal void SetRoot(CompiledNode root)
        {
            Root = root;
            Generated = null;
        }

        /// <summary>Has its tree run on generated code, unless that is null.</summary>
        internal void Use(GeneratedCode code)
        {
            Generated = code;
            if (code == null) return;
            foreach (int flag in code.Nodes) NodeAt(flag).HasGeneratedMethod = true;
        }

        /// <summary>
        /// The cell at a position among a task's own. Tasks that cannot run together get the same, so an idle task
        /// takes no memory.
        /// </summary>
        internal int SharedCell(int group, int position)
        {
            long key = ((long)group << 32) + position;
            return sharedCells.TryGetValue(key, out int cell) ? cell : sharedCells[key] = Cells++;
        }
    }
}
