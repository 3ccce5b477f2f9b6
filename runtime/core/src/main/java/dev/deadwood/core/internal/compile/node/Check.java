package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;

import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Statements;

/** The {@code check} node, which tests an expression, and the constant nodes {@code succeed} and {@code fail}. */
public final class Check {
    public static final NodeType TYPE = NodeType.named("check", NodeKind.CONDITION, NodeCategories.BASICS)
            .title("Is {condition}?")
            .help("Succeeds if the condition holds, and fails if not.")
            .argument(Field.required("condition", Shape.computed(Type.BOOL), "What to check.")
                    .preset("=true"))
            .role("condition", ArgumentRole.DECIDES_RESULT)
            .loweredBy(Check::lower);

    public static final NodeType SUCCEED = NodeType.named("succeed", NodeKind.CONDITION, NodeCategories.BASICS)
            .title("Succeed")
            .help("Succeeds at once.")
            .outcomes(Outcomes.ONLY_SUCCESS)
            .loweredBy(node -> SUCCESS);

    public static final NodeType FAIL = NodeType.named("fail", NodeKind.CONDITION, NodeCategories.BASICS)
            .title("Fail")
            .help("Fails at once.")
            .outcomes(Outcomes.ONLY_FAILURE)
            .loweredBy(node -> FAILURE);

    private Check() {}

    private static Op lower(NodeBuilder node) {
        Op condition = node.argument("condition");
        return Statements.ifElse(condition, Statements.block(node.markRead(condition), SUCCESS), FAILURE);
    }
}
