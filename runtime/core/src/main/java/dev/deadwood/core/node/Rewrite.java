package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Children;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.ParentNode;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;

/** {@code invert}, {@code forceSuccess} and {@code forceFailure}. */
final class Rewrite extends ParentNode {
    static final NodeType INVERT = NodeType.named("invert", Kind.DECORATOR, Common.DECORATORS)
            .title("Invert")
            .help("Turns its child's success into failure, and failure into success.")
            .build(site -> new Rewrite(site, Status.FAILURE, Status.SUCCESS));
    static final NodeType FORCE_SUCCESS = NodeType.named("forceSuccess", Kind.DECORATOR, Common.DECORATORS)
            .title("Always succeed")
            .help("Succeeds however its child ends.")
            .build(site -> new Rewrite(site, Status.SUCCESS, Status.SUCCESS));
    static final NodeType FORCE_FAILURE = NodeType.named("forceFailure", Kind.DECORATOR, Common.DECORATORS)
            .title("Always fail")
            .help("Fails however its child ends.")
            .build(site -> new Rewrite(site, Status.FAILURE, Status.FAILURE));

    private final Status onSuccess;
    private final Status onFailure;

    private Rewrite(NodeSite site, Status onSuccess, Status onFailure) {
        super(site);
        this.onSuccess = onSuccess;
        this.onFailure = onFailure;
    }

    @Override
    protected Status update(Run run, boolean entering, Children below) {
        Status status = below.tick(0, run);
        return status == Status.RUNNING ? status : status == Status.SUCCESS ? onSuccess : onFailure;
    }
}
