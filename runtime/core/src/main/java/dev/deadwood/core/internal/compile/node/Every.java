package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;

/** The {@code every} node, a service: it repeats a quick branch while another runs. */
final class Every extends ParentNode {
    static final NodeType TYPE = NodeType.named("every", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Service, every {seconds|tick}")
            .exactly(2)
            .firstChildIsInstant()
            .help(
                    "A service. Runs its second child and returns that status. Meanwhile it runs its first child on entry and at each interval. The first child must finish at once.")
            .argument(Field.required("seconds", NodeCategories.SECONDS, "The interval.")
                    .preset(0.5))
            .build(Every::new);

    private final NodeTimer timer;

    private Every(CompilerSite site) {
        super(site);

        timer = site.timer("seconds");
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        if (entering || timer.isUp(run)) {
            timer.start(run);
            // Only an edit that swaps the children can leave the first one running.
            children[0].halt(run);
            if (below.tick(0, run) == Status.RUNNING) {
                children[0].halt(run);
            }
        } else if (run.isWatched()) {
            run.note(children[0], say("The service runs again in {0} s", timer.left(run)));
        }
        return below.tick(1, run);
    }
}
