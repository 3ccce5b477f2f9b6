using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>What sort of node a type makes.</summary>
    internal enum NodeKind { Condition, Action, Task, Decorator, Composite, Subtree }

    /// <summary>Who supplies what a node does: its ops alone, or code of the engine or of the game.</summary>
    internal enum Origin { Program, Engine, Game }

    /// <summary>One node of a program. All that is particular to its type is in the ops Tick and Halt.</summary>
    internal sealed class NodeData
    {
        public NodeInfo Info;
        public NodeKind Kind;
        public Origin Origin;

        /// <summary>
        /// The flag that is on while it runs, which is also the node's number. Siblings' flags are adjacent.
        /// </summary>
        public int Flag;

        /// <summary>Hooks are the nodes below it that are not children, such as a state's onEnter.</summary>
        public NodeData[] Children, Hooks;

        public Op EntryGuard, WhileGuard, Tick, Halt;
        public Cell[] Cells;

        /// <summary>Tasks of one group cannot run together, so their code reuses the same cells.</summary>
        public int CellGroup;

        /// <summary>What code for the node is given, in the order of its declaration.</summary>
        public KeyValuePair<string, Op>[] Arguments;

        /// <summary>Every declared output, with the key that it names, or null.</summary>
        public KeyValuePair<string, Slot>[] Outputs;

        /// <summary>How each computed argument is written.</summary>
        public KeyValuePair<string, string>[] ArgumentTexts;

        /// <summary>
        /// The ops that say why its conditions are false, by the field that holds each. Only a watcher runs them.
        /// </summary>
        public KeyValuePair<string, Op>[] Reasons;

        public bool IsInstant => Kind == NodeKind.Condition || Kind == NodeKind.Action;

        /// <summary>Null if the field holds no condition.</summary>
        public Op Reason(string field)
        {
            foreach (KeyValuePair<string, Op> reason in Reasons)
            {
                if (reason.Key == field) return reason.Value;
            }
            return null;
        }

        public NodeData Copy() => (NodeData)MemberwiseClone();
    }

    /// <summary>Which of an agent's arrays holds a cell.</summary>
    internal enum CellStore { Flags, Words, Cells }

    /// <summary>A piece of a node's run state.</summary>
    internal sealed class Cell
    {
        /// <summary>Unique within its node. A reload and a save carry the value over by it.</summary>
        public string Name;

        public CellStore Store;
        public int Index;

        /// <summary>Whether it matters while the node is not running, as a cooldown's timer does.</summary>
        public bool IsLasting;

        /// <summary>
        /// Whether it may hold any double, whose bits a save then has. If not, it holds a whole number.
        /// </summary>
        public bool IsFractional;

        /// <summary>In a built-in node, whether it holds when a timer started or a state was entered.</summary>
        public bool IsStartTime => Name == "started" || Name == "entered";
    }
}
