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

        public Use(Op op, Code[] arguments)
        {
            Op = op;
            Arguments = arguments;
        }

        /// <summary>What it gives for an entity that is gone.</summary>
        public Value Blank => Op.Type.Blank;

        public Value this[int argument, Run run] => Arguments[argument](run);
    }

    /// <summary>The engine's own code, by the names that a bundle uses. Only a Life has any.</summary>
    internal sealed class Vocabulary
    {
        public readonly Dictionary<string, Func<Site, NodeCode>> Nodes = new Dictionary<string, Func<Site, NodeCode>>();
        public readonly Dictionary<string, CodeFactory> Functions = new Dictionary<string, CodeFactory>();
        public readonly Dictionary<string, CodeFactory> Properties = new Dictionary<string, CodeFactory>();
    }
}
