package dev.deadwood.tools.analysis.odds;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts outcomes, and makes charts of them. */
public final class Odds {
    private static final int STEPS = 8;
    private static final int MOST_BARS = 12;
    private static final Message NO_NOTE = say("");

    private final Map<String, Long> creatures = new TreeMap<>();
    private final Map<String, Long> flags = new TreeMap<>();
    private final Map<String, Map<String, Long>> choices = new TreeMap<>();
    private final Map<GearSlot, Map<String, Long>> equipment = new EnumMap<>(GearSlot.class);
    private final Map<String, Long> marks = new TreeMap<>();
    private final Map<String, Long> mounts = new TreeMap<>();
    private final Map<String, NavigableMap<Double, Long>> numbers = new TreeMap<>();
    private final Map<String, NavigableMap<Double, Long>> attributes = new TreeMap<>();
    private final Map<String, NavigableMap<Double, Long>> drops = new TreeMap<>();
    private final NavigableMap<Double, Long> experience = new TreeMap<>();
    private long total;

    public void add(Outcome outcome) {
        total++;
        count(creatures, outcome.creature());
        outcome.variables().forEach((name, value) -> {
            if (value instanceof Boolean flag) {
                flags.merge(name, flag ? 1L : 0L, Long::sum);
            } else if (value instanceof Double number) {
                count(numbers.computeIfAbsent(name, key -> new TreeMap<>()), number);
            } else if (value instanceof String text) {
                count(choices.computeIfAbsent(name, key -> new TreeMap<>()), text);
            }
        });
        outcome.attributes()
                .forEach((name, value) -> count(attributes.computeIfAbsent(name, key -> new TreeMap<>()), value));
        outcome.equipment()
                .forEach((slot, item) -> count(equipment.computeIfAbsent(slot, key -> new TreeMap<>()), item));
        outcome.marks().forEach(mark -> count(marks, mark));
        if (!outcome.mount().isEmpty()) {
            count(mounts, outcome.mount());
        }
        outcome.drops()
                .forEach((item, number) -> count(drops.computeIfAbsent(item, key -> new TreeMap<>()), (double) number));
        count(experience, (double) outcome.experience());
    }

    /** What they spawned as. A text or a number that is the same for all has no chart of its own. */
    public List<Chart> ofSpawns() {
        List<Chart> charts = new ArrayList<>(
                List.of(shares(say("Creatures"), creatures), shares(say("Variables that are on"), flags)));
        choices.forEach((name, counts) -> charts.add(shares(say("{0}", name), counts.size() > 1 ? counts : Map.of())));
        equipment.forEach((slot, counts) -> charts.add(shares(say("Equipment: {0}", slot), counts)));
        charts.addAll(List.of(shares(say("Marks on equipment"), marks), shares(say("Mounts"), mounts)));
        Stream.of(numbers, attributes)
                .flatMap(each -> each.entrySet().stream())
                .filter(each -> each.getValue().size() > 1)
                .forEach(each -> charts.add(spread(say("{0}", each.getKey()), each.getValue())));
        charts.removeIf(chart -> chart.bars().isEmpty());
        String fixed = attributes.entrySet().stream()
                .filter(each -> each.getValue().size() == 1)
                .map(each -> each.getKey() + " " + Values.text(each.getValue().firstKey()))
                .collect(Collectors.joining(", "));
        if (!fixed.isEmpty()) {
            charts.add(new Chart(say("Attributes that do not vary"), say("{0}", fixed), List.of(), false));
        }
        return charts;
    }

    /** What they dropped: how often each item does, then how many of those that come in numbers. */
    public List<Chart> ofDrops() {
        List<Chart> charts = new ArrayList<>(List.of(shares(
                say("Drops"),
                drops.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, each -> sum(each.getValue()))))));
        drops.forEach((item, counts) -> {
            if (counts.lastKey() > 1) {
                NavigableMap<Double, Long> withNone = new TreeMap<>(counts);
                withNone.compute(0.0, (zero, absent) -> sum(counts) == total ? null : total - sum(counts));
                charts.add(spread(say("How many: {0}", item), withNone));
            }
        });
        if (!experience.isEmpty() && experience.lastKey() > 0) {
            charts.add(spread(say("Experience"), experience));
        }
        charts.removeIf(chart -> chart.bars().isEmpty());
        return charts;
    }

    private Chart shares(Message title, Map<String, Long> counts) {
        return new Chart(
                title,
                counts.size() > 2 * MOST_BARS ? say("The most common of {0}", counts.size()) : NO_NOTE,
                counts.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                        .limit(2 * MOST_BARS)
                        .map(each -> new Chart.Bar(each.getKey(), (double) each.getValue() / total))
                        .toList(),
                false);
    }

    private static Chart spread(Message title, NavigableMap<Double, Long> counts) {
        double all = (double) sum(counts);
        double min = counts.firstKey();
        double max = counts.lastKey();
        Message note = say(
                "{0} to {1}, mean {2}",
                Values.text(min),
                Values.text(max),
                Values.text(counts.entrySet().stream()
                                .mapToDouble(each -> each.getKey() * each.getValue())
                                .sum()
                        / all));
        if (counts.size() <= MOST_BARS) {
            return new Chart(
                    title,
                    note,
                    counts.entrySet().stream()
                            .map(each -> new Chart.Bar(Values.text(each.getKey()), each.getValue() / all))
                            .toList(),
                    false);
        }
        double step = (max - min) / STEPS;
        long[] steps = new long[STEPS];
        counts.forEach((value, count) -> steps[Math.min(STEPS - 1, (int) ((value - min) / step))] += count);
        return new Chart(
                title,
                note,
                IntStream.range(0, STEPS)
                        .mapToObj(i -> new Chart.Bar(
                                Values.text(min + i * step) + " - " + Values.text(min + (i + 1) * step),
                                steps[i] / all))
                        .toList(),
                true);
    }

    private static <T> void count(Map<T, Long> counts, T key) {
        counts.merge(key, 1L, Long::sum);
    }

    private static long sum(Map<?, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }
}
