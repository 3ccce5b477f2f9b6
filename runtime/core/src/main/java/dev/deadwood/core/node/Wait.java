package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.TaskNode;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;

/** {@code wait}. */
final class Wait extends TaskNode {
    static final NodeType TYPE = NodeType.named("wait", Kind.TASK, Common.BASICS)
            .title("Wait {seconds}")
            .help("Does nothing for a while, then succeeds.")
            .argument(Field.required("seconds", Common.SECONDS, "How long to wait.")
                    .preset(1))
            .build(Wait::new);

    private final Code.Num seconds;
    private final Cell timer;

    private Wait(NodeSite site) {
        super(site);
        seconds = site.number("seconds");
        timer = site.word("timer");
    }

    @Override
    protected void start(Run run) {
        timer.startTimer(run, seconds.number(run));
    }

    @Override
    protected Status step(Run run) {
        return timer.isUp(run) ? Status.SUCCESS : Status.RUNNING;
    }
}
