package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.world.sim.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts what happens in a run, by creature. */
final class RunSummary {
    /** Columns that appear only in a run that has such events. */
    private static final Map<LifeEvent.Kind, String> OPTIONAL_COLUMNS = new EnumMap<>(Map.of(
            LifeEvent.Kind.NOTICE,
            "noticed",
            LifeEvent.Kind.LOSE,
            "lost",
            LifeEvent.Kind.STRIKE,
            "strikes",
            LifeEvent.Kind.SHOOT,
            "shots",
            LifeEvent.Kind.APPLY,
            "effects"));

    private final Map<String, Tally> tallies = new TreeMap<>();
    private final Map<String, String> troubles = new LinkedHashMap<>();

    private static final class Tally {
        int start;
        int spawned;
        int hits;
        int deaths;
        final Map<LifeEvent.Kind, Integer> others = new EnumMap<>(LifeEvent.Kind.class);
    }

    void count(LifeEvent event) {
        switch (event.kind()) {
            case SPAWN -> {
                if (event.tick() < 0) {
                    tally(event).start++;
                } else {
                    tally(event).spawned++;
                }
            }
            case HIT -> tally(event).hits++;
            case DEATH -> tally(event).deaths++;
            case FAULT, LIMIT -> {
                Json.Obj details = event.details();
                troubles.putIfAbsent(
                        details.text("file") + details.text("node") + details.text("what"), details.text("message"));
            }
            default -> {
                if (OPTIONAL_COLUMNS.containsKey(event.kind())) {
                    tally(event).others.merge(event.kind(), 1, Integer::sum);
                }
            }
        }
    }

    /** For one that a saved game holds. */
    void countAtStart(String creature) {
        tallies.computeIfAbsent(creature, name -> new Tally()).start++;
    }

    /** The first fault of each node that had any, and each safety limit that was reached. */
    Collection<String> faults() {
        return troubles.values();
    }

    List<String> lines(World world, String name, long seed) {
        Map<String, Long> alive = world.life().beings().stream()
                .filter(SimulatedBeing::isAlive)
                .collect(Collectors.groupingBy(being -> being.creature().name(), Collectors.counting()));
        List<String> lines = new ArrayList<>();
        lines.add("world " + name + ", seed " + seed + ", " + world.ticks() + " ticks");
        List<LifeEvent.Kind> others = OPTIONAL_COLUMNS.keySet().stream()
                .filter(kind -> tallies.values().stream().anyMatch(tally -> tally.others.containsKey(kind)))
                .toList();
        int width = Math.max(
                8, tallies.keySet().stream().mapToInt(String::length).max().orElse(0));
        String row = "%-" + width + "s" + " %7s".repeat(5 + others.size());
        List<Object> headings = new ArrayList<>(List.of("creature", "start", "spawned", "alive", "died", "hits"));
        others.forEach(kind -> headings.add(OPTIONAL_COLUMNS.get(kind)));
        lines.add(String.format(Locale.ROOT, row, headings.toArray()));
        tallies.forEach((creature, tally) -> {
            List<Object> cells = new ArrayList<>(List.of(
                    creature, tally.start, tally.spawned, alive.getOrDefault(creature, 0L), tally.deaths, tally.hits));
            others.forEach(kind -> cells.add(tally.others.getOrDefault(kind, 0)));
            lines.add(String.format(Locale.ROOT, row, cells.toArray()));
        });
        lines.add("hash " + world.snapshot().hash());
        return lines;
    }

    private Tally tally(LifeEvent event) {
        return tallies.computeIfAbsent(event.creature(), name -> new Tally());
    }
}
