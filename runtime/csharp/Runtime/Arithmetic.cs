using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>Thrown when an expression has no usable value. The node that needed it fails with a fault.</summary>
    internal sealed class EvaluationException : Exception
    {
        public EvaluationException(string message) : base(message) { }

        public override string ToString() => Message;
    }

    /// <summary>The operators, and the functions that need no world.</summary>
    internal static class Arithmetic
    {
        private const int MaxText = 10000;
        private const int MaxItems = 1000;

        public static void AddOperators(Dictionary<string, CodeFactory> all)
        {
            all["self"] = use => run => run.Agent.Id;
            all["key"] = use => run => run.Agent.Keys[use.Row.key];
            all["list"] = use => run => Array.ConvertAll(use.Operands, each => each(run));
            all["index"] = use => run => Item(use, use[0, run].List, use[1, run].Number);
            all["x"] = use => run => use[0, run].Point.x;
            all["y"] = use => run => use[0, run].Point.y;
            all["!"] = use => run => !use[0, run].Bool;
            all["negate"] = Unary(a => -a);
            all["&&"] = use => run => use[0, run].Bool && use[1, run].Bool;
            all["||"] = use => run => use[0, run].Bool || use[1, run].Bool;
            all["?"] = use => run => use[use[0, run].Bool ? 1 : 2, run];
            all["=="] = use => run => Value.Same(use[0, run], use[1, run]);
            all["!="] = use => run => !Value.Same(use[0, run], use[1, run]);
            all["<"] = Binary((a, b) => a < b);
            all["<="] = Binary((a, b) => a <= b);
            all[">"] = Binary((a, b) => a > b);
            all[">="] = Binary((a, b) => a >= b);
            all["+"] = Binary((a, b) => a + b);
            all["-"] = Binary((a, b) => a - b);
            all["*"] = Binary((a, b) => a * b);
            all["/"] = Binary((a, b) => a / b);
            all["%"] = Binary((a, b) => a % b);
            all["addPoints"] = use => run => use[0, run].Point + use[1, run].Point;
            all["subtractPoints"] = use => run => use[0, run].Point - use[1, run].Point;
            all["scalePoint"] = use => run => use[0, run].Point * use[1, run].Number;
            all["dividePoint"] = use => run => use[0, run].Point / use[1, run].Number;
            all["limit"] = Ternary(Numbers.Limit);
            all["limitWhole"] = Ternary((a, min, max) => Numbers.Limit(Math.Floor(a), min, max));
            all["join"] = use => run =>
            {
                string joined = use[0, run].Format(use.TypeOf(0)) + use[1, run].Format(use.TypeOf(1));
                return joined.Length <= MaxText
                    ? joined
                    : throw new EvaluationException($"joining text with + gave more than {MaxText} characters");
            };
            all["checked"] = use => run =>
            {
                Value value = use[0, run];
                return double.IsNaN(value.Number) ? throw new EvaluationException(use[1, run].Text) : value;
            };
            all["orElse"] = use => run =>
            {
                try { return use[0, run]; }
                catch (EvaluationException thrown)
                {
                    run.Fault = $"{use[2, run].Text}: {thrown.Message}";
                    return use[1, run];
                }
            };
        }

        public static void AddFunctions(Dictionary<string, CodeFactory> all)
        {
            all["abs"] = Unary(Math.Abs);
            all["floor"] = Unary(Math.Floor);
            all["ceil"] = Unary(Math.Ceiling);
            all["round"] = Unary(a => Math.Floor(a + 0.5));
            all["sqrt"] = Unary(Math.Sqrt);
            all["min"] = Binary((a, b) => Numbers.Min(a, b));
            all["max"] = Binary((a, b) => Numbers.Max(a, b));
            all["clamp"] = Ternary((a, min, max) => Numbers.Max(min, Numbers.Min(max, a)));
            all["point"] = Binary((x, y) => new Point(x, y));
            all["distance"] = use => run => use[0, run].Point.DistanceTo(use[1, run].Point);
            all["direction"] = use => run => Direction(use[1, run].Point - use[0, run].Point);
            all["size"] = use => run => use[0, run].List.Count;
            all["contains"] = use => run => Contains(use[0, run].List, use[1, run]);
            all["append"] = use => run => Append(use[0, run].List, use[1, run], use[2, run].Number);
            all["time"] = use => run => run.Now / 1e6;
            all["chance"] = use => run => use.Roll(run) < use[0, run].Number;
            all["uniform"] = use => run => Uniform(use[0, run].Number, use[1, run].Number, use.Roll(run));
            all["randomInt"] = use => run =>
                Whole(Math.Ceiling(use[0, run].Number), Math.Floor(use[1, run].Number), use.Roll(run));
            all["pick"] = use => run => Item(use, use[0, run].List, use.Roll(run) * use[0, run].List.Count);
            all["received"] = use => run => run.Agent.Arrived.ContainsKey(use[0, run].Text);
        }

        public static Point Direction(Point offset) => offset.Length == 0 ? new Point(0, 0) : offset / offset.Length;

        private static double Uniform(double min, double max, double roll) => min + roll * (max - min);

        private static double Whole(double min, double max, double roll) =>
            min + Math.Floor(roll * Math.Max(1, max - min + 1));

        private static bool Contains(IReadOnlyList<Value> list, Value wanted) =>
            list.Any(each => Value.Same(each, wanted));

        private static Value[] Append(IReadOnlyList<Value> list, Value last, double keep)
        {
            int kept = (int)Numbers.Limit(keep, 0, list.Count + 1);
            if (kept > MaxItems) throw new EvaluationException($"append made a list of more than {MaxItems} items");
            return list.Concat(new[] { last }).Skip(list.Count + 1 - kept).ToArray();
        }

        private static Value Item(Use use, IReadOnlyList<Value> list, double index) =>
            index >= 0 && index < list.Count ? list[(int)index] : use.Blank;

        private static CodeFactory Unary(Func<double, double> apply) => use => run => apply(use[0, run].Number);

        private static CodeFactory Binary(Func<double, double, Value> apply) =>
            use => run => apply(use[0, run].Number, use[1, run].Number);

        private static CodeFactory Ternary(Func<double, double, double, double> apply) =>
            use => run => apply(use[0, run].Number, use[1, run].Number, use[2, run].Number);
    }
}
