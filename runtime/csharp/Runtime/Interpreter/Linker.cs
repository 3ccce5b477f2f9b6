using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Gives a bundle's programs their code. A base that several programs extend is linked once.</summary>
    internal sealed class Linker
    {
        public readonly BundleReader Bundle;
        public readonly CodeLookup Code;
        public readonly Bindings Game;

        /// <summary>The keys that Site.Output has given indexes for.</summary>
        public readonly List<KeyValuePair<string, Slot>> Outputs = new List<KeyValuePair<string, Slot>>();

        private readonly Dictionary<ProgramData, Program> linked = new Dictionary<ProgramData, Program>();
        private readonly List<string> outOfStep = new List<string>();

        /// <summary>The reasons and arguments that have calls, which a watcher may evaluate.</summary>
        private readonly List<Op> watched = new List<Op>();

        public Linker(BundleReader bundle, Bindings game, Vocabulary builtIn)
        {
            Bundle = bundle;
            Game = game.Copy();
            Code = new CodeLookup(bundle, Game, builtIn);
        }

        /// <summary>
        /// Whether a tree that generated source does not fit is left to the interpreter, with no error.
        /// </summary>
        public bool AllowsOldSource { get; set; }

        /// <summary>
        /// Does all of the linking. It throws an ArgumentException if a name has no code, generated source is out of
        /// step, or the bundle is damaged.
        /// </summary>
        public T Load<T>(Func<T> link)
        {
            T loaded;
            try { loaded = link(); }
            catch (Exception damage)
            {
                if (Code.IsInGameCode) throw;
                throw BundleReader.Damaged(damage);
            }
            if (outOfStep.Count > 0 && !AllowsOldSource)
            {
                throw new ArgumentException(
                    string.Concat(outOfStep.Select(
                        tree => $"GameTrees was generated from another version of the tree `{tree}`.\n")) +
                    "Export again, and use the bundle and the source of the same export.");
            }
            if (Code.Unbound.Count > 0)
                throw new ArgumentException("These are not bound to any code:\n" + string.Join("\n", Code.Unbound));

            // These come last, so that a name which only a watcher reads need not be bound. It then reads as blank.
            watched.ForEach(Code.Link);
            return loaded;
        }

        /// <summary>The program that a row names.</summary>
        public Program Program(int index) => Link(Bundle.Programs[index]);

        /// <summary>The code of an expression that a row names; null for none.</summary>
        public Code Expression(int index) => index == BundleReader.None ? null : Code.Compile(Bundle.Ops[index]);

        /// <summary>The same, as typed code.</summary>
        public TypedCode Typed(int index) => index == BundleReader.None ? null : new TypedCode(Bundle.Ops[index], Code);

        public Program Link(ProgramData data)
        {
            if (linked.TryGetValue(data, out Program program)) return program;
            linked[data] = program = new Program(data, data.Base == null ? null : Link(data.Base), this);
            foreach (string function in data.InlinedFunctions) Code.RefuseBinding(function);
            if (data.Root != null) program.SetRoot(Link(data.Root, program));
            foreach (KeyValuePair<string, NodeData> tree in data.InstantTrees)
                program.InstantTrees[tree.Key] = new InstantTree(tree.Key, Link(tree.Value, program), data.Keys);
            if (data.Root != null && data.Tree.Length > 0 && Game.Exported != null) UseExported(program);
            return program;
        }

        private CompiledNode Link(NodeData written, Program program)
        {
            CompiledNode[] below = written.Children.Concat(written.Hooks).Select(each => Link(each, program)).ToArray();
            NodeData own = Code.Rebound(written);
            program.HasReplacedNodes |= own.Origin != written.Origin || own.Kind != written.Kind;
            var node = new CompiledNode(own, below, program.Locals);
            program.Locals += Math.Max(own.Tick.Locals, own.Halt.Locals);
            foreach (Op op in new[] { own.EntryGuard, own.WhileGuard, own.Tick, own.Halt }) Code.Link(op);
            watched.AddRange(own.Reasons.Concat(own.Arguments).Select(each => each.Value).Where(op => op.HasCalls));
            if (own.Origin != Origin.Program) node.Code = Code.CodeOf(written, new Site(node, program));
            program.Add(node);
            return node;
        }

        /// <summary>
        /// Generated source spells out the built-in nodes, so it does not fit a tree in which the game has replaced
        /// one.
        /// </summary>
        private void UseExported(Program program)
        {
            string tree = program.Data.Tree;
            if (Game.Exported.Fingerprint(tree) != program.Data.Fingerprint) outOfStep.Add(tree);
            else if (!program.HasReplacedNodes && Code.Unbound.Count == 0)
                program.Use(Game.Exported.Load(tree, new CodeLink(program)));
        }
    }
}
