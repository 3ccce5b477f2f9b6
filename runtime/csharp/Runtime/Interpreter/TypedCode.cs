using System;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>Gives a point. Mono is slow to call a delegate that returns a struct.</summary>
    internal delegate void PointCode(Run run, out Point point);

    /// <summary>
    /// A compiled expression for the engine's own code, which knows its type. Unlike Code, it passes no Value, which is
    /// slow on Mono.
    /// </summary>
    internal sealed class TypedCode
    {
        private readonly Op op;
        private readonly bool isConstant;
        private readonly double constant;
        private readonly string constantText;

        /// <summary>Null unless the op is a call.</summary>
        private readonly Func<Run, double> word;
        private readonly Code any;

        public TypedCode(Op op, CodeLookup code)
        {
            this.op = op;
            any = code.Compile(op);
            if (op.IsCall) word = code.Words[op.Index];
            isConstant = op.IsConstant;
            constant = op.ConstantWord;
            constantText = op.Constant.Content as string;
        }

        /// <summary>A number. A bool is 0 or 1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Number(Run run)
        {
            if (isConstant) return constant;
            return word != null ? word(run) : Expressions.Word(op, run.CallingNode, run);
        }

        public bool Bool(Run run) => Number(run) != 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public long Entity(Run run)
        {
            if (op.Kind == OpKind.Self) return run.Current.Id;
            return EntityIds.FromWord(op.Kind == OpKind.Slot ? run.Current.Memory.Words[op.Index] : Number(run));
        }

        public void Point(Run run, out Point point) => Expressions.Point(op, run.CallingNode, run, out point);

        public string Text(Run run) => constantText ?? any(run).Text;
    }
}
