package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;

/** The {@code invert}, {@code forceSuccess} and {@code forceFailure} nodes, which change their child's result. */
final class ChangeStatus extends ParentNode {
    static final NodeType INVERT = NodeType.named("invert", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Invert")
            .help("Turns its child's success into failure, and failure into success.")
            .build(site -> new ChangeStatus(site, Status.FAILURE, Status.SUCCESS));
    static final NodeType FORCE_SUCCESS = NodeType.named("forceSuccess", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Always succeed")
            .help("Succeeds when its child ends, whatever the child's result.")
            .build(site -> new ChangeStatus(site, Status.SUCCESS, Status.SUCCESS));
    static final NodeType FORCE_FAILURE = NodeType.named("forceFailure", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Always fail")
            .help("Fails when its child ends, whatever the child's result.")
            .build(site -> new ChangeStatus(site, Status.FAILURE, Status.FAILURE));

    private final Status onSuccess;
    private final Status onFailure;

    private ChangeStatus(CompilerSite site, Status onSuccess, Status onFailure) {
        super(site);
        this.onSuccess = onSuccess;
        this.onFailure = onFailure;
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        Status status = below.tick(0, run);
        if (status == Status.RUNNING) {
            return status;
        }
        return status == Status.SUCCESS ? onSuccess : onFailure;
    }
}
