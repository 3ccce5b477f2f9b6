using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Makes the code for one use of an operator, a function or a property.</summary>
    internal delegate Code CodeFactory(Use use);

    /// <summary>
    /// One use of an operator, a function or a property in an expression, with its compiled operands.
    /// </summary>
    internal sealed class Use
    {
        public Bundle Bundle;
        public ExpressionRow Row;
        public Code[] Operands;

        /// <summary>What it gives for an entity that is gone, or past the end of a list.</summary>
        public Value Blank;

        public Value this[int operand, Run run] => Operands[operand](run);

        public string TypeOf(int operand) => Bundle.expressions[Row.operands[operand]].type;

        /// <summary>The random number of this use.</summary>
        public double Roll(Run run) => run.Roll(Row.node, Row.draw);
    }

    /// <summary>Built-in code, by the names that a bundle uses.</summary>
    internal sealed class Vocabulary
    {
        public readonly Dictionary<string, Func<Site, Node>> Nodes = new Dictionary<string, Func<Site, Node>>();
        public readonly Dictionary<string, CodeFactory> Operators = new Dictionary<string, CodeFactory>();
        public readonly Dictionary<string, CodeFactory> Functions = new Dictionary<string, CodeFactory>();
        public readonly Dictionary<string, CodeFactory> Properties = new Dictionary<string, CodeFactory>();

        /// <summary>The built-ins that work without a Life.</summary>
        public static Vocabulary Basics()
        {
            var all = new Vocabulary();
            Arithmetic.AddOperators(all.Operators);
            Arithmetic.AddFunctions(all.Functions);
            Composites.AddTo(all.Nodes);
            Choices.AddTo(all.Nodes);
            States.AddTo(all.Nodes);
            Decorators.AddTo(all.Nodes);
            Leaves.AddTo(all.Nodes);
            return all;
        }
    }
}
