package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;

/** The {@code log} node, which sends a message to the game's log. */
final class Log extends CompiledNode {
    static final NodeType TYPE = NodeType.named("log", NodeKind.ACTION, NodeCategories.BASICS)
            .title("Log {message}")
            .help("Writes a line to the game's log, and succeeds.")
            .argument(Field.required("message", Shape.computed(Type.ANY), "Text, or an expression of any type.")
                    .preset("Hello"))
            .build(Log::new);

    private final Expression message;

    private Log(CompilerSite site) {
        super(site);
        message = site.argument("message");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        run.host().log(run.self(), info(), Values.text(message.evaluate(run)));
        return Status.SUCCESS;
    }
}
