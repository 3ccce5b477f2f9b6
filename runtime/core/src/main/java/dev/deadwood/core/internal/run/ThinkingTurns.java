package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import java.util.SortedMap;
import java.util.TreeMap;

/** Spreads the agents that think every n-th tick over those ticks, by handing out the ticks in turn. */
public final class ThinkingTurns {
    /** The next phase to hand out, by interval. */
    private final SortedMap<Integer, Integer> next = new TreeMap<>();

    public static void checkInterval(int ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("An agent can think every 1 or more ticks, not every " + ticks);
        }
    }

    public void assign(AgentState<?> agent, int interval) {
        checkInterval(interval);
        if (agent.interval() != interval) {
            int phase = next.getOrDefault(interval, 0);
            next.put(interval, (phase + 1) % interval);
            AgentSchedule schedule = agent.needSchedule();
            schedule.interval = interval;
            schedule.phase = phase;
        }
    }

    public Json toJson() {
        return ExactJson.write(next.entrySet().stream()
                .map(each -> ExactJson.object("interval", each.getKey(), "next", each.getValue()))
                .collect(toList()));
    }

    public static ThinkingTurns read(Saved saved) {
        ThinkingTurns turns = new ThinkingTurns();
        for (Saved each : saved.items()) {
            int interval = each.at("interval").integer(1);
            turns.next.put(interval, (int) each.at("next").whole(0, interval - 1));
        }
        return turns;
    }
}
