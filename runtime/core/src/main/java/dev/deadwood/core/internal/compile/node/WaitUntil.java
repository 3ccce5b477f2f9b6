package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.startTask;

import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** The {@code waitUntil} node, which runs until a condition holds, and {@code idle}, which never ends. */
public final class WaitUntil {
    public static final NodeType TYPE = NodeType.named("waitUntil", NodeKind.TASK, NodeCategories.BASICS)
            .title("Wait until {condition}")
            .help("Runs until the condition holds, then succeeds.")
            .argument(Field.required("condition", Shape.computed(Type.BOOL), "What to wait for.")
                    .preset("=true"))
            .role("condition", ArgumentRole.DECIDES_RESULT)
            .outcomes(Outcomes.ONLY_SUCCESS)
            .loweredBy(node -> lower(node, node.argument("condition")));

    public static final NodeType IDLE = NodeType.named("idle", NodeKind.TASK, NodeCategories.BASICS)
            .title("Idle")
            .icon("sleep")
            .help("Does nothing until it is halted.")
            .outcomes(Outcomes.NEVER_ENDS)
            .loweredBy(node -> lower(node, FALSE));

    private WaitUntil() {}

    private static Op lower(NodeBuilder node, Op condition) {
        return block(
                ifThen(ENTERING, startTask(NOTHING)),
                ifElse(condition, block(node.markRead(condition), SUCCESS), RUNNING));
    }
}
