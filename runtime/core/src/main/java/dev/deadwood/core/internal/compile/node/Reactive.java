package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.tickInTurn;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.program.NodeKind;

/** The {@code reactiveSequence} and {@code reactiveSelector} nodes, which start from their first child in every tick. */
final class Reactive {
    static final NodeType SEQUENCE = NodeType.named("reactiveSequence", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Reactive sequence")
            .help("A sequence that starts from its first child every tick, so an earlier child can halt a later one.")
            .loweredBy(node -> tickInTurn(SUCCESS, true));

    static final NodeType SELECTOR = NodeType.named("reactiveSelector", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Reactive selector")
            .help(
                    "A selector that starts from its first child every tick, so an earlier child can take over from a later one.")
            .loweredBy(node -> tickInTurn(FAILURE, true));

    private Reactive() {}
}
