using System;
using System.Linq;

// These are public only for GameTrees.cs. Games should not use them, and any release may change them.
namespace Deadwood.Internal
{
    /// <summary>
    /// Gives generated code the parts of its program that it does not spell out. An op is named by its node's flag and
    /// a path: first 0 for the entry guard, 1 for the while guard, 2 for the tick or 3 and more for an argument, and
    /// then the index of each operand on the way down.
    /// </summary>
    public sealed class CodeLink
    {
        internal readonly Program Program;

        /// <summary>All of its leaves share one, so that the run is set once and not for each call.</summary>
        internal readonly Caller Caller = new Caller();

        internal CodeLink(Program program) => Program = program;

        public LinkedOp Op(int flag, params int[] path)
        {
            CompiledNode node = Program.NodeAt(flag);
            Op[] tops = { node.Data.EntryGuard, node.Data.WhileGuard, node.Data.Tick };
            Op op = path[0] < tops.Length ? tops[path[0]] : node.Data.Arguments[path[0] - tops.Length].Value;
            return new LinkedOp(path.Skip(1).Aggregate(op, (above, index) => above.Operands[index]), node);
        }

        /// <summary>The code of a world verb, or of a game's decorator or composite.</summary>
        public LinkedCode Code(int flag) => new LinkedCode(Program.NodeAt(flag).Code);

        public Leaf<TOwner> Leaf<TOwner>(int flag, NumberArgument[] arguments)
        {
            CompiledNode node = Program.NodeAt(flag);
            var interpreted = (Leaf<TOwner>)node.Code.Leaf;
            Leaf<TOwner> leaf = interpreted.At(interpreted.Site.With(Caller, arguments));
            leaf.TickWithNumber =
                (Func<Call<TOwner>, double, Status>)Program.Linker.Game.Nodes[node.Info.Type].TickWithNumber;
            return leaf;
        }

        public Func<TOwner, double> NumberProperty<TOwner>(int flag, params int[] path)
        {
            Op property = Op(flag, path).Op;
            Getter<TOwner> getter = GetterOf<TOwner>(property);
            if (getter.Number != null && property.Type.Kind == TypeKind.Number) return getter.Number;
            return owner => property.WordOf(getter.Read(owner, property, Program.Values));
        }

        public Func<TOwner, bool> BoolProperty<TOwner>(int flag, params int[] path)
        {
            Op property = Op(flag, path).Op;
            Getter<TOwner> getter = GetterOf<TOwner>(property);
            return getter.Bool ?? (owner => getter.Read(owner, property, Program.Values).Bool);
        }

        private Getter<TOwner> GetterOf<TOwner>(Op property) =>
            ((Bindings<TOwner>)Program.Linker.Game).Getters[property.Callee.Name];
    }

    /// <summary>Generated code for the number at an index among a node's arguments.</summary>
    public sealed class NumberArgument
    {
        internal readonly int Index;
        internal readonly Func<Run, double> Code;

        public NumberArgument(int index, Func<Run, double> code)
        {
            Index = index;
            Code = code;
        }
    }

    /// <summary>An op that generated code leaves to the interpreter.</summary>
    public sealed class LinkedOp
    {
        internal readonly Op Op;

        private readonly CompiledNode node;

        internal LinkedOp(Op op, CompiledNode node)
        {
            Op = op;
            this.node = node;
        }

        public bool Bool(Run run) => Expressions.Bool(Op, node, run);

        public double Number(Run run) => Expressions.Number(Op, node, run);

        public Status Step(Run run) => Statements.Step(Op, node, run);
    }

    /// <summary>A node's code, for generated code to call.</summary>
    public sealed class LinkedCode
    {
        public readonly Func<Run, bool> CanStart;
        public readonly Action<Run> Start;
        public readonly Func<Run, Status> Tick;

        internal LinkedCode(NodeCode code)
        {
            CanStart = code.CanStart;
            Start = code.Start;
            Tick = code.Tick;
        }
    }
}
