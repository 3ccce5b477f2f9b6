package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.Resumption;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.TaskNode;

/** The {@code wait} node, which runs until a timer is up. */
final class Wait extends TaskNode {
    static final NodeType TYPE = NodeType.named("wait", NodeKind.TASK, NodeCategories.BASICS)
            .title("Wait {seconds}")
            .help("Does nothing for a while, then succeeds.")
            .argument(Field.required("seconds", NodeCategories.SECONDS, "How long to wait.")
                    .preset(1))
            .build(Wait::new);

    private final NodeTimer timer;

    private Wait(CompilerSite site) {
        super(site);

        timer = site.timer("seconds");
    }

    @Override
    protected void start(RunState run) {
        timer.start(run);
    }

    @Override
    protected Status step(RunState run) {
        if (run.isWatched() && !timer.isUp(run)) {
            run.note(this, say("Waiting, {0} s left", timer.left(run)));
        }
        return timer.isUp(run) ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    protected Resumption resumption() {
        NodeTimer own = timer;
        return run -> own.isUp(run) ? Status.SUCCESS : Status.RUNNING;
    }
}
