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
                    Value? carried = op.B == null ? (Value?)null : Expressions.Evaluate(op.B, node, run);
                    run.Send(node.Info, receiver, op.Text, carried);
                    break;
                case OpKind.Log:
                    run.Host.Log(run.Agent, node.Info, ListsAndTexts.Format(op.A, node, run));
                    break;
                case OpKind.StateEntered:
                    run.Host.StateEntered(run.Agent, Subject(op, node, run), op.B.Constant.Text);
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

        /// <summary>Why a node's condition is false now; null if it holds, or the field has none.</summary>
        public static Message WhyNot(NodeData node, string field, Run run)
        {
            Op reason = node.Reason(field);
            if (reason == null) return null;
            var why = (Message)Expressions.Evaluate(reason, null, run).Content;
            return why.Template.Length == 0 ? null : why;
        }

        /// <summary>A node may never have read the value, so one that cannot be computed is not a fault.</summary>
        public static ShownValue Show(Op value, CompiledNode node, Run run)
        {
            try { return new ShownValue(value.Type, Expressions.Evaluate(value, node, run)); }
            catch (Exception) { return new ShownValue(DataType.Text, "?"); }
        }

        /// <summary>A message, or a tree's value in one.</summary>
        public static object Words(Op op, CompiledNode node, Run run)
        {
            if (op.Kind == OpKind.Shown) return Show(op.A, node, run);
            if (op.Kind == OpKind.WhyNot)
                return WhyNot(Statements.Target(op.A, node, run).Data, op.Text, run) ?? Part(op.B, node, run);
            var values = new object[op.Operands.Length];
            for (int i = 0; i < values.Length; i++) values[i] = Part(op.Operands[i], node, run);
            return new Message(op.Text, values);
        }

        private static NodeInfo Subject(Op op, CompiledNode node, Run run) => Statements.Target(op.A, node, run).Info;

        /// <summary>A message holds nodes, messages and shown values as they are, and anything else as text.</summary>
        private static object Part(Op op, CompiledNode node, Run run)
        {
            if (op.Kind == OpKind.This || op.Kind == OpKind.Child) return Statements.Target(op, node, run).Info;
            if (op.Type.Kind == TypeKind.Any) return Expressions.Evaluate(op, node, run).Content;
            return ListsAndTexts.Format(op, node, run);
        }
    }
}
