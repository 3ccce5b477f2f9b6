package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.halt;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.isRunning;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.internal.program.Statements.tickInstant;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code every} node, a service: it repeats a quick branch while another runs. */
final class Every {
    static final NodeType TYPE = NodeType.named("every", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Service, every {seconds|tick}")
            .icon("update")
            .exactly(2)
            .firstChildIsInstant()
            .help(
                    "A service. Runs its second child and returns that status. Meanwhile it runs its first child on entry and at each interval. The first child must finish at once.")
            .argument(Field.required("seconds", NodeCategories.SECONDS, "The interval.")
                    .preset(0.5))
            .flow(ChildFlow.SERVICE)
            .outcomes(Outcomes.AS_CHILD)
            .loweredBy(Every::lower);

    private Every() {}

    private static Op lower(NodeBuilder node) {
        TimerOps timer = TimerOps.of(node, "seconds");
        Op service = child(0);
        return block(
                ifElse(
                        or(ENTERING, timer.isUp()),
                        block(
                                timer.start(),
                                // Only an edit that swaps the children can leave the service running.
                                ifThen(isRunning(service), halt(service)),
                                set(node.statusLocal(), tickInstant(service))),
                        ifNoting(note(service, say("The service runs again in {0} s", timer.left())))),
                tick(child(1)));
    }
}
