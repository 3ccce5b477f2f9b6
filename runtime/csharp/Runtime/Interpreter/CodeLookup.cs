using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>Finds the code for nodes, functions and properties, and notes each that has none.</summary>
    internal sealed class CodeLookup
    {
        /// <summary>The code of each op that is a call, by its index.</summary>
        public readonly Code[] Functions;

        /// <summary>The same, for an op that gives a bool, a number or an entity, as ops hold those.</summary>
        public readonly Func<Run, double>[] Words;

        /// <summary>The same, for an op that gives a point.</summary>
        public readonly PointCode[] Points;

        public readonly SortedSet<string> Unbound = new SortedSet<string>(StringComparer.Ordinal);

        private const string NeedsLife = ", which needs a Life or, if it is a world verb, Bindings.World";

        private static readonly Op CodeTick = new Op(OpKind.CodeTick, DataType.Any, 0);
        private static readonly Op CodeHalt = new Op(OpKind.CodeHalt, DataType.Any, 0);

        private readonly Bindings game;
        private readonly Vocabulary builtIn;
        private readonly Op codeTask;
        private readonly HashSet<Op> linked = new HashSet<Op>();

        public CodeLookup(BundleReader bundle, Bindings game, Vocabulary builtIn)
        {
            this.game = game;
            this.builtIn = builtIn;
            codeTask = bundle.Task;
            Functions = new Code[bundle.Calls];
            Words = new Func<Run, double>[bundle.Calls];
            Points = new PointCode[bundle.Calls];
        }

        /// <summary>Whether a game's factory is making a node, or has thrown in doing so.</summary>
        public bool IsInGameCode { get; private set; }

        /// <summary>
        /// The node as it must run, given the game's bindings. It is another if the game has replaced the node's ops,
        /// or has code that does all of a leaf's work itself.
        /// </summary>
        public NodeData Rebound(NodeData node)
        {
            if (!game.Nodes.TryGetValue(node.Info.Type, out NodeBinding binding)) return node;
            bool isParent = node.Kind == NodeKind.Decorator || node.Kind == NodeKind.Composite;
            if (node.Origin != Origin.Program && (binding.Kind != null || isParent)) return node;
            NodeData own = node.Copy();
            own.Origin = Origin.Game;
            own.Kind = binding.Kind == null ? NodeKind.Composite : node.Kind;
            own.Tick = own.Kind == NodeKind.Task ? codeTask : CodeTick;
            own.Halt = CodeHalt;
            own.Cells = Array.Empty<Cell>();
            return own;
        }

        /// <summary>The code of a node, given as it was before it was rebound.</summary>
        public NodeCode CodeOf(NodeData node, Site site)
        {
            if (!game.Nodes.TryGetValue(node.Info.Type, out NodeBinding binding))
            {
                if (node.Origin == Origin.Game) return Refuse(node, "");
                try { return Find(builtIn.Nodes, node.Info.Type)?.Invoke(site) ?? Refuse(node, NeedsLife); }
                catch (UnboundException lack) { return Refuse(node, lack.Message); }
            }
            if (binding.Kind != null && binding.Kind != node.Kind)
            {
                string why = $", which is declared as {node.Kind} but bound as {binding.Kind}";
                return Refuse(node, why.ToLowerInvariant());
            }
            // The tasks below it share memory on the strength of how the built-in one runs its children.
            if (node.Origin == Origin.Program && node.Kind == NodeKind.Composite)
                return Refuse(node, ", a built-in composite. To replace one, declare it in a .nodes.json file");
            IsInGameCode = true;
            NodeCode code = binding.Make(site);
            IsInGameCode = false;
            return code;
        }

        /// <summary>Reports a binding that would have no effect, because a function is made of ops.</summary>
        public void RefuseBinding(string name)
        {
            if (game.Functions.ContainsKey(name))
                Unbound.Add($"`{name}`, a built-in function. To replace one, declare it in a .nodes.json file");
        }

        /// <summary>The code of an expression.</summary>
        public Code Compile(Op op)
        {
            Link(op);
            if (op.IsCall) return Functions[op.Index];
            if (op.IsConstant) return run => op.Constant;
            return run => Expressions.Evaluate(op, run.CallingNode, run);
        }

        /// <summary>Finds the code of every call within an op.</summary>
        public void Link(Op op)
        {
            if (!op.HasCalls || !linked.Add(op)) return;
            foreach (Op operand in op.Operands) Link(operand);
            if (!op.IsCall) return;
            var use = new Use(op, this, game.Values);
            Code code = Functions[op.Index] = CodeOf(use) ?? (run => op.Type.Blank);
            Words[op.Index] = use.Word ?? (run => op.WordOf(code(run)));
            Points[op.Index] = use.Point ?? ((Run run, out Point point) => point = code(run).Point);
        }

        private static T Find<T>(Dictionary<string, T> all, string name)
            where T : class => all.TryGetValue(name, out T found) ? found : null;

        private Code CodeOf(Use use)
        {
            Op call = use.Op;
            string name = call.Callee.Name;
            bool isProperty = call.Kind == OpKind.Property;
            CodeFactory factory = Find(isProperty ? game.Properties : game.Functions, name);
            if (factory == null && !call.Callee.IsGames)
                factory = Find(isProperty ? builtIn.Properties : builtIn.Functions, name);
            try
            {
                if (factory == null) throw new UnboundException(call.Callee.IsGames ? "" : NeedsLife);
                return factory(use);
            }
            catch (UnboundException lack) { Unbound.Add($"`{name}`{lack.Message}"); }
            return null;
        }

        private NodeCode Refuse(NodeData node, string why)
        {
            Unbound.Add($"`{node.Info.Type}`{why} ({node.Info.File}, node `{node.Info.Path}`)");
            return NodeCode.Instant(run => false);
        }
    }
}
