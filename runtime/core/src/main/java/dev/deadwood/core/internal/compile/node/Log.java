package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.asText;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.step;

import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.OpKind;

/** The {@code log} node, which sends a message to the game's log. */
public final class Log {
    public static final NodeType TYPE = NodeType.named("log", NodeKind.ACTION, NodeCategories.BASICS)
            .title("Log {message}")
            .help("Writes a line to the game's log, and succeeds.")
            .argument(Field.required("message", Shape.computed(Type.ANY), "Text, or an expression of any type.")
                    .preset("Hello"))
            .introducesName("message", NameKind.LOG_MESSAGE)
            .outcomes(Outcomes.ONLY_SUCCESS)
            .loweredBy(node -> block(step(OpKind.LOG, asText(node.argument("message"))), SUCCESS));

    private Log() {}
}
