using System;

namespace Deadwood
{
    /// <summary>Runs the ops on lists and texts.</summary>
    internal static class ListsAndTexts
    {
        /// <summary>The longest that joining and appending may make; a loop would otherwise fill the memory.</summary>
        private const int MaxText = 10000, MaxItems = 1000;

        public static Value Evaluate(Op op, CompiledNode node, Run run)
        {
            switch (op.Kind)
            {
                case OpKind.List: return All(op.Operands, node, run);
                case OpKind.Item: return Item(ListOf(op.A, node, run), Expressions.Number(op.B, node, run), op.Type);
                case OpKind.Size: return ListOf(op.A, node, run).Length;
                case OpKind.Contains: return Contains(Expressions.Evaluate(op.B, node, run), ListOf(op.A, node, run));
                case OpKind.Append:
                    return Append(
                        ListOf(op.A, node, run), Expressions.Evaluate(op.B, node, run),
                        Expressions.Number(op.Operands[2], node, run));
                case OpKind.Text: return Format(op.A, node, run);
                case OpKind.Join: return Join(Format(op.A, node, run), Format(op.B, node, run));
                default: throw new InvalidOperationException($"The op {op.Kind} has no value of type {op.Type.Name}.");
            }
        }

        /// <summary>An op's value, as it reads inside text.</summary>
        public static string Format(Op op, CompiledNode node, Run run) =>
            op.Type.Format(Expressions.Evaluate(op, node, run));

        private static Value[] ListOf(Op op, CompiledNode node, Run run) =>
            (Value[])Expressions.Evaluate(op, node, run).Content;

        private static Value[] All(Op[] items, CompiledNode node, Run run)
        {
            var list = new Value[items.Length];
            for (int i = 0; i < list.Length; i++) list[i] = Expressions.Evaluate(items[i], node, run);
            return list;
        }

        private static Value Item(Value[] list, double index, DataType type) =>
            index >= 0 && index < list.Length ? list[(int)index] : type.Blank;

        private static bool Contains(Value wanted, Value[] list)
        {
            foreach (Value item in list)
            {
                if (Value.Same(item, wanted)) return true;
            }
            return false;
        }

        private static Value[] Append(Value[] list, Value last, double keep)
        {
            int kept = (int)Numbers.Limit(keep, 0, list.Length + 1);
            if (kept > MaxItems) throw new EvaluationException($"append made a list of more than {MaxItems} items");
            if (kept == 0) return Array.Empty<Value>();
            var longer = new Value[kept];
            Array.Copy(list, list.Length + 1 - kept, longer, 0, kept - 1);
            longer[kept - 1] = last;
            return longer;
        }

        private static string Join(string a, string b) => a.Length + b.Length <= MaxText
            ? a + b
            : throw new EvaluationException($"joining text with + gave more than {MaxText} characters");
    }
}
