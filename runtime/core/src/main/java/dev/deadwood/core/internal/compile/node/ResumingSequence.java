package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.RUNNING_CHILD;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.List;

/** The {@code resumingSequence} node, which remembers through a halt or a failure which of its children are done. */
public final class ResumingSequence {
    public static final NodeType TYPE = NodeType.named("resumingSequence", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Resuming sequence")
            .icon("playlist-play")
            .help(
                    "A sequence that, after a halt, skips the children that had succeeded. The child that was halted starts again.")
            .argument(Field.optional(
                            "resumeAfter",
                            Shape.oneOf("halt", "failure", "either"),
                            "When it resumes: after it was halted, after a child failed, or after either. Otherwise it starts from its first child.")
                    .preset("halt"))
            .flow(ChildFlow.UNTIL_ONE_FAILS)
            .outcomes(Outcomes.AS_SEQUENCE)
            .loweredBy(ResumingSequence::lower);

    private ResumingSequence() {}

    /** A child, and the flag that says whether it has succeeded. */
    private record Step(Op node, Op done) {}

    private static Op lower(NodeBuilder node) {
        List<Step> steps = node.children().stream()
                .map(child -> new Step(child(child.index()), node.lastingFlagOf(child, "done")))
                .collect(toList());
        Op status = node.statusLocal();
        Op tickSteps = each(
                steps,
                step -> ifThen(
                        equal(status, SUCCESS),
                        ifElse(
                                step.done(),
                                ifNoting(ifThen(ENTERING, note(step.node(), say("Skipped: it had already succeeded")))),
                                block(set(status, tick(step.node())), set(step.done(), equal(status, SUCCESS))))));
        // An edit can put a new child before the running one. It waits for the next run.
        Op skipEarlier =
                each(steps, step -> ifThen(less(step.node().operand(1), RUNNING_CHILD), set(step.done(), TRUE)));
        Op forget = each(steps, step -> set(step.done(), FALSE));
        Object after = node.constant("resumeAfter");
        if (after.equals("failure")) {
            node.onHalt(forget);
        }
        Op startsOver = after.equals("halt") ? not(equal(status, RUNNING)) : equal(status, SUCCESS);
        return block(set(status, SUCCESS), skipEarlier, tickSteps, ifThen(startsOver, forget), status);
    }
}
