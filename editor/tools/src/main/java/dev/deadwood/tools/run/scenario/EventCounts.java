package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.world.plan.TickRate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts a run's events, under each way in which a condition can ask for them. */
final class EventCounts {
    private final TickRate rate;
    private final Map<List<String>, Tally> tallies = new HashMap<>();

    /** The label and the creature of each id, since what a death queues may come after the body has gone. */
    private final Map<Long, List<String>> known = new HashMap<>();

    /** How many there were, the sum of their damage or amount, and the time of the last; -1 for none. */
    record Tally(int count, double amount, double last) {}

    EventCounts(TickRate rate) {
        this.rate = rate;
    }

    void add(LifeEvent event, LifeSimulation life) {
        Json.Obj details = event.details();
        Tally one = new Tally(
                1, details.number("damage", details.number("amount", 0)), Math.max(0, rate.seconds(event.tick())));
        int other = (int) details.number("target", details.number("killer", -1));
        for (String who : names(life, event.entity(), event.creature())) {
            for (String what :
                    names(life, other, details.text("what"), details.text("cause"), details.text("message"))) {
                tallies.merge(
                        List.of(event.kind().toString(), who, what),
                        one,
                        (old, added) -> new Tally(old.count + 1, old.amount + added.amount, added.last));
            }
        }
    }

    Tally of(String kind, String who, String what) {
        return tallies.getOrDefault(List.of(kind, who, what), new Tally(0, 0, -1));
    }

    void clear() {
        tallies.clear();
        known.clear();
    }

    private Set<String> names(LifeSimulation life, long id, String... others) {
        SimulatedBeing being = life.find(id);
        if (being != null) {
            known.put(id, List.of(being.label(), being.creature().name()));
        }
        Set<String> names = new HashSet<>(List.of(others));
        names.add("");
        names.addAll(known.getOrDefault(id, List.of()));
        return names;
    }
}
