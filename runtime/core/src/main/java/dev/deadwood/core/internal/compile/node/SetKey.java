package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.read;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import java.util.List;

/** The {@code set} node, which writes a blackboard key. */
public final class SetKey {
    public static final NodeType TYPE = NodeType.named("set", NodeKind.ACTION, NodeCategories.BASICS)
            .title("Set {key} to {value}")
            .icon("pencil-outline")
            .help("Writes a value to a key, and succeeds.")
            .argument(Field.required("key", new Shape.Output(Type.ANY), "The key to write."))
            .argument(Field.required("value", Shape.computed(Type.ANY), "Its new value."))
            .refinedBy((declared, node) ->
                    List.of(declared.get(0), declared.get(1).withShape(Shape.computed(node.keyType("key")))))
            .alsoFoundAs(say("Set variable"))
            .traits(NodeTrait.STORES_ARGUMENTS)
            .outcomes(Outcomes.ONLY_SUCCESS)
            .loweredBy(node -> block(set(read(node.output("key")), node.argument("value")), SUCCESS));

    private SetKey() {}
}
