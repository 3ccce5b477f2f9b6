package dev.deadwood.core.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.DecoratorNode;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Timer;
import dev.deadwood.core.schema.Field;

/** {@code timeout}. */
final class Timeout extends DecoratorNode {
    static final NodeType TYPE = NodeType.named("timeout", Kind.DECORATOR, Common.DECORATORS)
            .title("Give up after {seconds}")
            .help("Halts its child and fails when the time is up.")
            .argument(Field.required("seconds", Common.SECONDS, "How long the child may run.")
                    .preset(5))
            .build(Timeout::new);

    private final Timer timer;

    private Timeout(NodeSite site) {
        super(site);

        timer = site.timer("seconds");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        if (entering) {
            timer.start(run);
        }
        if (run.isWatched() && timer.isUp(run)) {
            run.note(this, say("Its time ran out"));
        }
        return timer.isUp(run) ? Status.FAILURE : child.tick(run);
    }
}
