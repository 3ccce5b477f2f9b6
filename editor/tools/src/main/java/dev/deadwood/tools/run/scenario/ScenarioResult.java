package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.List;
import java.util.Map;

/**
 * How a scenario went.
 *
 * @param used how often each node got past its guards
 */
public record ScenarioResult(String path, List<Failure> failures, List<Measured> measured, Map<NodeRef, Long> used) {
    /** What a measure came to over all the seeds. */
    public record Measured(ScenarioMeasure measure, Summary summary) {
        public Message describe() {
            String mean = Figures.shown(summary.mean(), measure.isShare());
            Message line = measure.isShare() || summary.reached() < 2
                    ? say("{0}: {1}", measure.name(), mean)
                    : say("{0}: mean {1}, median {2}", measure.name(), mean, Figures.shown(summary.median()));
            return summary.unreached() == 0
                    ? line
                    : say("{0}; never reached in {1} of {2} runs", line, summary.unreached(), summary.runs());
        }
    }
    /**
     * One expectation that did not hold, or an error in the run.
     *
     * @param seed one in which it can be seen
     * @param seconds where to look in that run
     */
    public record Failure(Place place, String title, Message why, int seed, double seconds) {
        public Message describe() {
            return say("{0}: {1} (seed {2}, at {3} s)", title, why, seed, Values.text(seconds));
        }
    }

    /** The verdict on what could not be run for these errors. */
    public static ScenarioResult refused(String path, List<Problem> errors) {
        return new ScenarioResult(
                path,
                errors.stream()
                        .map(error -> new Failure(error.place(), error.place().toString(), error.message(), 0, 0))
                        .toList(),
                List.of(),
                Map.of());
    }

    public String name() {
        return ScenarioSchema.KIND.nameOf(path);
    }

    public boolean passed() {
        return failures.isEmpty();
    }
}
