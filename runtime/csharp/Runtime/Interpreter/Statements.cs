using System;

namespace Deadwood
{
    /// <summary>Runs the ops that nodes are made of.</summary>
    internal static class Statements
    {
        /// <summary>What a statement gives if it does not end its node's tick.</summary>
        private const Status GoOn = (Status)(-1);

        /// <summary>Runs a status, or a statement. A status that stands as a statement is the node's result.</summary>
        public static Status Step(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.Status: return (Status)op.Index;
                case OpKind.StatusLocal: return (Status)(int)run.Locals[node.FirstLocal + op.Index];
                case OpKind.Tick: return Target(op.A, node, run).Tick(run);
                case OpKind.TickInstant: return Target(op.A, node, run).TickInstant(run);
                case OpKind.TickRound: return Target(op.A, node, run).TickRound(run, Whole(op.B, node, run));
                case OpKind.TickLastingRound:
                    return Target(op.A, node, run).TickLastingRound(run, Whole(op.B, node, run));
                case OpKind.TickInTurn:
                    return op.B.Constant.Bool
                        ? node.TickInTurn(run, 0, (Status)op.A.Index)
                        : node.TickRange(run, Math.Max(0, node.RunningChild(run)), node.ChildCount, (Status)op.A.Index);
                case OpKind.Preempting: return Preempting(op.Operands, node, run);
                case OpKind.CodeTick: return node.Code.Tick(run);
                case OpKind.Visiting: return Reports.Visiting(Target(op.A, node, run), run);
                case OpKind.Block:
                    foreach (Op statement in op.Operands)
                    {
                        Status result = Step(statement, node, run);
                        if (result != GoOn) return result;
                    }
                    return GoOn;
                case OpKind.If:
                    if (Expressions.Bool(op.A, node, run)) return Step(op.B, node, run);
                    return op.Operands.Length > 2 ? Step(op.Operands[2], node, run) : GoOn;
                case OpKind.While: return Loop(op, node, run);
                case OpKind.Switch: return Step(op.Operands[1 + Whole(op.A, node, run)], node, run);
                default:
                    Act(op, node, run);
                    return GoOn;
            }
        }

        /// <summary>The node that an op names.</summary>
        public static CompiledNode Target(Op op, CompiledNode node, Run run) =>
            op.Kind == OpKind.This ? node : Target(op.A, node, run).Below[Whole(op.B, node, run)];

        private static int Whole(Op op, CompiledNode node, Run run) => (int)Expressions.Number(op, node, run);

        /// <summary>Runs a statement that cannot end the tick.</summary>
        private static void Act(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.CodeStart:
                    node.Code.Start(run);
                    break;
                case OpKind.CodeHalt:
                    node.Code.Halt(run);
                    break;
                case OpKind.Set:
                    Set(op.A, op.B, node, run);
                    break;
                case OpKind.Halt:
                    Target(op.A, node, run).Halt(run);
                    break;
                case OpKind.HaltPreempted:
                    run.HaltPreempted();
                    break;
                case OpKind.MarkRunning:
                    run.Current.Memory.Turn(Target(op.A, node, run).Flag, true);
                    break;
                default:
                    Reports.Tell(op, node, run);
                    break;
            }
        }

        private static Status Loop(Op op, CompiledNode node, Run run)
        {
            Status result = GoOn;
            while (result == GoOn && Expressions.Bool(op.A, node, run)) result = Step(op.B, node, run);
            return result;
        }

        private static Status Preempting(Op[] operands, CompiledNode node, Run run)
        {
            int mark = run.PreemptibleCount;
            for (int i = 1; i < operands.Length; i++)
            {
                int rival = Whole(operands[i], node, run);
                if (rival >= 0 && node.Below[rival].IsRunning(run)) run.MarkPreemptible(node.Below[rival].Flag);
            }
            Status status = Step(operands[0], node, run);
            run.ForgetPreemptible(mark);
            return status;
        }

        private static void Set(Op target, Op value, CompiledNode node, Run run)
        {
            int local = node.FirstLocal + target.Index;
            if (target.Kind == OpKind.Flag) run.Current.Memory.Turn(target.Index, Expressions.Bool(value, node, run));
            else if (target.Kind == OpKind.StatusLocal) run.Locals[local] = (int)Step(value, node, run);
            else if (target.Kind == OpKind.Slot && target.Type.Kind == TypeKind.Point)
                SetPoint(target, value, node, run);
            else if (!target.Type.IsWord) SetOther(target, value, node, run);
            else if (target.Kind == OpKind.Local) run.Locals[local] = Expressions.Word(value, node, run);
            else run.Current.Memory.Words[target.Index] = Expressions.Word(value, node, run);
        }

        private static void SetPoint(Op target, Op value, CompiledNode node, Run run)
        {
            Expressions.Point(value, node, run, out Point point);
            run.Current.Memory.Write(target.Index, ref point);
        }

        private static void SetOther(Op target, Op value, CompiledNode node, Run run)
        {
            object content = Expressions.Evaluate(value, node, run).Content;
            if (target.Kind == OpKind.Local) run.ReferenceLocals[node.FirstLocal + target.Index] = content;
            else run.Current.Memory.References[target.Index] = content;
        }
    }
}
