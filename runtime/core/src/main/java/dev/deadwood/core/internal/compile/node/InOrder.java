package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.tickInTurn;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.program.NodeKind;

/** The {@code sequence} and {@code selector} nodes, which run their children in order and resume at the running one. */
final class InOrder {
    static final NodeType SEQUENCE = NodeType.named("sequence", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Sequence")
            .help("Runs its children in order, and fails as soon as one fails. Resumes at the running child.")
            .loweredBy(node -> tickInTurn(SUCCESS, false));

    static final NodeType SELECTOR = NodeType.named("selector", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Selector")
            .help("Tries its children in order, and succeeds as soon as one succeeds. Resumes at the running child.")
            .loweredBy(node -> tickInTurn(FAILURE, false));

    private InOrder() {}
}
