package dev.deadwood.tools.run.sweep;

import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.scenario.ScenarioResult;
import dev.deadwood.tools.run.scenario.ScenarioWorld;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values of a sweep's runs, which fill in as they come. Any thread may read them. */
public final class SweepResults {
    public final Sweep sweep;

    /** By combination. A part is made when its first run ends. */
    private final Map<Integer, Part> parts = new HashMap<>();

    private final Map<String, Fault> faults = new TreeMap<>();
    private long runsDone;

    /** An error in a run. Of each kind, the first in the order of the combinations and the seeds is kept. */
    public record Fault(int combination, ScenarioResult.Failure failure) {}

    /** The runs of one measure and one combination that have ended. A value is NaN if its run reached none. */
    @SuppressWarnings("ArrayRecordComponent") // They are copies, which nothing writes to or compares.
    public record Runs(int[] seeds, double[] values) {
        /** The first seed whose value is nearest to this or, given NaN, that reached none. There must be a run. */
        public int seedNearest(double value) {
            IntToDoubleFunction distance =
                    i -> Double.isNaN(value) && Double.isNaN(values[i]) ? 0 : Math.abs(values[i] - value);
            return seeds[
                    IntStream.range(0, values.length)
                            .boxed()
                            .min(Comparator.comparingDouble(distance::applyAsDouble))
                            .orElseThrow()];
        }
    }

    private final class Part {
        final double[][] values = new double[sweep.measures().size()][sweep.seeds()];
        final BitSet done = new BitSet();
        final @Nullable Summary[] summaries = new Summary[values.length];
    }

    public SweepResults(Sweep sweep) {
        this.sweep = sweep;
    }

    public synchronized long runsDone() {
        return runsDone;
    }

    public synchronized Runs runs(int combination, int measure) {
        Part part = parts.get(combination);
        if (part == null) {
            return new Runs(new int[0], new double[0]);
        }
        return new Runs(
                part.done.stream().map(index -> sweep.firstSeed() + index).toArray(),
                part.done.stream()
                        .mapToDouble(index -> part.values[measure][index])
                        .toArray());
    }

    public synchronized Summary summary(int combination, int measure) {
        Part part = parts.get(combination);
        Summary known = part == null ? null : part.summaries[measure];
        if (known == null) {
            known = Summary.of(
                    runs(combination, measure).values(),
                    sweep.measures().get(measure).isShare());
        }
        if (part != null) {
            part.summaries[measure] = known;
        }
        return known;
    }

    public synchronized List<Fault> faults() {
        return List.copyOf(faults.values());
    }

    /** Takes the values of the run that a world has just made, with the seed at this index. */
    synchronized void add(int combination, int index, ScenarioWorld world) {
        Part part = parts.computeIfAbsent(combination, same -> new Part());
        for (int measure = 0; measure < part.values.length; measure++) {
            part.values[measure][index] = world.value(measure);
            part.summaries[measure] = null;
        }
        part.done.set(index);
        runsDone++;
    }

    synchronized void addFaults(int combination, List<ScenarioResult.Failure> failures) {
        Comparator<Fault> order = Comparator.comparingInt(Fault::combination)
                .thenComparingInt(fault -> fault.failure().seed() - sweep.firstSeed());
        failures.forEach(
                failure -> faults.merge(failure.title(), new Fault(combination, failure), BinaryOperator.minBy(order)));
    }
}
