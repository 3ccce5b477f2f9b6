using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// What a node is built from: its children, its arguments and its run state. The export has checked every type.
    /// </summary>
    public sealed class Site
    {
        internal readonly CompiledNode Compiled;
        internal readonly Program Program;

        private readonly Dictionary<string, Code> arguments;
        private readonly Dictionary<string, int> outputs = new Dictionary<string, int>();
        private Site[] branches;
        private int sharedCells;

        internal Site(CompiledNode compiled, Program program)
        {
            Compiled = compiled;
            Program = program;
            RandomId = RandomHash.IdOf(compiled.Info.Path);
            Children = compiled.Below.Take(compiled.ChildCount).Select(child => new ChildNode(child)).ToArray<Node>();
            arguments = compiled.Data.Arguments.ToDictionary(
                each => each.Key, each => program.Linker.Code.Compile(each.Value));
            foreach (KeyValuePair<string, Slot> output in compiled.Data.Outputs.Where(each => each.Value != null))
            {
                outputs[output.Key] = program.Linker.Outputs.Count;
                program.Linker.Outputs.Add(output);
            }
        }

        public IReadOnlyList<Node> Children { get; }

        /// <summary>
        /// The id to pass to Run.Roll, which keeps this node's random numbers apart from those of others.
        /// </summary>
        public int RandomId { get; }

        /// <summary>The sites of its children, for a node whose children only carry arguments for it.</summary>
        public IEnumerable<Site> Branches =>
            branches ?? (branches = Children.Select(child => new Site(child.Compiled, Program)).ToArray());

        /// <summary>An argument; null if it was left out.</summary>
        public Code this[string name] => arguments.TryGetValue(name, out Code code) ? code : null;

        public Code Argument(string name, Value otherwise) => this[name] ?? (run => otherwise);

        /// <summary>An argument that is declared as fixed.</summary>
        public Value Constant(string name)
        {
            foreach (KeyValuePair<string, Op> argument in Compiled.Data.Arguments)
            {
                if (argument.Key == name && argument.Value.IsConstant) return argument.Value.Constant;
            }
            throw Bundle.Missing("fixed argument", name);
        }

        /// <summary>The index of the key that an output names, or -1.</summary>
        public int Output(string name) => outputs.TryGetValue(name, out int index) ? index : -1;

        /// <summary>
        /// Reserves numbers of run state in each agent, and gives the index of the first. They start at 0, and outlive
        /// the node's runs. A save or a reload knows them only by the order in which they were reserved.
        /// </summary>
        public int Cell(int count = 1)
        {
            int first = Program.Cells;
            for (int i = 0; i < count; i++) Own("cell" + Compiled.Cells.Count, Program.Cells++, true, true);
            return first;
        }

        /// <summary>
        /// Reserves a whole number, which saves and reloads know by its name, as in the other engines. Unless it is
        /// lasting, its value is kept only while the node runs, so write it on entering.
        /// </summary>
        public int Cell(string name, bool isLasting = false) => Own(name, Program.Cells++, isLasting, false);

        /// <summary>As Cell with a name, for a number that need not be whole.</summary>
        public int NumberCell(string name, bool isLasting = false) => Own(name, Program.Cells++, isLasting, true);

        /// <summary>An argument; null if it was left out.</summary>
        internal TypedCode Typed(string name) => OpOf(name) is Op op ? new TypedCode(op, Program.Linker.Code) : null;

        internal Op OpOf(string argument) => Array.Find(Compiled.Data.Arguments, each => each.Key == argument).Value;

        /// <summary>
        /// How a computed argument is written. A cell that is named after it does not outlive its edit.
        /// </summary>
        internal string Source(string argument) =>
            Array.Find(Compiled.Data.ArgumentTexts, each => each.Key == argument).Value ?? "";

        /// <summary>The key that an output names; null if it was left out.</summary>
        internal Slot Key(string output) => Array.Find(Compiled.Data.Outputs, each => each.Key == output).Value;

        /// <summary>Reserves a number for a task while it runs. It holds leftovers until the task writes it.</summary>
        internal int TaskCell(string name, bool isFractional = false) =>
            Own(name, Program.SharedCell(Compiled.Data.CellGroup, sharedCells++), false, isFractional);

        private int Own(string name, int index, bool isLasting, bool isFractional)
        {
            if (Compiled.Cells.Exists(cell => cell.Name == name))
                throw new ArgumentException($"`{Compiled.Info.Type}` already has a cell named `{name}`.");
            Compiled.Cells.Add(new Cell
            {
                Name = name,
                Store = CellStore.Cells,
                Index = index,
                IsLasting = isLasting,
                IsFractional = isFractional
            });
            return index;
        }
    }
}
