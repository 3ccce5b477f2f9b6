package dev.deadwood.tools.run.sweep;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.scenario.ScenarioMeasure;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/** Looks for the value at which a measure's mean meets a target. It tries values across the range, and then halves the gap that holds the target. */
public final class ValueSearch {
    /** The fewest seeds that it uses unless told otherwise, since a win rate from fewer says little. */
    private static final int USUAL_SEEDS = 400;

    private static final int FIRST_TRIES = 7;

    private final Sweep base;
    private final Tunable what;
    private final ValueRange range;
    private final int measure;
    private final double target;

    /** By their index in the range. */
    private final NavigableMap<Long, Trial> trials = new TreeMap<>();

    private final List<SweepResults.Fault> faults = new ArrayList<>();

    /** A value with what it gave. */
    public record Trial(BigDecimal value, Summary summary, SweepResults.Runs runs) {}

    /**
     * A search as it is typed. A range with no step is searched to about a hundredth of its length.
     *
     * @throws EditRefusedException if it makes no sense
     */
    public static ValueSearch of(
            SourceProject project,
            SourceFile scenario,
            Sweep.Varied varied,
            OptionalLong seeds,
            String measure,
            String target) {
        long count = seeds.orElse(Math.max(USUAL_SEEDS, (long) ScenarioSchema.SEEDS.number(scenario.json())));
        Sweep base = Sweep.of(project, scenario, List.of(), OptionalLong.of(count));
        return new ValueSearch(
                base,
                Tunable.named(varied.what().strip(), project, scenario),
                ValueRange.parse(varied.values()),
                measure,
                target(target));
    }

    private ValueSearch(Sweep base, Tunable what, ValueRange range, String measureName, double target) {
        BigDecimal length = range.to().subtract(range.from());
        if (length.signum() == 0) {
            throw new EditRefusedException(say("Give a range to search, as in 2..6."));
        }
        List<String> names = base.measures().stream().map(ScenarioMeasure::name).toList();
        if (!names.contains(measureName)) {
            throw new EditRefusedException(say(
                    "The scenario has no measure named `{0}`. {1}",
                    measureName, Hints.choose(measureName, names, say("Name one of its measures."))));
        }
        BigDecimal usualStep = BigDecimal.ONE.scaleByPowerOfTen(length.precision() - length.scale() - 3);
        this.base = base;
        this.what = what;
        this.range = new ValueRange(range.from(), range.to(), range.step().or(() -> Optional.of(usualStep)));
        this.target = target;
        measure = names.indexOf(measureName);
        if (base.measures().get(measure).isShare() && (target < 0 || target > 1)) {
            throw new EditRefusedException(say("`{0}` is a share, so give its target as in 0.6 or 60%.", measureName));
        }
    }

    /** A target as it is typed: a number, or a percentage. */
    private static double target(String typed) {
        String number = typed.strip().replaceFirst("\\s*%$", "");
        if (!number.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)")) {
            throw new EditRefusedException(say("The target must be a number, such as 4.5 or 60%."));
        }
        return new BigDecimal(number).movePointLeft(typed.contains("%") ? 2 : 0).doubleValue();
    }

    /** Nothing is returned if {@code goOn}, which is told about what share is done, has stopped it. */
    public Optional<FoundValue> run(DoublePredicate goOn) {
        long last = range.count().min(BigInteger.valueOf(1L << 60)).longValue() - 1;
        double tries = FIRST_TRIES + Math.log((double) last / (FIRST_TRIES - 1) + 1) / Math.log(2) + 1;
        List<Long> wanted = IntStream.range(0, FIRST_TRIES)
                .mapToObj(i -> Math.round((double) last * i / (FIRST_TRIES - 1)))
                .distinct()
                .toList();
        while (!wanted.isEmpty()) {
            int before = trials.size();
            int count = wanted.size();
            if (!attempt(wanted, done -> goOn.test(Math.min(1, (before + done * count) / tries)))) {
                return Optional.empty();
            }
            wanted = crossing()
                    .filter(pair -> pair.get(1) - pair.get(0) > 1)
                    .map(pair -> (pair.get(0) + pair.get(1)) / 2)
                    .filter(middle -> !trials.containsKey(middle))
                    .stream()
                    .toList();
        }
        return conclude(goOn);
    }

    private boolean attempt(List<Long> indexes, DoublePredicate goOn) {
        List<BigDecimal> values = indexes.stream().map(range::value).toList();
        Optional<SweepResults> results = measure(values, base.firstSeed(), goOn);
        results.ifPresent(found -> IntStream.range(0, values.size())
                .forEach(i -> trials.put(
                        indexes.get(i), new Trial(values.get(i), found.summary(i, measure), found.runs(i, measure)))));
        return results.isPresent();
    }

    private Optional<SweepResults> measure(List<BigDecimal> values, int firstSeed, DoublePredicate goOn) {
        Sweep sweep = new Sweep(
                base.project(),
                base.scenario(),
                base.measures(),
                List.of(new Sweep.Axis(what, values)),
                firstSeed,
                base.seeds());
        Optional<SweepResults> results = SweepRunner.run(sweep, goOn);
        results.ifPresent(found -> faults.addAll(found.faults()));
        return results;
    }

    /** The indexes of the first two neighbouring trials with a mean on each side of the target. */
    private Optional<List<Long>> crossing() {
        List<Long> known = trials.keySet().stream()
                .filter(index -> !Double.isNaN(miss(index)))
                .toList();
        return IntStream.range(1, known.size())
                .filter(i -> (miss(known.get(i - 1)) < 0) != (miss(known.get(i)) < 0))
                .mapToObj(i -> known.subList(i - 1, i + 1))
                .findFirst();
    }

    private double miss(long index) {
        return requireNonNull(trials.get(index)).summary().mean() - target;
    }

    /** The best value was chosen for fitting these seeds, which flatters it, so it is measured again on others. */
    private Optional<FoundValue> conclude(DoublePredicate goOn) {
        Optional<List<Long>> crossing = crossing();
        Optional<Trial> best = crossing.orElse(List.copyOf(trials.keySet())).stream()
                .filter(index -> !Double.isNaN(miss(index)))
                .min(Comparator.comparingDouble(index -> Math.abs(miss(index))))
                .map(trials::get);
        Optional<Trial> answer = best.filter(trial -> FoundValue.fits(trial.summary(), target));
        if (answer.isPresent()) {
            BigDecimal value = answer.get().value();
            answer = measure(List.of(value), base.firstSeed() + base.seeds(), done -> goOn.test(1))
                    .map(again -> new Trial(value, again.summary(0, measure), again.runs(0, measure)));
            if (answer.isEmpty()) {
                return Optional.empty();
            }
        }
        return Optional.of(new FoundValue(
                base.scenario(),
                what,
                base.measures().get(measure),
                target,
                List.copyOf(trials.values()),
                answer,
                crossing.orElse(List.of()).stream().map(trials::get).toList(),
                faults.stream().map(SweepResults.Fault::failure).findFirst()));
    }
}
