package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.more;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING_CHILD;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.switchOn;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.internal.program.Statements.whileLoop;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.List;

/** The {@code shuffledSequence} and {@code shuffledSelector} nodes, which run their children in a random order. */
public final class Shuffled {
    public static final NodeType SEQUENCE = NodeType.named(
                    "shuffledSequence", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Shuffled sequence")
            .help("A sequence that takes its children in a new random order on each run.")
            .flow(ChildFlow.UNTIL_ONE_FAILS)
            .traits(NodeTrait.UNORDERED)
            .loweredBy(node -> lower(node, SUCCESS));

    public static final NodeType SELECTOR = NodeType.named(
                    "shuffledSelector", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Shuffled selector")
            .help("A selector that tries its children in a new random order on each run.")
            .flow(ChildFlow.UNTIL_ONE_SUCCEEDS)
            .traits(NodeTrait.UNORDERED)
            .loweredBy(node -> lower(node, FAILURE));

    private Shuffled() {}

    private static Op lower(NodeBuilder node, Op goOn) {
        List<Op> done = node.children().stream()
                .map(child -> node.flagOf(child, "done"))
                .collect(toList());
        Op left = node.local(Type.NUMBER);
        Op next = node.local(Type.NUMBER);
        Op toSkip = node.local(Type.NUMBER);
        Op status = node.statusLocal();
        Op pickAmongThoseLeft = block(
                set(toSkip, floor(multiply(node.roll(left), left))),
                each(
                        node.children(),
                        child -> ifThen(
                                not(done.get(child.index())),
                                ifThen(equal(toSkip, number(0)), set(next, number(child.index()))),
                                increase(toSkip, number(-1)))));
        return block(
                ifThen(ENTERING, each(done, flag -> set(flag, FALSE))),
                set(left, number(0)),
                each(done, flag -> ifThen(not(flag), increase(left, number(1)))),
                whileLoop(
                        more(left, number(0)),
                        set(next, RUNNING_CHILD),
                        ifThen(less(next, number(0)), pickAmongThoseLeft),
                        set(status, tick(child(next))),
                        ifThen(not(equal(status, goOn)), status),
                        switchOn(next, done, flag -> set(flag, TRUE)),
                        increase(left, number(-1))),
                goOn);
    }
}
