package dev.deadwood.tools.run.sweep;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.run.scenario.ScenarioWorld;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.function.Function;

/** Where a scenario's creatures spent their time, and where they died, over many runs. The map is cut into square cells. */
public final class PlaceCounts {
    private static final int MOST_SEEDS = 200;
    private static final int MOST_CELLS_ACROSS = 128;

    public final TileMap map;

    /** A cell's side, in metres. */
    public final double cell;

    public final int columns;
    public final int rows;
    public final int runs;

    /** By the name of the creature's file. */
    private final SortedMap<String, Counts> byKind = new TreeMap<>();

    private final class Counts {
        final int[] ticks = new int[columns * rows];
        final int[] deaths = new int[ticks.length];
    }

    private PlaceCounts(TileMap map, int runs) {
        this.map = map;
        this.runs = runs;
        cell = Math.max(0.5, Math.ceil((double) Math.max(map.width(), map.height()) / MOST_CELLS_ACROSS * 2) / 2);
        columns = (int) Math.ceil(map.width() / cell);
        rows = (int) Math.ceil(map.height() / cell);
    }

    /** Runs the first seeds of a combination again. Nothing is returned if {@code goOn} has stopped it. */
    public static Optional<PlaceCounts> of(Sweep sweep, int combination, DoublePredicate goOn) {
        ScenarioWorld scenario = sweep.world(combination);
        LifeSimulation life = scenario.world().life();
        PlaceCounts counts = new PlaceCounts(scenario.world().map(), Math.min(MOST_SEEDS, sweep.seeds()));
        scenario.onEvent(event -> {
            SimulatedBeing being = event.kind() == LifeEvent.Kind.DEATH ? life.find(event.entity()) : null;
            if (being != null) {
                counts.of(being).deaths[counts.cellOf(being)]++;
            }
        });
        ScenarioWorld.Judge counter = frame -> {
            life.beings().stream()
                    .filter(SimulatedBeing::isAlive)
                    .forEach(being -> counts.of(being).ticks[counts.cellOf(being)]++);
            return false;
        };
        for (int run = 0; run < counts.runs; run++) {
            double done = run;
            if (!scenario.run(sweep.firstSeed() + run, counter, share -> goOn.test((done + share) / counts.runs))) {
                return Optional.empty();
            }
        }
        return Optional.of(counts);
    }

    public List<String> kinds() {
        return List.copyOf(byKind.keySet());
    }

    /** How many ticks were spent in each cell, row by row, by one kind or, given empty text, by all. */
    public long[] ticks(String kind) {
        return sum(kind, counts -> counts.ticks);
    }

    /** As {@link #ticks}, for deaths. */
    public long[] deaths(String kind) {
        return sum(kind, counts -> counts.deaths);
    }

    private long[] sum(String kind, Function<Counts, int[]> part) {
        long[] sum = new long[columns * rows];
        byKind.forEach((name, counts) -> {
            if (kind.isEmpty() || kind.equals(name)) {
                int[] own = part.apply(counts);
                Arrays.setAll(sum, i -> sum[i] + own[i]);
            }
        });
        return sum;
    }

    private Counts of(SimulatedBeing being) {
        return byKind.computeIfAbsent(being.creature().name(), same -> new Counts());
    }

    private int cellOf(SimulatedBeing being) {
        int column = Math.max(0, Math.min(columns - 1, (int) (being.x() / cell)));
        return Math.max(0, Math.min(rows - 1, (int) (being.y() / cell))) * columns + column;
    }
}
