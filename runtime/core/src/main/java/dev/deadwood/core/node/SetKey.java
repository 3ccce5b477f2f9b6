package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Frame;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.List;
import java.util.function.Consumer;

/** {@code set}. */
final class SetKey extends Node {
    static final NodeType TYPE = NodeType.named("set", Kind.ACTION, Common.BASICS)
            .title("Set {key} to {value}")
            .help("Writes a value to a key, and succeeds.")
            .argument(Field.required("key", new Shape.Output(Type.ANY), "The key to write."))
            .argument(Field.required("value", Shape.computed(Type.ANY), "Its new value."))
            .refinedBy((declared, node) ->
                    List.of(declared.get(0), declared.get(1).withShape(Shape.computed(node.keyType("key")))))
            .build(SetKey::new);

    private final Consumer<Frame> assignment;

    private SetKey(NodeSite site) {
        super(site);
        assignment = site.output("key").assignment(site.argument("value").code());
    }

    @Override
    protected Status update(Run run, boolean entering) {
        assignment.accept(run);
        return Status.SUCCESS;
    }
}
