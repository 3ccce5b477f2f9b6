using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// Spreads the agents that think every n-th tick over those ticks, by handing out the ticks in turn.
    /// </summary>
    internal sealed class ThinkingTurns
    {
        /// <summary>The next phase to hand out, by interval.</summary>
        private readonly SortedDictionary<int, int> next = new SortedDictionary<int, int>();

        public static void Check(int interval)
        {
            if (interval < 1)
                throw new ArgumentException($"An agent can think every 1 or more ticks, not every {interval}.");
        }

        public static ThinkingTurns Read(Saved saved)
        {
            var turns = new ThinkingTurns();
            foreach (Saved each in saved.Items())
            {
                int interval = each["interval"].Int(1);
                turns.next[interval] = each["next"].Int(0, interval - 1);
            }
            return turns;
        }

        public void Assign(Agent agent, int interval)
        {
            Check(interval);
            if (agent.Interval == interval) return;
            next.TryGetValue(interval, out int phase);
            next[interval] = (phase + 1) % interval;
            agent.NeedSchedule().Interval = interval;
            agent.Schedule.Phase = phase;
        }

        public IEnumerable<JsonObject> ToJson() =>
            next.Select(each => new JsonObject { ["interval"] = each.Key, ["next"] = each.Value });
    }
}
