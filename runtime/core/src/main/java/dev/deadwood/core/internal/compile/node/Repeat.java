package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.atMost;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.subtract;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.Objects;

/** The {@code repeat} and {@code retry} nodes, which run their child again, once a tick. */
public final class Repeat {
    private static final Field TIMES =
            Field.optional("times", NodeCategories.COUNT, "How many rounds. Left out: endless.");

    public static final NodeType REPEAT = NodeType.named("repeat", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Repeat[ {times} times]")
            .icon("repeat")
            .takesTime(true)
            .help("Runs its child again after each success, one round a tick. Fails if the child fails.")
            .argument(TIMES)
            .traits(NodeTrait.LOOP)
            .outcomes((node, children) -> new Outcomes(
                    isCounted(node) && children.get(0).succeeds(),
                    children.get(0).fails()))
            .loweredBy(node -> lower(node, SUCCESS));

    public static final NodeType RETRY = NodeType.named("retry", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Retry[ {times} times]")
            .icon("replay")
            .takesTime(true)
            .help("Runs its child again after each failure, one round a tick. Succeeds if the child succeeds.")
            .argument(TIMES)
            .traits(NodeTrait.LOOP)
            .outcomes((node, children) -> new Outcomes(
                    children.get(0).succeeds(),
                    isCounted(node) && children.get(0).fails()))
            .loweredBy(node -> lower(node, FAILURE));

    private Repeat() {}

    private static boolean isCounted(TreeNode node) {
        return node.args().get(TIMES.name()) != null;
    }

    /** {@code counted} is the result after which it goes on. */
    private static Op lower(NodeBuilder node, Op counted) {
        Op status = node.statusLocal();
        Op round = block(set(status, tick(child(0))), ifThen(not(equal(status, counted)), status));
        Op times = node.arguments().get("times");
        if (times == null) {
            return block(round, explain(say("A round has ended. The next starts in the next tick")), RUNNING);
        }
        if (Objects.equals(times.constant(), 1.0)) {
            node.takesNoTimeItself();
        }
        Op leftAfterThis = node.word("left of " + node.source("times"));
        return block(
                ifThen(ENTERING, set(leftAfterThis, subtract(times, number(1)))),
                round,
                ifThen(atMost(leftAfterThis, number(0)), status),
                explain(say("A round has ended. Rounds left: {0}", leftAfterThis)),
                increase(leftAfterThis, number(-1)),
                RUNNING);
    }
}
