package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tickRound;
import static dev.deadwood.core.internal.program.Statements.whileLoop;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code attempt} node, which retries its child within one tick. */
final class Attempt {
    static final NodeType TYPE = NodeType.named("attempt", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Try up to {times} times at once")
            .firstChildIsInstant()
            .help(
                    "Runs its child until it succeeds, with new random numbers each time. All tries happen in one tick, so the child must finish at once.")
            .argument(Field.required("times", NodeCategories.COUNT.between(1, 1000), "How many tries before it fails.")
                    .preset(10))
            .loweredBy(Attempt::lower);

    private Attempt() {}

    private static Op lower(NodeBuilder node) {
        Op tries = node.local(Type.NUMBER);
        Op round = node.local(Type.NUMBER);
        Op status = node.statusLocal();
        return block(
                set(tries, node.argument("times")),
                set(round, number(0)),
                whileLoop(
                        less(round, tries),
                        set(status, tickRound(child(0), round)),
                        ifThen(equal(status, SUCCESS), SUCCESS),
                        increase(round, number(1))),
                FAILURE);
    }
}
