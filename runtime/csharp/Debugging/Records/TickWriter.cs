using System;
using System.Collections.Generic;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Writes the record of each tick. Texts, and values that have not changed, are written once in each segment.
    /// </summary>
    internal sealed class TickWriter
    {
        /// <summary>
        /// How many agents a tick lists. More are listed in turn, so a tick costs the same for any number.
        /// </summary>
        public const int Listed = 128;

        /// <summary>The game's own answers, by id. Each may be null.</summary>
        public Func<long, Point> Positions;
        public Func<long, string> Labels;

        /// <summary>A segment ends after so many ticks, or once it has more bytes than this.</summary>
        private const int SegmentTicks = 64, SegmentBytes = 8 << 20;

        /// <summary>Past this size, a tick's other traces are left out.</summary>
        private const int MostTraceBytes = EncodedRecord.MostBytes / 2;

        private readonly Debuggee debuggee;
        private readonly SegmentTexts texts = new SegmentTexts();
        private readonly TraceWriter traceWriter;
        private readonly HashSet<string> kinds = new HashSet<string>();
        private readonly RecordEncoder whole = new RecordEncoder(), head = new RecordEncoder();
        private readonly RecordEncoder body = new RecordEncoder();
        private readonly RecordEncoder traces = new RecordEncoder(), trace = new RecordEncoder();
        private int ticksInSegment, bytesInSegment;
        private long nextListed;

        /// <summary>Those of the agent before, which most often are those of the next, and their indexes.</summary>
        private string lastKind, lastLabel;
        private int kindIndex, labelIndex;

        public TickWriter(Debuggee debuggee)
        {
            this.debuggee = debuggee;
            traceWriter = new TraceWriter(debuggee, texts);
        }

        /// <summary>How many kinds of agent it has listed.</summary>
        public int KindCount => kinds.Count;

        /// <summary>Has the next record be one that can be read without those before it.</summary>
        public void StartSegment() => ticksInSegment = 0;

        /// <summary>It clears the traces' events. The hit is null if no breakpoint has paused the game.</summary>
        public EncodedRecord Write(List<AgentTrace> all, List<LifeEvent> events, BreakpointHit hit)
        {
            bool startsSegment = ticksInSegment % SegmentTicks == 0 || bytesInSegment > SegmentBytes;
            int ticksBefore = startsSegment ? 0 : ticksInSegment;
            if (startsSegment)
            {
                texts.Clear();
                lastKind = lastLabel = null;
                bytesInSegment = 0;
            }

            // If the game's code throws below, the next record must not build on this one.
            StartSegment();
            Clock clock = debuggee.Clock;
            body.Clear();
            body.WriteWhole(clock.Tick + 1);
            body.WriteWhole((long)clock.Now);
            WriteTraces(all, startsSegment);
            WriteList();
            body.WriteWhole(events.Count);
            foreach (LifeEvent happened in events) body.WriteString(EventLines.Of(happened));
            WriteHit(hit);
            Finish(startsSegment);
            ticksInSegment = ticksBefore + 1;
            bytesInSegment += whole.Length;
            return new EncodedRecord
            {
                Bytes = whole.Bytes,
                Length = whole.Length,
                StartsSegment = startsSegment,
                Now = clock.Now
            };
        }

        private void WriteTraces(List<AgentTrace> all, bool startsSegment)
        {
            traces.Clear();
            int count = 0;
            foreach (AgentTrace each in all)
            {
                bool isWritten = each.IsRecorded && traces.Length < MostTraceBytes;
                if (startsSegment || !isWritten) each.RecordedValues.Clear();
                if (isWritten)
                {
                    trace.Clear();
                    WriteAgent(trace, each.Agent, debuggee.Find(each.Agent.Id) != null);
                    traceWriter.Write(trace, each);
                    traces.WriteWhole(trace.Length);
                    traces.WriteAll(trace);
                    count++;
                }
                each.ClearEvents();
            }
            body.WriteWhole(count);
            body.WriteAll(traces);
        }

        /// <summary>Lists all the agents in a range of ids, so a reader knows that any other in it has gone.</summary>
        private void WriteList()
        {
            int total = debuggee.Count;
            long from = total <= Listed ? 0 : nextListed;
            int first = IndexOf(from), end = Math.Min(total, first + Listed);
            nextListed = end == total ? 0 : debuggee.At(end).Id;
            body.WriteWhole(total);
            body.WriteId(from);
            body.WriteId(end == total ? Value.None : nextListed);
            body.WriteWhole(end - first);
            for (int i = first; i < end; i++) WriteAgent(body, debuggee.At(i), true);
        }

        /// <summary>The index of the first agent whose id is at least this.</summary>
        private int IndexOf(long id)
        {
            int low = 0, high = debuggee.Count;
            while (low < high)
            {
                int middle = low + (high - low) / 2;
                if (debuggee.At(middle).Id < id) low = middle + 1;
                else high = middle;
            }
            return low;
        }

        /// <summary>The game may have forgotten one that has left in this tick, so it is not asked about that.</summary>
        private void WriteAgent(RecordEncoder output, Agent agent, bool isPresent)
        {
            debuggee.Describe(agent, out AgentSummary it);
            if (Labels != null && isPresent) it.Label = Labels(agent.Id) ?? it.Label;
            if (Positions != null && isPresent) it.Position = Positions(agent.Id);
            if (!ReferenceEquals(it.Kind, lastKind))
            {
                kindIndex = texts.IndexOf(lastKind = it.Kind);
                kinds.Add(it.Kind);
            }
            if (!ReferenceEquals(it.Label, lastLabel)) labelIndex = texts.IndexOf(lastLabel = it.Label);
            output.WriteId(agent.Id);
            output.WriteWhole(kindIndex);
            output.WriteWhole(labelIndex);
            if (it.Position.IsSomewhere)
                output.WriteFloats((float)it.Position.x, (float)it.Position.y, (float)it.Health);
            else output.WriteFloats(float.PositiveInfinity, float.PositiveInfinity, (float)it.Health);
        }

        private void WriteHit(BreakpointHit hit)
        {
            body.WriteByte(hit == null ? 0 : 1);
            if (hit == null) return;
            body.WriteId(hit.Agent);
            texts.Write(body, hit.Node.Path);
            texts.Write(body, hit.On);
        }

        /// <summary>The new texts come first in the record, but are known only now.</summary>
        private void Finish(bool startsSegment)
        {
            head.Clear();
            head.WriteByte(startsSegment ? 1 : 0);
            texts.WriteAdded(head);
            whole.Clear();
            whole.WriteByte((int)RecordKind.Tick);
            whole.WriteWhole(head.Length + body.Length);
            whole.WriteAll(head);
            whole.WriteAll(body);
        }
    }
}
