using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Deadwood.Debugging
{
    /// <summary>What the editor has asked to see, where the agents must stop, and which results it forces.</summary>
    internal sealed class WatchRequest
    {
        public static readonly WatchRequest None = new WatchRequest(new JsonObject());

        /// <summary>In id order.</summary>
        public readonly long[] Agents;

        /// <summary>Both are by the id of a node, which other files may have too.</summary>
        private readonly ILookup<string, NodeRequest> breakpoints, forces;

        /// <summary>Weak, so that it does not keep the programs that edits have replaced.</summary>
        private readonly ConditionalWeakTable<Program, NodeRequest[]> breakpointsByProgram =
            new ConditionalWeakTable<Program, NodeRequest[]>();
        private readonly ConditionalWeakTable<Program, NodeRequest[]>.CreateValueCallback findBreakpoints;

        public WatchRequest(JsonObject command)
        {
            Agents = Items(command, "agents").Select(IdOf).Distinct().OrderBy(id => id).ToArray();
            breakpoints = ByNode(command, "breakpoints");
            forces = ByNode(command, "forces");
            findBreakpoints = BreakpointsIn;
        }

        public bool HasBreakpoints => breakpoints.Count > 0;

        /// <summary>What is no id is none.</summary>
        public static long IdOf(object json) => ExactJson.Entity(json) ?? Value.None;

        /// <summary>The result that a node must have; null if it may run.</summary>
        public Status? Forced(long agent, NodeInfo node)
        {
            if (forces.Count == 0 || !forces.Contains(node.Id)) return null;
            foreach (NodeRequest force in forces[node.Id])
            {
                if (force.Agent == agent && force.File == node.File) return force.Result;
            }
            return null;
        }

        /// <summary>Whether an agent's program has a node with a breakpoint for it.</summary>
        public bool MayStop(Agent agent)
        {
            if (!HasBreakpoints) return false;
            foreach (NodeRequest breakpoint in breakpointsByProgram.GetValue(agent.Program, findBreakpoints))
            {
                if (breakpoint.IsFor(agent.Id)) return true;
            }
            return false;
        }

        /// <summary>Null if the agent has hit no breakpoint.</summary>
        public BreakpointHit FirstHit(AgentTrace trace)
        {
            foreach (NodeEvent happened in trace.Events)
            {
                if (happened.Kind < NodeEventKind.Return || !breakpoints.Contains(happened.Node.Id)) continue;
                foreach (NodeRequest breakpoint in breakpoints[happened.Node.Id])
                {
                    bool isHere = breakpoint.File == happened.Node.File && breakpoint.IsFor(trace.Agent.Id);
                    if (isHere && happened.FirstOf(breakpoint.On) is string on)
                        return new BreakpointHit { Agent = trace.Agent.Id, Node = happened.Node, On = on };
                }
            }
            return null;
        }

        private static List<object> Items(JsonObject json, string name) =>
            json[name] as List<object> ?? new List<object>();

        private static ILookup<string, NodeRequest> ByNode(JsonObject command, string name) =>
            Items(command, name).OfType<JsonObject>().ToLookup(each => each.Text("node"), each => new NodeRequest
            {
                File = each.Text("file"),
                Agent = IdOf(each["agent"]),
                On = Items(each, "on").OfType<string>().ToArray(),
                Result = each.Text("result") == "success" ? Status.Success : Status.Failure
            });

        private static IEnumerable<NodeInfo> Branch(CompiledNode node) =>
            node.Below.SelectMany(Branch).Prepend(node.Info);

        private NodeRequest[] BreakpointsIn(Program program) => program.InstantTrees.Values
            .Select(tree => tree.Root)
            .Append(program.Root)
            .Where(root => root != null)
            .SelectMany(Branch)
            .SelectMany(node => breakpoints[node.Id].Where(breakpoint => breakpoint.File == node.File))
            .ToArray();

        /// <summary>A breakpoint or a forced result, for a node of a file, wherever that file is run.</summary>
        private sealed class NodeRequest
        {
            public string File;

            /// <summary>The one id that it is for. A breakpoint may have none, and is then for all.</summary>
            public long Agent;

            /// <summary>A breakpoint's: any of start, success, failure and halt.</summary>
            public string[] On;
            public Status Result;

            public bool IsFor(long id) => Agent == Value.None || Agent == id;
        }
    }

    /// <summary>A breakpoint that an agent has hit.</summary>
    internal sealed class BreakpointHit
    {
        public long Agent;
        public NodeInfo Node;

        /// <summary>start, success, failure or halt.</summary>
        public string On;
    }
}
