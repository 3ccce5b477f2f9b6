using System;
using System.Collections.Generic;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Keeps a trace on each agent that is watched, is recorded or may hit a breakpoint, and on no other.
    /// </summary>
    internal sealed class Traces
    {
        private const int MostRecorded = 1000;

        private static readonly Comparison<AgentTrace> ById = (a, b) => a.Agent.Id.CompareTo(b.Agent.Id);

        private readonly Debuggee debuggee;
        private readonly HashSet<long> recordedIds = new HashSet<long>(EntityIds.Comparer);

        /// <summary>Those of the tick before. The two lists change places, so that a tick allocates nothing.</summary>
        private List<AgentTrace> former = new List<AgentTrace>();
        private WatchRequest request = WatchRequest.None;

        public Traces(Debuggee debuggee) => this.debuggee = debuggee;

        /// <summary>In id order.</summary>
        public List<AgentTrace> All { get; private set; } = new List<AgentTrace>();

        public void Follow(WatchRequest newRequest) => request = newRequest;

        /// <summary>
        /// Called before a tick, with whose nodes are recorded, or null if no recording is being made.
        /// </summary>
        public void Attach(Predicate<long> recorded)
        {
            List<AgentTrace> emptied = former;
            former = All;
            All = emptied;
            recordedIds.Clear();
            foreach (AgentTrace trace in former) trace.IsWanted = trace.IsRecorded = false;
            if (recorded != null || request.HasBreakpoints) WantAmongAll(recorded);
            int inOrder = All.Count;
            foreach (long id in request.Agents)
            {
                if (debuggee.Find(id) is Agent agent) Record(Want(agent));
            }
            if (inOrder > 0 && All.Count > inOrder) All.Sort(ById);
            foreach (AgentTrace trace in former)
            {
                if (!trace.IsWanted) trace.Agent.Tracer = null;
            }
            former.Clear();
        }

        public bool IsRecorded(long id) => recordedIds.Contains(id);

        /// <summary>
        /// The breakpoint that the lowest id has hit in this tick, or null. That agent then goes into the record.
        /// </summary>
        public BreakpointHit FindHit()
        {
            if (!request.HasBreakpoints) return null;
            foreach (AgentTrace trace in All)
            {
                BreakpointHit hit = request.FirstHit(trace);
                if (hit == null) continue;
                Record(trace);
                return hit;
            }
            return null;
        }

        private void WantAmongAll(Predicate<long> recorded)
        {
            for (int i = 0; i < debuggee.Count; i++)
            {
                Agent agent = debuggee.At(i);
                if (recorded != null && recordedIds.Count < MostRecorded && recorded(agent.Id)) Record(Want(agent));
                else if (request.MayStop(agent)) Want(agent);
            }
        }

        private AgentTrace Want(Agent agent)
        {
            if (agent.Tracer == null) agent.Tracer = new AgentTrace(agent);
            var trace = (AgentTrace)agent.Tracer;
            if (!trace.IsWanted) All.Add(trace);
            trace.IsWanted = true;
            trace.Request = request;
            return trace;
        }

        private void Record(AgentTrace trace)
        {
            trace.IsRecorded = true;
            recordedIds.Add(trace.Agent.Id);
        }
    }
}
