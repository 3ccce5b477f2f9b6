package dev.deadwood.tools.run.sweep;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.scenario.Scenario;
import dev.deadwood.tools.run.scenario.ScenarioMeasure;
import dev.deadwood.tools.run.scenario.ScenarioWorld;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * A scenario to measure with each combination of some values, on the same seeds. Immutable.
 *
 * @param scenario its path
 */
public record Sweep(
        SourceProject project,
        String scenario,
        List<ScenarioMeasure> measures,
        List<Axis> axes,
        int firstSeed,
        int seeds) {
    private static final long MOST_RUNS = 10_000_000;
    private static final long MOST_COMBINATIONS = 10_000;

    /** Each takes 8 bytes. */
    private static final long MOST_RESULTS = 30_000_000;

    /** One of the numbers that are varied. */
    public record Axis(Tunable what, List<BigDecimal> values) {}

    /** What is asked for: a {@link Tunable}'s name, and its values as they are typed. */
    public record Varied(String what, String values) {}

    /**
     * With no {@code seeds} given, it has as many as the scenario.
     *
     * @throws EditRefusedException if what is asked for makes no sense, or is too much
     * @throws ProblemException if the scenario has errors
     */
    public static Sweep of(SourceProject project, SourceFile file, List<Varied> varied, OptionalLong seeds) {
        Problems problems = new Problems();
        Scenario scenario = Scenario.read(file, project, problems);
        project.throwIfErrors(problems);
        if (scenario.measures().isEmpty()) {
            throw new EditRefusedException(
                    say("The scenario `{0}` measures nothing. Add a measure to it.", file.name()));
        }
        long seedCount = seeds.orElse(scenario.seeds());
        List<List<ValueRange>> ranges =
                varied.stream().map(each -> ValueRange.parseAll(each.values())).toList();
        checkSize(ranges, seedCount, scenario.measures().size());
        List<Axis> axes = new ArrayList<>();
        for (int i = 0; i < varied.size(); i++) {
            Tunable what = Tunable.named(varied.get(i).what().strip(), project, file);
            if (axes.stream()
                    .anyMatch(other -> other.what().path().equals(what.path())
                            && other.what().at().equals(what.at()))) {
                throw new EditRefusedException(say("`{0}` is varied twice.", what.name()));
            }
            axes.add(new Axis(
                    what,
                    ranges.get(i).stream()
                            .flatMap(range -> LongStream.range(0, range.count().longValue())
                                    .mapToObj(range::value))
                            .distinct()
                            .toList()));
        }
        return new Sweep(
                project, file.path(), scenario.measures(), List.copyOf(axes), scenario.seed(), (int) seedCount);
    }

    public int combinations() {
        return axes.stream().mapToInt(axis -> axis.values().size()).reduce(1, (a, b) -> a * b);
    }

    /** The last axis changes fastest. */
    public List<Setting> settings(int combination) {
        Deque<Setting> settings = new ArrayDeque<>();
        int left = combination;
        for (int i = axes.size() - 1; i >= 0; i--) {
            List<BigDecimal> values = axes.get(i).values();
            settings.addFirst(new Setting(axes.get(i).what(), values.get(left % values.size())));
            left /= values.size();
        }
        return List.copyOf(settings);
    }

    /** Compiles a combination. It throws a {@link ProblemException} that names the values, if they or the project have errors. */
    public ScenarioWorld world(int combination) {
        List<Setting> settings = settings(combination);
        SourceProject varied = Setting.applyAll(settings, project);
        try {
            return new ScenarioWorld(varied.file(scenario).orElseThrow(), varied);
        } catch (ProblemException refused) {
            if (settings.isEmpty()) {
                throw refused;
            }
            throw new ProblemException(refused.problems().stream()
                    .map(each -> new Problem(
                            each.isError(),
                            each.place(),
                            say("With {0}: {1}", Setting.describe(settings), each.message()),
                            each.hint()))
                    .toList());
        }
    }

    private static void checkSize(List<List<ValueRange>> ranges, long seeds, int measures) {
        if (seeds < 1) {
            throw new EditRefusedException(say("There must be at least one seed."));
        }
        BigInteger combinations = ranges.stream()
                .map(axis -> axis.stream().map(ValueRange::count).reduce(BigInteger.ZERO, BigInteger::add))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        BigInteger runs = combinations.multiply(BigInteger.valueOf(seeds));
        long mostRuns = Math.min(MOST_RUNS, MOST_RESULTS / measures);
        if (runs.compareTo(BigInteger.valueOf(mostRuns)) > 0
                || combinations.compareTo(BigInteger.valueOf(MOST_COMBINATIONS)) > 0) {
            throw new EditRefusedException(say(
                    "That is {0} runs, of {1} combinations. A sweep can have {2} runs and {3} combinations, so use fewer values or seeds.",
                    runs, combinations, mostRuns, MOST_COMBINATIONS));
        }
    }
}
