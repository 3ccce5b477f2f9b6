package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code invert}, {@code forceSuccess} and {@code forceFailure} nodes, which change their child's result. */
public final class ChangeStatus {
    public static final NodeType INVERT = NodeType.named("invert", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Invert")
            .help("Turns its child's success into failure, and failure into success.")
            .outcomes((node, children) -> children.get(0).inverted())
            .loweredBy(node -> lower(node, FAILURE, SUCCESS));

    public static final NodeType FORCE_SUCCESS = NodeType.named(
                    "forceSuccess", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Always succeed")
            .help("Succeeds when its child ends, whatever the child's result.")
            .traits(NodeTrait.ALWAYS_RUNS_CHILDREN)
            .outcomes((node, children) -> new Outcomes(children.get(0).ends(), false))
            .loweredBy(node -> lower(node, SUCCESS, SUCCESS));

    public static final NodeType FORCE_FAILURE = NodeType.named(
                    "forceFailure", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Always fail")
            .help("Fails when its child ends, whatever the child's result.")
            .outcomes((node, children) -> new Outcomes(false, children.get(0).ends()))
            .loweredBy(node -> lower(node, FAILURE, FAILURE));

    private ChangeStatus() {}

    private static Op lower(NodeBuilder node, Op onSuccess, Op onFailure) {
        Op status = node.statusLocal();
        return block(
                set(status, tick(child(0))),
                ifThen(equal(status, RUNNING), RUNNING),
                ifElse(equal(status, SUCCESS), onSuccess, onFailure));
    }
}
