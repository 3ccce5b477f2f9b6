package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.function.UnaryOperator;

/** A world of two creatures, 3.4 m apart, that run one tree. */
final class Cases {
    static final String WORLD = "w.world.json";

    private Cases() {}

    static SourceProject project(String root) {
        return Samples.inline(
                "t.tree.json",
                "{`blackboard`: {`n`: {`type`: `number`}, `target`: {`type`: `entity`}}, `root`: " + root + "}",
                "ouch.tree.json",
                "{`blackboard`: {`damage`: {`type`: `number`, `parameter`: true}}, `root`: {`id`: `big`, `type`: `succeed`, `when`: `damage > 5`}}",
                "a.creature.json",
                "{`brain`: `t`, `reactions`: {`hurt`: `ouch`}}",
                WORLD,
                "{`creatures`: [{`creature`: `a`, `at`: [5, 5]}, {`creature`: `a`, `at`: [8.4, 5]}]}");
    }

    static NodeRef node(String id) {
        return new NodeRef("t.tree.json", id);
    }

    /** The whole answer on one line, with the last attempt and its age in ticks after a bar. */
    static String why(DebugFrame frame, NodeRef node) {
        WhyReport report = frame.whyReport();
        WhyReport.Answer answer = report.why(
                        report.mostActive(report.calls(node.file())).orElseThrow(), node.id())
                .orElseThrow();
        DebugNames names = new DebugNames(frame, UnaryOperator.identity());
        String last = answer.last()
                .map(attempt -> " | " + (frame.ticks() - attempt.tick()) + " ticks ago: " + names.fill(attempt.why()))
                .orElse("");
        return (names.fill(answer.now()) + last).replace('\n', ' ').replace('\u00a0', ' ');
    }
}
