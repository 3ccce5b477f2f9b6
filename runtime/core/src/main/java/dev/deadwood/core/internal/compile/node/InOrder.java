package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.run.Chain;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;

/** The {@code sequence} and {@code selector} nodes, which run their children in order and resume at the running one. */
final class InOrder extends Chain {
    static final NodeType SEQUENCE = NodeType.named("sequence", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Sequence")
            .help("Runs its children in order, and fails as soon as one fails. Resumes at the running child.")
            .build(site -> new InOrder(site, Status.SUCCESS));
    static final NodeType SELECTOR = NodeType.named("selector", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Selector")
            .help("Tries its children in order, and succeeds as soon as one succeeds. Resumes at the running child.")
            .build(site -> new InOrder(site, Status.FAILURE));

    private InOrder(CompilerSite site, Status goOn) {
        super(site, goOn, false);
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        for (int i = entering ? 0 : Math.max(0, runningChild(run)); i < children.length; i++) {
            Status status = below.tick(i, run);
            if (status != goOn) {
                return status;
            }
        }
        return goOn;
    }
}
