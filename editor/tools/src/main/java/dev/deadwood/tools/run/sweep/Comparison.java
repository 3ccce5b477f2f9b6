package dev.deadwood.tools.run.sweep;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.PairedDifference;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.scenario.ScenarioMeasure;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.game.PluginJar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * What an edit has done to the measures of some scenarios, on the same seeds.
 *
 * @param remarks the scenarios that could not be compared, and the errors in runs
 */
public record Comparison(List<Line> lines, List<Message> remarks) {
    /** The fewest seeds that it uses unless told otherwise. */
    private static final int USUAL_SEEDS = 200;

    /** One measure or, if some of its runs reached no value, also the share that did. {@code scenario} is a name. */
    public record Line(
            String scenario,
            String measure,
            boolean isOfReached,
            boolean isShare,
            Summary before,
            Summary after,
            PairedDifference difference) {
        /** What a table shows, under {@link #headings}. */
        public List<Message> cells() {
            String sign = difference.mean() > 0 ? "+" : "";
            boolean isSame = difference.verdict() == PairedDifference.Verdict.IDENTICAL;
            return List.of(
                    say("{0}", scenario),
                    isOfReached ? say("{0}, reached", measure) : say("{0}", measure),
                    say("{0}", Figures.shown(before.mean(), isShare)),
                    say("{0}", Figures.shown(after.mean(), isShare)),
                    say("{0}", isSame ? "" : sign + Figures.shown(difference.mean(), isShare)),
                    say(
                            "{0}",
                            isSame || !difference.interval().isKnown()
                                    ? ""
                                    : Figures.shown(difference.interval(), isShare)),
                    say("{0}", difference.pairs()),
                    switch (difference.verdict()) {
                        case IDENTICAL -> say("identical");
                        case NOISE -> say("could be noise");
                        case HIGHER -> say("higher");
                        case LOWER -> say("lower");
                    });
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // They are only read.
    private record Pair(
            String scenario, String measure, boolean isOfReached, boolean isShare, double[] before, double[] after) {}

    public static List<Message> headings() {
        return List.of(
                say("Scenario"),
                say("Measure"),
                say("Before"),
                say("After"),
                say("Change"),
                say("95% interval"),
                say("Seeds"),
                say("Verdict"));
    }

    /** The scenarios that have measures. */
    public static List<SourceFile> measured(SourceProject project) {
        return project.files(ScenarioSchema.KIND).stream()
                .filter(file -> !file.json().list(ScenarioSchema.MEASURE.name()).isEmpty())
                .toList();
    }

    /**
     * Runs scenarios of {@code after} in both projects. Nothing is returned if {@code goOn} has stopped it.
     *
     * @throws ProblemException if {@code after} has errors
     */
    public static Optional<Comparison> of(
            SourceProject before,
            SourceProject after,
            List<SourceFile> scenarios,
            OptionalLong seeds,
            DoublePredicate goOn) {
        List<Pair> pairs = new ArrayList<>();
        List<Message> remarks = new ArrayList<>();
        for (int i = 0; i < scenarios.size(); i++) {
            SourceFile file = scenarios.get(i);
            double done = i;
            OptionalLong count = OptionalLong.of(
                    seeds.orElse(Math.max(USUAL_SEEDS, (long) ScenarioSchema.SEEDS.number(file.json()))));
            Optional<SweepResults> now = SweepRunner.run(
                    Sweep.of(after, file, List.of(), count), share -> goOn.test((done + share / 2) / scenarios.size()));
            try {
                SourceFile earlier = asItWas(file, before);
                Sweep old = Sweep.of(withPluginOf(after, before.with(earlier)), earlier, List.of(), count);
                Optional<SweepResults> then = now.flatMap(any ->
                        SweepRunner.run(old, share -> goOn.test((done + 0.5 + share / 2) / scenarios.size())));
                if (then.isEmpty()) {
                    return Optional.empty();
                }
                pairs.addAll(pairs(file.name(), then.get(), now.orElseThrow()));
                Stream.of(now.get(), then.get())
                        .flatMap(results -> results.faults().stream())
                        .findFirst()
                        .ifPresent(fault -> remarks.add(say(
                                "A run of `{0}` had an error. {1}",
                                file.name(), fault.failure().describe())));
            } catch (ProblemException unfit) {
                remarks.add(say(
                        "`{0}` cannot run with the earlier files: {1}",
                        file.name(), unfit.problems().get(0).message()));
            }
        }
        int changed = (int) Math.max(
                1,
                pairs.stream()
                        .filter(pair -> !Arrays.equals(pair.before, pair.after))
                        .count());
        return Optional.of(new Comparison(
                pairs.stream()
                        .map(pair -> new Line(
                                pair.scenario,
                                pair.measure,
                                pair.isOfReached,
                                pair.isShare,
                                Summary.of(pair.before, pair.isShare),
                                Summary.of(pair.after, pair.isShare),
                                PairedDifference.of(pair.before, pair.after, changed)))
                        .toList(),
                List.copyOf(remarks)));
    }

    /** A table for a pull request, with the real differences in bold. */
    public String markdown() {
        StringBuilder text =
                new StringBuilder(markdownRow(headings(), false)).append("|---|---|--:|--:|--:|--:|--:|---|\n");
        lines.forEach(
                line -> text.append(markdownRow(line.cells(), line.difference().isReal())));
        remarks.forEach(
                remark -> text.append('\n').append(escaped(remark.toString())).append('\n'));
        return text.toString();
    }

    /** The earlier scenario, since its setup may be what was edited, with today's measures and first seed. A new scenario is used as it is. */
    private static SourceFile asItWas(SourceFile file, SourceProject before) {
        SourceFile old = before.find(ScenarioSchema.KIND, file.name())
                .filter(found -> found.source() != null)
                .orElse(file);
        Json.Obj json = old.json().without("expect");
        for (Field field : List.of(ScenarioSchema.MEASURE, ScenarioSchema.SEED)) {
            json = json.with(field.name(), file.json().get(field.name()));
        }
        return SourceFile.of(old.path(), ScenarioSchema.KIND, json);
    }

    /** Both versions run the plugin that has been trusted today, and the earlier never runs one of its own. */
    private static SourceProject withPluginOf(SourceProject today, SourceProject earlier) {
        return today.files(PluginJar.KIND).stream()
                .findFirst()
                .map(earlier::with)
                .orElse(earlier);
    }

    private static List<Pair> pairs(String scenario, SweepResults before, SweepResults after) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < after.sweep.measures().size(); i++) {
            ScenarioMeasure measure = after.sweep.measures().get(i);
            double[] then = before.runs(0, i).values();
            double[] now = after.runs(0, i).values();
            pairs.add(new Pair(scenario, measure.name(), false, measure.isShare(), then, now));
            if (before.summary(0, i).unreached() + after.summary(0, i).unreached() > 0) {
                pairs.add(new Pair(scenario, measure.name(), true, true, reached(then), reached(now)));
            }
        }
        return pairs;
    }

    private static double[] reached(double[] values) {
        return DoubleStream.of(values).map(value -> Double.isNaN(value) ? 0 : 1).toArray();
    }

    private static String markdownRow(List<Message> cells, boolean isBold) {
        return cells.stream()
                .map(cell -> escaped(cell.toString()))
                .map(cell -> isBold && !cell.isBlank() ? "**" + cell.strip() + "**" : cell)
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    /** A designer's names must not become markup, links or mentions. */
    private static String escaped(String text) {
        return text.replaceAll("\\R", " ")
                .replaceAll("[\\\\`*_~\\[\\]<>|&!#$:]", "\\\\$0")
                .replace("@", "@&#8203;");
    }
}
