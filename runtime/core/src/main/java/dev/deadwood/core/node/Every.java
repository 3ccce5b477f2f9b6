package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Children;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.ParentNode;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Timer;
import dev.deadwood.core.schema.Field;

/** {@code every}. */
final class Every extends ParentNode {
    static final NodeType TYPE = NodeType.named("every", Kind.COMPOSITE, Common.FLOW)
            .title("Every {seconds}: 1 beside 2")
            .exactly(2)
            .firstChildIsInstant()
            .help(
                    "Runs its second child and returns that status. Beside it, runs its first child on entry and then at each interval; that one must not take time.")
            .argument(Field.required("seconds", Common.SECONDS, "The interval.").preset(0.5))
            .build(Every::new);

    private final Timer timer;

    private Every(NodeSite site) {
        super(site);

        timer = site.timer("seconds");
    }

    @Override
    protected Status update(Run run, boolean entering, Children below) {
        if (entering || timer.isUp(run)) {
            timer.start(run);
            // Only an edit that swaps the children can leave the first one running.
            children[0].halt(run);
            if (below.tick(0, run) == Status.RUNNING) {
                children[0].halt(run);
            }
        }
        return below.tick(1, run);
    }
}
