package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.atMost;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.subtract;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.internal.program.Statements.tickLastingRound;
import static dev.deadwood.core.internal.program.Statements.whileLoop;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.Objects;

/** The {@code repeat} and {@code retry} nodes, which run their child again. */
public final class Repeat {
    private static final Field TIMES =
            Field.optional("times", NodeCategories.COUNT, "How many rounds. Left out: endless.");

    public static final int MOST_ROUNDS_PER_TICK = 1000;

    public static final Field ROUNDS_PER_TICK = Field.optional(
                    "roundsPerTick",
                    Shape.NUMBER.whole().between(1, MOST_ROUNDS_PER_TICK),
                    "The most rounds that run in one tick. Above 1, a round starts as soon as the last has ended.")
            .preset(1);

    public static final NodeType REPEAT = NodeType.named("repeat", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Repeat[ {times} times]")
            .icon("repeat")
            .takesTime(true)
            .help("Runs its child again after each success. Fails if the child fails.")
            .argument(TIMES)
            .argument(ROUNDS_PER_TICK)
            .traits(NodeTrait.LOOP)
            .outcomes((node, children) -> new Outcomes(
                    isCounted(node) && children.get(0).succeeds(),
                    children.get(0).fails()))
            .loweredBy(node -> lower(node, SUCCESS));

    public static final NodeType RETRY = NodeType.named("retry", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Retry[ {times} times]")
            .icon("replay")
            .takesTime(true)
            .help("Runs its child again after each failure. Succeeds if the child succeeds.")
            .argument(TIMES)
            .argument(ROUNDS_PER_TICK)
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
        Op perTick = node.argument(ROUNDS_PER_TICK.name());
        if (Objects.equals(perTick.constant(), 1.0)) {
            return oneRoundEachTick(node, counted);
        }
        return severalRoundsEachTick(node, counted, perTick);
    }

    private static Op oneRoundEachTick(NodeBuilder node, Op counted) {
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

    private static Op severalRoundsEachTick(NodeBuilder node, Op counted, Op perTick) {
        Op status = node.statusLocal();
        Op roundsThisTick = node.local(Type.NUMBER);
        // It is kept between ticks, so that a round which takes time keeps its random numbers.
        Op round = node.word("round");
        Op start = set(round, number(0));
        Op endIfLast = NOTHING;
        Op times = node.arguments().get("times");
        if (times != null) {
            if (times.constant() instanceof Double count && count <= (Double) node.constant(ROUNDS_PER_TICK.name())) {
                node.takesNoTimeItself();
            }
            Op leftAfterThis = node.word("left of " + node.source("times"));
            start = block(start, set(leftAfterThis, subtract(times, number(1))));
            endIfLast = block(ifThen(atMost(leftAfterThis, number(0)), status), increase(leftAfterThis, number(-1)));
        }
        return block(
                ifThen(ENTERING, start),
                set(roundsThisTick, number(0)),
                whileLoop(
                        less(roundsThisTick, perTick),
                        set(status, tickLastingRound(child(0), round)),
                        ifThen(not(equal(status, counted)), status),
                        endIfLast,
                        increase(roundsThisTick, number(1)),
                        increase(round, number(1)),
                        ifThen(atLeast(round, number(MOST_ROUNDS_PER_TICK)), set(round, number(0)))),
                explain(say("A round has ended. The next starts in the next tick")),
                RUNNING);
    }
}
