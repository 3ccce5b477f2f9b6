using System;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>Thrown when an expression has no usable value. The node that needed it fails with a fault.</summary>
    internal sealed class EvaluationException : Exception
    {
        public EvaluationException(string message) : base(message) { }

        public override string ToString() => Message;
    }

    /// <summary>
    /// Runs the ops that compute values. The node is the one whose op it is, and may be null for an expression that
    /// uses none. Bools, numbers and points have methods of their own, because a Value is slow to pass on Mono.
    /// </summary>
    internal static class Expressions
    {
        public static bool Bool(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.Constant: return op.ConstantWord != 0;
                case OpKind.Slot: return run.Current.Memory.Words[op.Index] != 0;
                case OpKind.Flag: return run.Current.Memory.IsOn(op.Index);
                case OpKind.Local: return run.Locals[node.FirstLocal + op.Index] != 0;
                case OpKind.Not: return !Bool(op.A, node, run);
                case OpKind.And: return Bool(op.A, node, run) && Bool(op.B, node, run);
                case OpKind.Or: return Bool(op.A, node, run) || Bool(op.B, node, run);
                case OpKind.Choose: return Bool(Chosen(op, node, run), node, run);
                case OpKind.Equal: return AreEqual(op.A, op.B, node, run);
                case OpKind.Less: return Number(op.A, node, run) < Number(op.B, node, run);
                case OpKind.AtMost: return Number(op.A, node, run) <= Number(op.B, node, run);
                case OpKind.More: return Number(op.A, node, run) > Number(op.B, node, run);
                case OpKind.AtLeast: return Number(op.A, node, run) >= Number(op.B, node, run);
                case OpKind.Apply: return Bool(Applied(op, node, run), node, run);
                case OpKind.IsRunning: return Statements.Target(op.A, node, run).IsRunning(run);
                case OpKind.CodeCanStart: return node.Code.CanStart(run);
                case OpKind.Watched:
                case OpKind.Noting: return run.Watcher != null;
                case OpKind.Function:
                case OpKind.Property: return run.Current.Program.Words[op.Index](Calling(op, node, run)) != 0;
                default: return OtherWord(op, node, run) != 0;
            }
        }

        /// <summary>A number, or an entity as EntityIds holds it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Number(Op op, CompiledNode node, Run run)
        {
            // Most ops are one of these, and a call would cost more than they do.
            if (op.Kind == OpKind.Constant) return op.ConstantWord;
            if (op.Kind == OpKind.Parameter) return run.Parameters[op.Index];
            if (op.Kind == OpKind.Property) return run.Current.Program.Words[op.Index](Calling(op, node, run));
            return Computed(op, node, run);
        }

        /// <summary>A bool as 0 or 1, a number or an entity.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Word(Op op, CompiledNode node, Run run)
        {
            if (op.Type.Kind != TypeKind.Bool) return Number(op, node, run);
            return Bool(op, node, run) ? 1 : 0;
        }

        public static void Point(Op op, CompiledNode node, Run run, out Point point)
        {
            switch (op.Kind)
            {
                case OpKind.Slot:
                    double[] words = run.Current.Memory.Words;
                    Deadwood.Point.Make(words[op.Index], words[op.Index + 1], words[op.Index + 2], out point);
                    break;
                case OpKind.Point:
                    Deadwood.Point.Make(
                        Number(op.A, node, run), Number(op.B, node, run), Number(op.Operands[2], node, run), out point);
                    break;
                case OpKind.Choose:
                    Point(Chosen(op, node, run), node, run, out point);
                    break;
                case OpKind.Apply:
                    Point(Applied(op, node, run), node, run, out point);
                    break;
                case OpKind.Function:
                case OpKind.Property:
                    run.Current.Program.Points[op.Index](Calling(op, node, run), out point);
                    break;
                default:
                    OtherPoint(op, node, run, out point);
                    break;
            }
        }

        /// <summary>The value of an op of any type.</summary>
        public static Value Evaluate(Op op, CompiledNode node, Run run)
        {
            if (op.IsCall) return run.Current.Program.Functions[op.Index](Calling(op, node, run));
            if (op.Type.Kind == TypeKind.Bool) return Bool(op, node, run);
            if (op.Type.Kind == TypeKind.Entity) return Id(op, node, run);
            if (op.Type.Kind != TypeKind.Point) return op.Type.IsWord ? Number(op, node, run) : Other(op, node, run);
            Point(op, node, run, out Point point);
            return point;
        }

        public static long Id(Op op, CompiledNode node, Run run) => EntityIds.FromWord(Number(op, node, run));

        /// <summary>Gives the number that a Checked op has computed, or throws if it is NaN.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Checked(double number, Op check) =>
            number >= double.NegativeInfinity ? number : Fail(check);

        private static double Computed(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.Slot: return run.Current.Memory.Words[op.Index];
                case OpKind.Local: return run.Locals[node.FirstLocal + op.Index];
                case OpKind.Self: return run.Current.IdWord;
                case OpKind.Choose: return Number(Chosen(op, node, run), node, run);
                case OpKind.Add: return Number(op.A, node, run) + Number(op.B, node, run);
                case OpKind.Subtract: return Number(op.A, node, run) - Number(op.B, node, run);
                case OpKind.Multiply: return Number(op.A, node, run) * Number(op.B, node, run);
                case OpKind.Divide: return Number(op.A, node, run) / Number(op.B, node, run);
                case OpKind.Negate: return -Number(op.A, node, run);
                case OpKind.Min: return Numbers.Min(Number(op.A, node, run), Number(op.B, node, run));
                case OpKind.Max: return Numbers.Max(Number(op.A, node, run), Number(op.B, node, run));
                case OpKind.Length:
                    return Numbers.Length(
                        Number(op.A, node, run), Number(op.B, node, run), Number(op.Operands[2], node, run));
                case OpKind.Checked: return Checked(Number(op.A, node, run), op);
                case OpKind.Apply: return Number(Applied(op, node, run), node, run);
                case OpKind.Function: return run.Current.Program.Words[op.Index](Calling(op, node, run));
                case OpKind.Sqrt: return Math.Sqrt(Number(op.A, node, run));
                default: return OtherNumber(op, node, run);
            }
        }

        /// <summary>The rarer ops. Apart, they do not add to what Mono sets up on each call of Computed.</summary>
        private static double OtherNumber(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.Now: return run.Now;
                case OpKind.TickNumber: return run.Tick;
                case OpKind.Dt: return run.DtMicros;
                case OpKind.Roll: return run.Roll((int)op.A.ConstantWord, (int)Number(op.B, node, run));
                case OpKind.AsOf: return AsOf(op, node, run);
                case OpKind.Remainder: return Number(op.A, node, run) % Number(op.B, node, run);
                case OpKind.Abs: return Math.Abs(Number(op.A, node, run));
                case OpKind.Floor: return Math.Floor(Number(op.A, node, run));
                case OpKind.Ceil: return Math.Ceiling(Number(op.A, node, run));
                case OpKind.Micros: return Numbers.Micros(Number(op.A, node, run));
                case OpKind.RunningChild: return RunningChild(op.Operands, node, run);
                default: return OtherWord(op, node, run);
            }
        }

        /// <summary>Nodes share the code of a call, so it learns from the run whose locals to read.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static Run Calling(Op call, CompiledNode node, Run run)
        {
            if (call.Locals > 0) run.CallingNode = node;
            return run;
        }

        private static double OtherWord(Op op, CompiledNode node, Run run) => op.WordOf(Other(op, node, run));

        private static void OtherPoint(Op op, CompiledNode node, Run run, out Point point) =>
            point = Other(op, node, run).Point;

        /// <summary>Runs what takes or gives texts, lists or messages.</summary>
        private static Value Other(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.Constant: return op.Constant;
                case OpKind.Slot: return Value.Of(run.Current.Memory.References[op.Index]);
                case OpKind.Local: return Value.Of(run.ReferenceLocals[node.FirstLocal + op.Index]);
                case OpKind.Choose: return Evaluate(Chosen(op, node, run), node, run);
                case OpKind.Apply: return Evaluate(Applied(op, node, run), node, run);
                case OpKind.OrElse: return OrElse(op, node, run);
                case OpKind.Message:
                case OpKind.Shown:
                case OpKind.WhyNot: return Value.Of(Reports.Words(op, node, run));
                default: return ListsAndTexts.Evaluate(op, node, run);
            }
        }

        private static double Fail(Op check) => throw new EvaluationException(check.B.Constant.Text);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static Op Chosen(Op choice, CompiledNode node, Run run) =>
            choice.Operands[Bool(choice.A, node, run) ? 1 : 2];

        private static bool AreEqual(Op a, Op b, CompiledNode node, Run run)
        {
            if (a.IsStatus) return Statements.Step(a, node, run) == Statements.Step(b, node, run);
            if (a.Type.Kind == TypeKind.Bool) return Bool(a, node, run) == Bool(b, node, run);
            if (a.Type.IsWord) return Number(a, node, run) == Number(b, node, run);
            return Value.Same(Evaluate(a, node, run), Evaluate(b, node, run));
        }

        /// <summary>Passes the arguments of an Apply, and returns its body.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static Op Applied(Op apply, CompiledNode node, Run run)
        {
            if (apply.Operands.Length > 1) Pass(apply.Operands, 0, 0, node, run);
            return apply.Operands[apply.Operands.Length - 1];
        }

        /// <summary>An argument may apply a function itself, so none is stored until all have been computed.</summary>
        private static void Pass(Op[] operands, int argument, int parameter, CompiledNode node, Run run)
        {
            Op op = operands[argument];
            if (op.Type.Kind == TypeKind.Point)
            {
                PassPoint(operands, argument, parameter, node, run);
                return;
            }
            double value = Number(op, node, run);
            if (argument + 2 < operands.Length) Pass(operands, argument + 1, parameter + 1, node, run);
            run.Parameters[parameter] = value;
        }

        private static void PassPoint(Op[] operands, int argument, int parameter, CompiledNode node, Run run)
        {
            Point(operands[argument], node, run, out Point value);
            if (argument + 2 < operands.Length) Pass(operands, argument + 1, parameter + 3, node, run);
            run.Parameters[parameter] = value.x;
            run.Parameters[parameter + 1] = value.y;
            run.Parameters[parameter + 2] = value.z;
        }

        private static double AsOf(Op op, CompiledNode node, Run run)
        {
            int earlier = (int)Number(op.A, node, run), current = run.Tick;
            run.Tick = earlier;
            try { return Number(op.B, node, run); }
            finally { run.Tick = current; }
        }

        private static Value OrElse(Op op, CompiledNode node, Run run)
        {
            try { return Evaluate(op.A, node, run); }
            catch (EvaluationException thrown)
            {
                run.Fault = $"{op.Operands[2].Constant.Text}: {thrown.Message}";
                return op.B.Constant;
            }
        }

        private static int RunningChild(Op[] among, CompiledNode node, Run run)
        {
            if (among.Length == 0) return node.RunningChild(run);
            foreach (Op index in among)
            {
                int child = (int)index.ConstantWord;
                if (node.Below[child].IsRunning(run)) return child;
            }
            return -1;
        }
    }
}
