package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code timeout} node, which halts its child when the time is up. */
public final class Timeout {
    public static final NodeType TYPE = NodeType.named("timeout", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Give up after {seconds}")
            .icon("timer-outline")
            .help("Halts its child and fails when the time is up.")
            .argument(Field.required("seconds", NodeCategories.SECONDS, "How long the child may run.")
                    .preset(5))
            .traits(NodeTrait.ALWAYS_RUNS_CHILDREN)
            .loweredBy(Timeout::lower);

    private Timeout() {}

    private static Op lower(NodeBuilder node) {
        TimerOps timer = TimerOps.of(node, "seconds");
        return block(
                ifThen(ENTERING, timer.start()),
                ifThen(timer.isUp(), explain(say("Its time ran out")), FAILURE),
                tick(child(0)));
    }
}
