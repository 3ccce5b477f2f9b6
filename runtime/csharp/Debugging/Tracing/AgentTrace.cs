using System;
using System.Collections.Generic;

namespace Deadwood.Debugging
{
    /// <summary>
    /// What one agent's nodes have done since the last record. It reads the values that explain them while those still
    /// hold.
    /// </summary>
    internal sealed class AgentTrace : Watcher
    {
        public readonly Agent Agent;

        /// <summary>What the records of this segment have said of its keys and attributes.</summary>
        public readonly Dictionary<string, Value> RecordedValues = new Dictionary<string, Value>();

        /// <summary>Whether it goes into the records. If not, it is followed only for a breakpoint.</summary>
        public bool IsRecorded;

        /// <summary>Whether it has been asked for in this tick.</summary>
        public bool IsWanted;

        /// <summary>Says which results are forced.</summary>
        public WatchRequest Request;

        /// <summary>A loop can visit nodes a million times. A tick with more events is recorded without them.</summary>
        private const int MostEvents = 50000;

        private static readonly Message GuardWasFalse = new Message("its guard was false");

        private readonly List<NodeEvent> events = new List<NodeEvent>();
        private NodeInfo lastAdmitted;
        private bool hasVisited, hasOverflowed;

        public AgentTrace(Agent agent) => Agent = agent;

        public List<NodeEvent> Events => events;

        public void ClearEvents()
        {
            events.Clear();
            hasOverflowed = false;
        }

        public override Status? Visiting(NodeInfo node, Run run)
        {
            hasVisited = true;
            lastAdmitted = null;
            Add(new NodeEvent { Kind = NodeEventKind.Visit, Node = node });
            Status? forced = Request.Forced(Agent.Id, node);
            if (forced.HasValue) Add(new NodeEvent { Kind = NodeEventKind.Force, Node = node });
            return forced;
        }

        public override void Guarded(NodeInfo node, Run run, bool entering, bool admitted)
        {
            var guarded = new NodeEvent { Node = node, IsEntering = entering };
            if (admitted)
            {
                lastAdmitted = node;
                guarded.Kind = NodeEventKind.Admit;
                guarded.Arguments = ArgumentsOf(node.Data, run);
            }
            else
            {
                guarded.Kind = NodeEventKind.Refuse;
                Message when = entering ? WhyNot(node, "when", run) : null;
                guarded.Why = when ?? WhyNot(node, "while", run) ?? GuardWasFalse;
            }
            Add(guarded);
        }

        /// <summary>One that comes before any visit belongs to no tick of the tree.</summary>
        public override void Noted(NodeInfo node, Message why)
        {
            if (hasVisited) Add(new NodeEvent { Kind = NodeEventKind.Note, Node = node, Why = why });
        }

        public override void Returned(NodeInfo node, Run run, bool entering, Status status)
        {
            if (status != Status.Success && node == lastAdmitted && WhyNot(node, "unmet", run) is Message why)
                Add(new NodeEvent { Kind = NodeEventKind.Unmet, Node = node, Why = why });
            Add(new NodeEvent { Kind = NodeEventKind.Return, Node = node, IsEntering = entering, Result = status });
        }

        public override void Halted(NodeInfo node, Run run) =>
            Add(new NodeEvent { Kind = NodeEventKind.Halt, Node = node });

        /// <summary>Those that tell something: not constants, the agent itself, or the filter of a search.</summary>
        private static List<KeyValuePair<string, ShownValue>> ArgumentsOf(NodeData node, Run run)
        {
            if (node.Children.Length > 0) return null;
            List<KeyValuePair<string, ShownValue>> shown = null;
            foreach (KeyValuePair<string, Op> argument in node.Arguments)
            {
                Op op = argument.Value;
                if (op.IsConstant || op.Kind == OpKind.Self || node.Reason(argument.Key) != null) continue;
                shown = shown ?? new List<KeyValuePair<string, ShownValue>>();
                shown.Add(new KeyValuePair<string, ShownValue>(argument.Key, Reports.Show(op, null, run)));
            }
            return shown;
        }

        /// <summary>If the condition throws, the node has reported that itself.</summary>
        private static Message WhyNot(NodeInfo node, string field, Run run)
        {
            try { return Reports.WhyNot(node.Data, field, run); }
            catch (Exception) { return null; }
        }

        private void Add(NodeEvent happened)
        {
            if (events.Count == MostEvents)
            {
                events.Clear();
                hasOverflowed = true;
            }
            if (!hasOverflowed) events.Add(happened);
        }
    }
}
