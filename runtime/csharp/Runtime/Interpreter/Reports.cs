using System;

namespace Deadwood
{
    /// <summary>Runs the ops that tell something to another agent, the game or a watcher.</summary>
    internal static class Reports
    {
        public static void Tell(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.Send:
                    long receiver = Expressions.Id(op.A, node, run);
                    run.Send(receiver, op.Text, op.B == null ? (Value?)null : Expressions.Evaluate(op.B, node, run));
                    break;
                case OpKind.Log:
                    run.Host.Log(run.Agent, ListsAndTexts.Format(op.A, node, run));
                    break;
                case OpKind.StateEntered:
                    run.Host.StateEntered(run.Agent, op.B.Constant.Text);
                    break;
                case OpKind.Guarded:
                    run.Watcher.Guarded(
                        Subject(op, node, run), run, Expressions.Bool(op.B, node, run),
                        Expressions.Bool(op.Operands[2], node, run));
                    break;
                case OpKind.Returned:
                    run.Watcher.Returned(
                        Subject(op, node, run), run, Expressions.Bool(op.B, node, run),
                        Statements.Step(op.Operands[2], node, run));
                    break;
                case OpKind.Note:
                    run.Watcher?.Noted(Subject(op, node, run), (Message)Part(op.B, node, run));
                    break;
                default: throw new InvalidOperationException($"The op {op.Kind} is not a statement.");
            }
        }

        /// <summary>Tells the watcher of a visit, and gives the result that it forces, or else Running.</summary>
        public static Status Visiting(CompiledNode node, Run run) =>
            run.Watcher.Visiting(node.Info, run) ?? Status.Running;

        /// <summary>A message, or the text of a value in one.</summary>
        public static object Words(Op op, CompiledNode node, Run run)
        {
            // Saying which part of a condition was false needs the project's files.
            if (op.Kind == OpKind.WhyNot) return Part(op.B, node, run);
            if (op.Kind == OpKind.Shown) return Shown(op.A, node, run);
            var values = new object[op.Operands.Length];
            for (int i = 0; i < values.Length; i++) values[i] = Part(op.Operands[i], node, run);
            return new Message(op.Text, values);
        }

        private static NodeInfo Subject(Op op, CompiledNode node, Run run) => Statements.Target(op.A, node, run).Info;

        /// <summary>A message holds nodes and other messages as they are, and anything else as text.</summary>
        private static object Part(Op op, CompiledNode node, Run run)
        {
            if (op.Kind == OpKind.This || op.Kind == OpKind.Child) return Statements.Target(op, node, run).Info;
            if (op.Type.Kind == TypeKind.Any) return Expressions.Evaluate(op, node, run).Content;
            return ListsAndTexts.Format(op, node, run);
        }

        /// <summary>A node may never have read the value, so one that cannot be computed is not a fault.</summary>
        private static string Shown(Op value, CompiledNode node, Run run)
        {
            try { return ListsAndTexts.Format(value, node, run); }
            catch (Exception) { return "?"; }
        }
    }
}
