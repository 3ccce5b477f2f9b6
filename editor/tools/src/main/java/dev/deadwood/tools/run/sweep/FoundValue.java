package dev.deadwood.tools.run.sweep;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.scenario.ScenarioMeasure;
import dev.deadwood.tools.run.scenario.ScenarioResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link ValueSearch} has found.
 *
 * @param scenario its path
 * @param trials all that it tried, by value
 * @param answer the value that gives the target, with what it gave on other seeds than those of the search; nothing if none does
 * @param crossing the two trials between which the mean passes the target; empty if it never does
 * @param fault the first error in any run
 */
public record FoundValue(
        String scenario,
        Tunable what,
        ScenarioMeasure measure,
        double target,
        List<ValueSearch.Trial> trials,
        Optional<ValueSearch.Trial> answer,
        List<ValueSearch.Trial> crossing,
        Optional<ScenarioResult.Failure> fault) {
    /** A mean that hardly varies has hardly any interval, so one this near to the target counts too, as a share of the target. */
    private static final double NEAR_ENOUGH = 0.01;

    static boolean fits(Summary summary, double target) {
        return summary.interval().contains(target)
                || Math.abs(summary.mean() - target) <= NEAR_ENOUGH * Math.abs(target);
    }

    public Optional<Setting> setting() {
        return answer.map(trial -> new Setting(what, trial.value()));
    }

    /** The answer and how sure it is, or why there is none, a sentence each. */
    public List<Message> sentences() {
        List<Message> all = new ArrayList<>(answer.map(this::found).orElseGet(() -> List.of(notFound())));
        answer.or(() -> crossing.stream().findFirst())
                .filter(trial -> trial.summary().unreached() > 0)
                .ifPresent(trial -> all.add(say(
                        "{0} of {1} runs never reached a value, and are not in that mean.",
                        trial.summary().unreached(), trial.summary().runs())));
        fault.ifPresent(failure -> all.add(say("A run had an error. {0}", failure.describe())));
        return all;
    }

    private List<Message> found(ValueSearch.Trial trial) {
        Summary again = trial.summary();
        List<Message> all = new ArrayList<>(List.of(say(
                "{0} gives a mean `{1}` of {2}, on {3} fresh seeds. Its 95% interval is {4}.",
                new Setting(what, trial.value()),
                measure.name(),
                shown(again.mean()),
                again.runs(),
                Figures.shown(again.interval(), measure.isShare()))));
        List<BigDecimal> fitting = trials.stream()
                .filter(each -> fits(each.summary(), target))
                .map(ValueSearch.Trial::value)
                .toList();
        if (fitting.size() > 1) {
            all.add(say(
                    "Values from {0} to {1} also fit {2}, as far as these seeds can tell.",
                    fitting.get(0).toPlainString(),
                    fitting.get(fitting.size() - 1).toPlainString(),
                    shown(target)));
        }
        if (!fits(again, target)) {
            all.add(say("The fresh seeds miss the target, so search again with more seeds."));
        }
        return all;
    }

    private Message notFound() {
        if (!crossing.isEmpty()) {
            return say(
                    "No step of this range gives {0}: the mean `{1}` jumps from {2} at {3} to {4} at {5}.",
                    shown(target),
                    measure.name(),
                    shown(crossing.get(0).summary().mean()),
                    crossing.get(0).value().toPlainString(),
                    shown(crossing.get(1).summary().mean()),
                    crossing.get(1).value().toPlainString());
        }
        DoubleSummaryStatistics means = trials.stream()
                .mapToDouble(trial -> trial.summary().mean())
                .filter(Double::isFinite)
                .summaryStatistics();
        if (means.getCount() == 0) {
            return say("No run reached a value of `{0}`, anywhere in this range.", measure.name());
        }
        return say(
                "None of the values tried gives {0}: the mean `{1}` stays between {2} and {3}.",
                shown(target), measure.name(), shown(means.getMin()), shown(means.getMax()));
    }

    private String shown(double value) {
        return Figures.shown(value, measure.isShare());
    }
}
