package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import java.util.List;
import java.util.function.Consumer;

/** The {@code set} node, which writes a blackboard key. */
final class SetKey extends CompiledNode {
    static final NodeType TYPE = NodeType.named("set", NodeKind.ACTION, NodeCategories.BASICS)
            .title("Set {key} to {value}")
            .help("Writes a value to a key, and succeeds.")
            .argument(Field.required("key", new Shape.Output(Type.ANY), "The key to write."))
            .argument(Field.required("value", Shape.computed(Type.ANY), "Its new value."))
            .refinedBy((declared, node) ->
                    List.of(declared.get(0), declared.get(1).withShape(Shape.computed(node.keyType("key")))))
            .build(SetKey::new);

    private final Consumer<Frame> assignment;

    private SetKey(CompilerSite site) {
        super(site);
        assignment = site.output("key").assignment(site.argument("value").code());
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        assignment.accept(run);
        return Status.SUCCESS;
    }
}
