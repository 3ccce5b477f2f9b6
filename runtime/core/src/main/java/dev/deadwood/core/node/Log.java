package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;

/** {@code log}. */
final class Log extends Node {
    static final NodeType TYPE = NodeType.named("log", Kind.ACTION, Common.BASICS)
            .title("Log {message}")
            .help("Writes a line to the game's log, and succeeds.")
            .argument(Field.required("message", Shape.computed(Type.ANY), "Text, or an expression of any type.")
                    .preset("Hello"))
            .build(Log::new);

    private final Expression message;

    private Log(NodeSite site) {
        super(site);
        message = site.argument("message");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        run.host().log(run.self(), info(), Values.text(message.evaluate(run)));
        return Status.SUCCESS;
    }
}
