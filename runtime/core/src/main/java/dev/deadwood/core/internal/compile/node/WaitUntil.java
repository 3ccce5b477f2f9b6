package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.TaskNode;

/** The {@code waitUntil} node, which runs until a condition holds, and {@code idle}, which never ends. */
final class WaitUntil extends TaskNode {
    static final NodeType TYPE = NodeType.named("waitUntil", NodeKind.TASK, NodeCategories.BASICS)
            .title("Wait until {condition}")
            .help("Runs until the condition holds, then succeeds.")
            .argument(Field.required("condition", Shape.computed(Type.BOOL), "What to wait for.")
                    .preset("=true"))
            .build(site -> new WaitUntil(site, site.argument("condition").bool()));
    static final NodeType IDLE = NodeType.named("idle", NodeKind.TASK, NodeCategories.BASICS)
            .title("Idle")
            .help("Does nothing until it is halted.")
            .build(site -> new WaitUntil(site, frame -> false));

    private final Evaluator.Bool condition;

    private WaitUntil(CompilerSite site, Evaluator.Bool condition) {
        super(site);
        this.condition = condition;
    }

    @Override
    protected Status step(RunState run) {
        return condition.test(run) ? Status.SUCCESS : Status.RUNNING;
    }
}
