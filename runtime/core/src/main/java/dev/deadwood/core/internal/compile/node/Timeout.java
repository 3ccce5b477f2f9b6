package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.run.CompiledDecorator;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.RunState;

/** The {@code timeout} node, which halts its child when the time is up. */
final class Timeout extends CompiledDecorator {
    static final NodeType TYPE = NodeType.named("timeout", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Give up after {seconds}")
            .help("Halts its child and fails when the time is up.")
            .argument(Field.required("seconds", NodeCategories.SECONDS, "How long the child may run.")
                    .preset(5))
            .build(Timeout::new);

    private final NodeTimer timer;

    private Timeout(CompilerSite site) {
        super(site);

        timer = site.timer("seconds");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        if (entering) {
            timer.start(run);
        }
        if (run.isWatched() && timer.isUp(run)) {
            run.note(this, say("Its time ran out"));
        }
        return timer.isUp(run) ? Status.FAILURE : child.tick(run);
    }
}
