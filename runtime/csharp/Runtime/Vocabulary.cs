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

        public Use(Op op, Code[] arguments, GameValues values)
        {
            Values = values;
            Op = op;
            Arguments = arguments;
        }

        /// <summary>What it gives for an entity that is gone.</summary>
        public Value Blank => Op.Type.Blank;

        public Value this[int argument, Run run] => Arguments[argument](run);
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
