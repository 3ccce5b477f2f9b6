package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.EvaluationException;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.statistics.Statistic;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.input.NodeUsage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one scenario through all its seeds. */
public final class ScenarioRun {
    private final Scenario scenario;
    private final ScenarioWorld world;
    private final NodeUsage usage = new NodeUsage();
    private final List<Check> checks = new ArrayList<>();

    /** By measure, and then by seed. */
    private final double[][] values;

    private int seed;

    /** An expectation, with how it has fared: how often it held, and the first run on each side. */
    private static final class Check {
        final Expectation expected;
        final Evaluator.Bool condition;
        final Evaluator.Ref reason;
        int held;
        ScenarioResult.@Nullable Failure firstMiss;
        ScenarioResult.@Nullable Failure firstHeld;

        Check(Expectation expected, ScenarioWorld.Condition compiled) {
            this.expected = expected;
            condition = compiled.holds();
            reason = compiled.reason();
        }
    }

    private ScenarioRun(SourceFile file, SourceProject project, boolean countsNodes) {
        world = new ScenarioWorld(file, project, true, countsNodes ? usage : null);
        scenario = world.scenario();
        scenario.expectations().forEach(expected -> checks.add(new Check(expected, world.condition(checks.size()))));
        values = new double[scenario.measures().size()][scenario.seeds()];
    }

    /**
     * Runs a scenario file. One with errors, or that uses what has errors, fails with those.
     *
     * @param goOn is told before each seed, and now and then within one, what share is done; if it says no, there is no verdict
     */
    public static Optional<ScenarioResult> of(SourceFile file, SourceProject project, DoublePredicate goOn) {
        return of(file, project, false, goOn);
    }

    /** As above. To count the nodes that run, for {@link Coverage}, takes longer. */
    public static Optional<ScenarioResult> of(
            SourceFile file, SourceProject project, boolean countsNodes, DoublePredicate goOn) {
        try {
            return new ScenarioRun(file, project, countsNodes).run(goOn);
        } catch (ProblemException refused) {
            return Optional.of(ScenarioResult.refused(file.path(), refused.problems()));
        }
    }

    private Optional<ScenarioResult> run(DoublePredicate goOn) {
        // With nothing to check or measure, it looks for faults all the way to the end.
        boolean runsToTheEnd = checks.isEmpty() && values.length == 0;
        for (int i = 0; i < scenario.seeds(); i++) {
            double done = i;
            seed = scenario.seed() + i;
            List<Check> open = new ArrayList<>(checks);
            if (!world.run(
                    seed,
                    frame -> judge(open, frame) || runsToTheEnd,
                    share -> goOn.test((done + share) / scenario.seeds()))) {
                return Optional.empty();
            }
            for (int measure = 0; measure < values.length; measure++) {
                values[measure][i] = world.value(measure);
            }
        }
        world.undelivered()
                .forEach(input -> world.reportFault(
                        input.json().toString(),
                        say("This input is aimed at nobody: no such creature is there at that time.")));
        List<ScenarioResult.Failure> failures = new ArrayList<>(world.faults());
        checks.forEach(check -> failureOf(check).ifPresent(failures::add));
        List<ScenarioResult.Measured> measured = new ArrayList<>();
        for (ScenarioMeasure measure : scenario.measures()) {
            double[] own = values[measured.size()];
            Summary summary = Summary.of(own, measure.isShare());
            measured.add(new ScenarioResult.Measured(measure, summary));
            measure.bounds().stream()
                    .flatMap(bound -> failureOf(measure, bound, summary, own).stream())
                    .findFirst()
                    .ifPresent(failures::add);
        }
        return Optional.of(new ScenarioResult(
                scenario.file().path(), List.copyOf(failures), List.copyOf(measured), usage.counts()));
    }

    /** Returns whether any check is still open. */
    private boolean judge(List<Check> open, RunState frame) {
        int tick = world.world().ticks();
        open.removeIf(check -> {
            try {
                return check.expected
                        .judge(tick, () -> check.condition.test(frame))
                        .map(held -> settle(check, held, frame))
                        .orElse(false);
            } catch (EvaluationException unusable) {
                world.reportFault(check.expected.title(), say("{0}", unusable.toString()));
                return true;
            }
        });
        return !open.isEmpty();
    }

    /** Its example is the first run that lies outside the bound, or has no value. */
    private Optional<ScenarioResult.Failure> failureOf(
            ScenarioMeasure measure, ScenarioMeasure.Bound bound, Summary summary, double[] own) {
        DoublePredicate isOutside = value -> Double.isNaN(value)
                || (bound.statistic() != Statistic.REACHED && (value < bound.min() || value > bound.max()));
        int example = IntStream.range(0, own.length)
                .filter(i -> isOutside.test(own[i]))
                .findFirst()
                .orElse(0);
        return measure.breach(bound, summary)
                .map(why ->
                        new ScenarioResult.Failure(bound.place(), measure.name(), why, scenario.seed() + example, 0));
    }

    private boolean settle(Check check, boolean held, RunState frame) {
        check.held += held ? 1 : 0;
        if (held ? check.firstHeld == null : check.firstMiss == null) {
            Message state = check.condition.test(frame)
                    ? say("`{0}` was true", check.expected.that().strip())
                    : (Message) check.reason.get(frame);
            ScenarioResult.Failure example = new ScenarioResult.Failure(
                    check.expected.place(),
                    check.expected.title(),
                    check.expected.must() == Expectation.Must.EVENTUALLY && !held
                            ? say("it never became true; at the end {0}", state)
                            : state,
                    seed,
                    scenario.plan().tickRate().seconds(world.world().ticks()));
            if (held) {
                check.firstHeld = example;
            } else {
                check.firstMiss = example;
            }
        }
        return true;
    }

    private Optional<ScenarioResult.Failure> failureOf(Check check) {
        Expectation expected = check.expected;
        double share = 100.0 * check.held / scenario.seeds();
        ScenarioResult.Failure example;
        if (share < expected.atLeast()) {
            example = check.firstMiss;
        } else if (share > expected.atMost()) {
            example = check.firstHeld;
        } else {
            example = null;
        }
        Message count = say(
                "held in {0}% of {1} seeds, not in {2} to {3}%",
                Values.text(share), scenario.seeds(), Values.text(expected.atLeast()), Values.text(expected.atMost()));
        return Optional.ofNullable(example)
                .map(first -> scenario.seeds() == 1
                        ? first
                        : new ScenarioResult.Failure(
                                first.place(),
                                first.title(),
                                say("{0}; {1}", count, first.why()),
                                first.seed(),
                                first.seconds()));
    }
}
