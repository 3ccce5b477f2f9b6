package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;

/** The {@code check} node, which tests an expression, and the constant nodes {@code succeed} and {@code fail}. */
final class Check extends CompiledNode {
    static final NodeType TYPE = NodeType.named("check", NodeKind.CONDITION, NodeCategories.BASICS)
            .title("Is {condition}?")
            .help("Succeeds if the condition holds, and fails if not.")
            .argument(Field.required("condition", Shape.computed(Type.BOOL), "What to check.")
                    .preset("=true"))
            .build(site -> new Check(site, site.argument("condition").bool()));
    static final NodeType SUCCEED = NodeType.named("succeed", NodeKind.CONDITION, NodeCategories.BASICS)
            .title("Succeed")
            .help("Succeeds at once.")
            .build(site -> new Check(site, frame -> true));
    static final NodeType FAIL = NodeType.named("fail", NodeKind.CONDITION, NodeCategories.BASICS)
            .title("Fail")
            .help("Fails at once.")
            .build(site -> new Check(site, frame -> false));

    private final Evaluator.Bool condition;

    private Check(CompilerSite site, Evaluator.Bool condition) {
        super(site);
        this.condition = condition;
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        return Status.of(condition.test(run));
    }
}
