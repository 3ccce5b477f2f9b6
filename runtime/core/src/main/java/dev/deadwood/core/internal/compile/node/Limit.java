package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.function.UnaryOperator;

/** The {@code once} and {@code limit} nodes, which bound how often their child runs in an agent's life. */
public final class Limit {
    public static final NodeType ONCE = NodeType.named("once", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Only once")
            .help(
                    "Lets its child run once in the agent's life, and fails from then on. Failing in the tick it was entered does not count.")
            .loweredBy(node -> countStarts(node, number(1)));

    public static final NodeType LIMIT = NodeType.named("limit", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("At most {times} times")
            .help(
                    "Lets its child run so many times in the agent's life, and fails from then on. Failing in the tick it was entered does not count.")
            .argument(Field.required("times", NodeCategories.COUNT, "How many runs.")
                    .preset(3))
            .argument(Field.optional(
                            "onlyFinished",
                            Shape.FLAG,
                            "Counts each run that succeeds or fails, even at once, and none that is halted.")
                    .preset(false))
            .loweredBy(Limit::lower);

    private Limit() {}

    private static Op lower(NodeBuilder node) {
        Op times = node.argument("times");
        if (node.constant("onlyFinished").equals(true)) {
            return limited(node, times, status -> not(equal(status, RUNNING)));
        }
        return countStarts(node, times);
    }

    private static Op countStarts(NodeBuilder node, Op times) {
        return limited(node, times, status -> and(ENTERING, not(equal(status, FAILURE))));
    }

    /** {@code counts} says, from the child's status, whether this tick uses up a run. */
    private static Op limited(NodeBuilder node, Op times, UnaryOperator<Op> counts) {
        Op used = node.lastingWord("used");
        Op status = node.statusLocal();
        return block(
                ifThen(
                        and(ENTERING, atLeast(used, times)),
                        explain(say("Used up: it has run {0} times", used)),
                        FAILURE),
                set(status, tick(child(0))),
                ifThen(counts.apply(status), increase(used, number(1))),
                status);
    }
}
