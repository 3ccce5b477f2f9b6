package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.TaskNode;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** {@code waitUntil}, and {@code idle}, which waits for nothing. */
final class WaitUntil extends TaskNode {
    static final NodeType TYPE = NodeType.named("waitUntil", Kind.TASK, Common.BASICS)
            .title("Wait until {condition}")
            .help("Runs until the condition holds, then succeeds.")
            .argument(Field.required("condition", Shape.computed(Type.BOOL), "What to wait for.")
                    .preset("=true"))
            .build(site -> new WaitUntil(site, site.argument("condition").bool()));
    static final NodeType IDLE = NodeType.named("idle", Kind.TASK, Common.BASICS)
            .title("Idle")
            .help("Does nothing until it is halted.")
            .build(site -> new WaitUntil(site, frame -> false));

    private final Code.Bool condition;

    private WaitUntil(NodeSite site, Code.Bool condition) {
        super(site);
        this.condition = condition;
    }

    @Override
    protected Status step(Run run) {
        return condition.test(run) ? Status.SUCCESS : Status.RUNNING;
    }
}
