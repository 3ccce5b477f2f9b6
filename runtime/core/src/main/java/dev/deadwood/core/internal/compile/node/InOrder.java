package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.tickInTurn;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.program.NodeKind;

/** The {@code sequence} and {@code selector} nodes, which run their children in order and resume at the running one. */
public final class InOrder {
    public static final NodeType SEQUENCE = NodeType.named("sequence", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Sequence")
            .icon("format-list-numbered")
            .help("Runs its children in order, and fails as soon as one fails. Resumes at the running child.")
            .flow(ChildFlow.UNTIL_ONE_FAILS)
            .traits(NodeTrait.ALWAYS_RUNS_CHILDREN)
            .outcomes(Outcomes.AS_SEQUENCE)
            .loweredBy(node -> tickInTurn(SUCCESS, false));

    public static final NodeType SELECTOR = NodeType.named("selector", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Selector")
            .icon("source-branch")
            .help("Tries its children in order, and succeeds as soon as one succeeds. Resumes at the running child.")
            .flow(ChildFlow.UNTIL_ONE_SUCCEEDS)
            .outcomes(Outcomes.AS_SELECTOR)
            .loweredBy(node -> tickInTurn(FAILURE, false));

    private InOrder() {}
}
