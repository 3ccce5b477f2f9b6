package dev.deadwood.tools.cli;

import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Counts what happens in a run, by creature. */
final class RunSummary {
    private final World world;
    private final Map<String, Tally> tallies = new TreeMap<>();
    private final Map<String, String> faultByNode = new LinkedHashMap<>();

    private static final class Tally {
        int start;
        int hits;
        int deaths;
    }

    RunSummary(World world) {
        this.world = world;
        world.bodies().forEach(body -> tally(body.creature().name()).start++);
    }

    void count(WorldEvent event) {
        switch (event.kind()) {
            case HIT -> tally(event.creature()).hits++;
            case DEATH -> tally(event.creature()).deaths++;
            case FAULT ->
                faultByNode.putIfAbsent(
                        event.details().text("node"), event.details().text("message"));
            case LOG -> {}
        }
    }

    /** The first fault of each node that had any. */
    Collection<String> faults() {
        return faultByNode.values();
    }

    List<String> lines(String name, long seed) {
        List<String> lines = new ArrayList<>();
        lines.add("world " + name + ", seed " + seed + ", " + world.ticks() + " ticks");
        String row = "%-"
                + Math.max(
                        8,
                        tallies.keySet().stream().mapToInt(String::length).max().orElse(0)) + "s %7s %7s %7s %7s";
        lines.add(String.format(Locale.ROOT, row, "creature", "start", "alive", "died", "hits"));
        tallies.forEach((creature, tally) -> lines.add(String.format(
                Locale.ROOT, row, creature, tally.start, tally.start - tally.deaths, tally.deaths, tally.hits)));
        lines.add("hash " + world.snapshot().hash());
        return lines;
    }

    private Tally tally(String creature) {
        return tallies.computeIfAbsent(creature, name -> new Tally());
    }
}
