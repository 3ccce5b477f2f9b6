using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>One argument of a call to a game's code.</summary>
    internal sealed class Argument
    {
        public readonly string Name;
        public readonly Code Code;

        /// <summary>Gives the same as Code, with no Value to pass; null unless the argument is a number.</summary>
        public readonly Func<Run, double> Number;

        /// <summary>
        /// Many numbers are a key, or a key times a fixed factor, and can be read with no call. Otherwise Word is -1.
        /// </summary>
        public readonly int Word = -1;
        public readonly double Factor = 1;

        private readonly Op op;

        /// <summary>The number is generated code for it; null to have the interpreter compute it.</summary>
        public Argument(string name, Op op, Code code, Func<Run, double> number = null)
        {
            Name = string.Intern(name);
            this.op = op;
            Code = code;
            if (op.Type.Kind != TypeKind.Number) return;
            Number = number ?? (run => Expressions.Number(op, run.CallingNode, run));
            Op key = op.Kind == OpKind.Checked ? op.A : op;
            if (key.Kind == OpKind.Multiply && key.B.IsConstant)
            {
                Factor = key.B.Constant.Number;
                key = key.A;
            }
            if (key.Kind == OpKind.Slot) Word = key.Index;
        }

        public Argument With(Func<Run, double> number) => new Argument(Name, op, Code, number);
    }

    /// <summary>Holds the run that is calling a game's code.</summary>
    internal sealed class Caller
    {
        public Run Run;

        /// <summary>
        /// Returns what to give to Leave. A leaf may tick another population that has the same program.
        /// </summary>
        public Run Enter(Run run)
        {
            Run outer = Run;
            Run = run;
            return outer;
        }

        public void Leave(Run outer) => Run = outer;
    }

    /// <summary>One use of a game's leaf or function: all that a Call reads from the program.</summary>
    internal sealed class CallSite
    {
        public Caller Caller = new Caller();
        public int RandomId;
        public Argument[] Arguments;

        /// <summary>That of the leaf, under which its state object is kept; null for a function.</summary>
        public string Path;

        /// <summary>Every declared output, with the key that it names, or null.</summary>
        public KeyValuePair<string, Slot>[] Outputs = Array.Empty<KeyValuePair<string, Slot>>();

        /// <summary>The cell of each of a task's slots.</summary>
        public int[] Slots = Array.Empty<int>();

        public static CallSite OfLeaf(Site site, int slots) => new CallSite
        {
            RandomId = site.RandomId,
            Path = site.Compiled.Info.Path,
            Arguments = Array.ConvertAll(
                site.Compiled.Data.Arguments, each => new Argument(each.Key, each.Value, site[each.Key])),
            Outputs = site.Compiled.Data.Outputs,
            Slots = Enumerable.Range(0, slots).Select(i => site.TaskCell("slot" + i, true)).ToArray()
        };

        /// <summary>A function's last operand is its random id.</summary>
        public static CallSite OfFunction(Use use) => new CallSite
        {
            RandomId = (int)use.Op.Operands.Last().Constant.Number,
            Arguments = use.Op.Callee.Parameters
                .Select((name, i) => new Argument(name, use.Op.Operands[i], use.Arguments[i]))
                .ToArray()
        };

        /// <summary>This site, with generated code for some of its number arguments.</summary>
        public CallSite With(Caller caller, NumberArgument[] numbers)
        {
            var copy = (CallSite)MemberwiseClone();
            copy.Caller = caller;
            copy.Arguments = (Argument[])Arguments.Clone();
            foreach (NumberArgument number in numbers)
                copy.Arguments[number.Index] = Arguments[number.Index].With(number.Code);
            return copy;
        }
    }
}
