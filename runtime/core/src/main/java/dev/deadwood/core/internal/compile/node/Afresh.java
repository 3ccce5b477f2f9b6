package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.blank;
import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code afresh} node, which makes the nodes below it forget their earlier runs. */
final class Afresh {
    static final NodeType TYPE = NodeType.named("afresh", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Reset on entry[, and when {alsoWhen}]")
            .icon("restore")
            .help(
                    "Resets the cooldowns, limits, remembered states and resuming sequences below it each time that it is entered, and then runs its child.")
            .argument(Field.optional(
                    "alsoWhen",
                    Shape.computed(Type.BOOL),
                    "They are also reset in any tick of this node in which this holds."))
            .alsoFoundAs(say("Reset cooldown"))
            .traits(NodeTrait.ALWAYS_RUNS_CHILDREN)
            .outcomes(Outcomes.AS_CHILD)
            .loweredBy(Afresh::lower);

    private Afresh() {}

    private static Op lower(NodeBuilder node) {
        Op resets = or(ENTERING, node.arguments().getOrDefault("alsoWhen", FALSE));
        Op forget = each(node.children().get(0).lastingMemory(), cell -> set(cell, blank(cell.type())));
        return block(ifThen(resets, forget), tick(child(0)));
    }
}
