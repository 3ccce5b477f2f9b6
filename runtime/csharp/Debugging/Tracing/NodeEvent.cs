using System.Collections.Generic;

namespace Deadwood.Debugging
{
    /// <summary>A record holds the number, so the order is part of the format.</summary>
    internal enum NodeEventKind { Visit, Force, Admit, Refuse, Note, Unmet, Return, Halt }

    /// <summary>One thing that happens to a node in a tick. The editor explains a run from these alone.</summary>
    internal struct NodeEvent
    {
        public NodeEventKind Kind;
        public NodeInfo Node;

        /// <summary>Whether the node was not running before. It is false for the kinds that do not say.</summary>
        public bool IsEntering;

        /// <summary>Only a Return has it.</summary>
        public Status? Result;

        /// <summary>Only a Refuse, a Note and an Unmet have it.</summary>
        public Message Why;

        /// <summary>The values with which a leaf has been admitted; null for none.</summary>
        public List<KeyValuePair<string, ShownValue>> Arguments;

        /// <summary>
        /// Which of these words for a breakpoint it fits; null if none. A node has started if it is entered and does
        /// not fail at once.
        /// </summary>
        public string FirstOf(ICollection<string> occasions)
        {
            bool hasStarted = IsEntering && Kind == NodeEventKind.Return && Result != Status.Failure;
            if (hasStarted && occasions.Contains("start")) return "start";
            if (Result == Status.Success && occasions.Contains("success")) return "success";
            if (Result == Status.Failure && occasions.Contains("failure")) return "failure";
            return Kind == NodeEventKind.Halt && occasions.Contains("halt") ? "halt" : null;
        }
    }
}
