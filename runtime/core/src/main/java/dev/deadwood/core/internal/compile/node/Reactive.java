package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.tickInTurn;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.program.NodeKind;

/** The {@code reactiveSequence} and {@code reactiveSelector} nodes, which start from their first child in every tick. */
public final class Reactive {
    public static final NodeType SEQUENCE = NodeType.named("reactiveSequence", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Reactive sequence")
            .icon("playlist-check")
            .help("A sequence that starts from its first child every tick, so an earlier child can halt a later one.")
            .flow(ChildFlow.UNTIL_ONE_FAILS)
            .traits(NodeTrait.REACTIVE)
            .outcomes(Outcomes.AS_SEQUENCE)
            .loweredBy(node -> tickInTurn(SUCCESS, true));

    public static final NodeType SELECTOR = NodeType.named("reactiveSelector", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Reactive selector")
            .icon("flash")
            .help(
                    "A selector that starts from its first child every tick, so an earlier child can take over from a later one.")
            .flow(ChildFlow.UNTIL_ONE_SUCCEEDS)
            .traits(NodeTrait.REACTIVE)
            .outcomes(Outcomes.AS_SELECTOR)
            .loweredBy(node -> tickInTurn(FAILURE, true));

    private Reactive() {}
}
