package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code chance} node, which runs its child with a probability. */
final class Chance {
    static final NodeType TYPE = NodeType.named("chance", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("With chance {probability}")
            .icon("dice-3-outline")
            .help("On entry, runs its child with this probability, and otherwise fails.")
            .argument(Field.required(
                            "probability", Shape.computed(Type.NUMBER).between(0, 1), "From 0, never, to 1, always.")
                    .preset(0.5))
            .loweredBy(Chance::lower);

    private Chance() {}

    private static Op lower(NodeBuilder node) {
        Op probability = node.argument("probability");
        Op rolled = node.roll(number(0));
        return block(
                ifThen(
                        and(ENTERING, atLeast(rolled, probability)),
                        explain(say("The {1}% chance missed (rolled {0})", rolled, multiply(number(100), probability))),
                        FAILURE),
                tick(child(0)));
    }
}
