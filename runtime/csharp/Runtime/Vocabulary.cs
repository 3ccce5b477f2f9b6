using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>Makes the code for one use of a function or a property that is not made of ops.</summary>
    internal delegate Code CodeFactory(Use use);

    /// <summary>One use of a function or a property. A property's one argument is the entity.</summary>
    internal sealed class Use
    {
        public readonly Op Op;

        public readonly Code[] Arguments;
        public readonly GameValues Values;

        /// <summary>
        /// A factory may set this to code that gives a bool, a number or an entity as ops hold it, with no Value to
        /// pass.
        /// </summary>
        public Func<Run, double> Word;

        /// <summary>The same, for a point.</summary>
        public PointCode Point;

        private readonly TypedCode[] typed;

        public Use(Op op, CodeLookup code, GameValues values)
        {
            Values = values;
            Op = op;
            Arguments = Array.ConvertAll(op.Operands, code.Compile);
            typed = Array.ConvertAll(op.Operands, operand => new TypedCode(operand, code));
        }

        /// <summary>What it gives for an entity that is gone.</summary>
        public Value Blank => Op.Type.Blank;

        public TypedCode this[int argument] => typed[argument];

        /// <summary>Sets Word, and returns the same code for those that need a Value.</summary>
        public Code GivingWord(Func<Run, double> word)
        {
            Word = word;
            if (Op.Type.Kind == TypeKind.Bool) return run => word(run) != 0;
            if (Op.Type.Kind == TypeKind.Entity) return run => EntityIds.FromWord(word(run));
            return run => word(run);
        }

        public Code GivingPoint(PointCode code)
        {
            Point = code;
            return run =>
            {
                code(run, out Point point);
                return point;
            };
        }

        public Point PointAt(int argument, Run run)
        {
            typed[argument].Point(run, out Point point);
            return point;
        }
    }

    /// <summary>The engine's own code, by the names that a bundle uses. It needs a Life or a GameWorld.</summary>
    internal sealed class Vocabulary
    {
        public readonly Dictionary<string, Func<Site, NodeCode>> Nodes = new Dictionary<string, Func<Site, NodeCode>>();
        public readonly Dictionary<string, CodeFactory> Functions = new Dictionary<string, CodeFactory>();
        public readonly Dictionary<string, CodeFactory> Properties = new Dictionary<string, CodeFactory>();

        /// <summary>Adds all that needs no Life.</summary>
        public void AddWorld(Entities entities, Surroundings surroundings)
        {
            new SearchNodes(entities, surroundings).AddTo(Nodes);
            new AimedNodes(entities, surroundings).AddTo(Nodes);
            new WorldActions(entities, surroundings).AddTo(Nodes);
            new WorldFunctions(entities, surroundings).AddTo(this);
        }
    }

    /// <summary>Thrown while a name is linked, if its code lacks something. The message follows the name.</summary>
    internal sealed class UnboundException : Exception
    {
        public UnboundException(string why) : base(why) { }
    }
}
