package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.startTask;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code wait} node, which runs until a timer is up. */
public final class Wait {
    public static final NodeType TYPE = NodeType.named("wait", NodeKind.TASK, NodeCategories.BASICS)
            .title("Wait {seconds}")
            .icon("timer-sand")
            .help("Does nothing for a while, then succeeds.")
            .argument(Field.required("seconds", NodeCategories.SECONDS, "How long to wait.")
                    .preset(1))
            .outcomes(Outcomes.ONLY_SUCCESS)
            .loweredBy(Wait::lower);

    private Wait() {}

    private static Op lower(NodeBuilder node) {
        TimerOps timer = TimerOps.of(node, "seconds");
        return block(
                ifThen(ENTERING, startTask(timer.start())),
                ifThen(timer.isUp(), SUCCESS),
                explain(say("Waiting, {0} s left", timer.left())),
                RUNNING);
    }
}
