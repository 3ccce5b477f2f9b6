package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code cooldown} node, which keeps its child from running again too soon. */
final class Cooldown {
    static final NodeType TYPE = NodeType.named("cooldown", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Cooldown {seconds}")
            .icon("snowflake")
            .help(
                    "Fails on entry until its timer is up. A child that fails in the tick it was entered does not start the timer, unless that counts from failure.")
            .argument(Field.required(
                            "seconds",
                            NodeCategories.SECONDS,
                            "How long the node fails before its child may run again.")
                    .preset(1))
            .argument(Field.optional(
                            "from",
                            Shape.oneOf("end", "start", "success", "failure"),
                            "When the timer starts: when the child ends or is halted, when it starts, only when it succeeds, or only when it fails, even at once.")
                    .preset("end"))
            .loweredBy(Cooldown::lower);

    private Cooldown() {}

    private static Op lower(NodeBuilder node) {
        Object from = node.constant("from");
        TimerOps timer = TimerOps.lasting(node, "seconds");
        Op status = node.statusLocal();
        Op starts;
        if (from.equals("end")) {
            starts = not(equal(status, RUNNING));
            node.onHalt(timer.start());
        } else if (from.equals("start")) {
            starts = ENTERING;
        } else {
            starts = equal(status, from.equals("success") ? SUCCESS : FAILURE);
        }
        Op missed = and(ENTERING, equal(status, FAILURE));
        return block(
                ifThen(
                        and(ENTERING, not(timer.isUp())),
                        explain(say("Cooling down, {0} s left", timer.left())),
                        FAILURE),
                set(status, tick(child(0))),
                ifThen(from.equals("failure") ? starts : and(starts, not(missed)), timer.start()),
                status);
    }
}
