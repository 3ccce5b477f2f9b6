package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** {@code check}, and the constants {@code succeed} and {@code fail}. */
final class Check extends Node {
    static final NodeType TYPE = NodeType.named("check", Kind.CONDITION, Common.BASICS)
            .title("Is {condition}?")
            .help("Succeeds if the condition holds, and fails if not.")
            .argument(Field.required("condition", Shape.computed(Type.BOOL), "What to check.")
                    .preset("=true"))
            .build(site -> new Check(site, site.argument("condition").bool()));
    static final NodeType SUCCEED = NodeType.named("succeed", Kind.CONDITION, Common.BASICS)
            .title("Succeed")
            .help("Succeeds at once.")
            .build(site -> new Check(site, frame -> true));
    static final NodeType FAIL = NodeType.named("fail", Kind.CONDITION, Common.BASICS)
            .title("Fail")
            .help("Fails at once.")
            .build(site -> new Check(site, frame -> false));

    private final Code.Bool condition;

    private Check(NodeSite site, Code.Bool condition) {
        super(site);
        this.condition = condition;
    }

    @Override
    protected Status update(Run run, boolean entering) {
        return Status.of(condition.test(run));
    }
}
