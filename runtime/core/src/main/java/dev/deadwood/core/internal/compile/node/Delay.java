package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.isRunning;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code delay} node, which waits before it runs its child. */
public final class Delay {
    public static final NodeType TYPE = NodeType.named("delay", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("After {seconds}")
            .icon("timer-play-outline")
            .help("Waits for a while, and then runs its child.")
            .argument(Field.required("seconds", NodeCategories.SECONDS, "How long to wait.")
                    .preset(1))
            .takesTime(true)
            .traits(NodeTrait.ALWAYS_RUNS_CHILDREN)
            .outcomes(Outcomes.AS_CHILD)
            .loweredBy(Delay::lower);

    private Delay() {}

    private static Op lower(NodeBuilder node) {
        TimerOps timer = TimerOps.of(node, "seconds");
        return block(
                ifThen(ENTERING, timer.start()),
                // An edit that makes the wait longer does not stop a child that has started.
                ifThen(or(isRunning(child(0)), timer.isUp()), tick(child(0))),
                explain(say("Waiting, {0} s left", timer.left())),
                RUNNING);
    }
}
