package dev.deadwood.core.node;

import dev.deadwood.core.declaration.EventType;
import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code sendEvent}. */
final class SendEvent extends Node {
    static final NodeType TYPE = NodeType.named("sendEvent", Kind.ACTION, Common.BASICS)
            .title("Send {event} to {to}[ with {value}]")
            .help("Sends an event, which the receiver has throughout its next tick. Fails if the receiver is none.")
            .argument(Field.required("event", Shape.Text.EVENT_NAME, "The event to send."))
            .argument(Field.optional("to", Shape.computed(Type.ENTITY), "Who gets it.")
                    .preset("=self"))
            .argument(Field.optional(
                    "value", Shape.computed(Type.ANY), "What it carries, if the event is declared with a type."))
            .refinedBy((declared, node) -> node.event("event")
                    .map(EventType::value)
                    .map(type -> List.of(
                            declared.get(0), declared.get(1), declared.get(2).withShape(Shape.computed(type))))
                    .orElse(declared.subList(0, 2)))
            .build(SendEvent::new);

    private final String event;
    private final Code.Num to;
    private final @Nullable Expression value;

    private SendEvent(NodeSite site) {
        super(site);
        event = site.constant("event").toString();
        to = site.number("to");
        value = site.arguments().get("value");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int receiver = (int) to.number(run);
        if (receiver == Entity.NONE_ID) {
            return Status.FAILURE;
        }
        Object carried = value == null ? null : value.evaluate(run);
        run.send(receiver, event, carried);
        run.host().eventSent(run.self(), info(), event, receiver, carried);
        return Status.SUCCESS;
    }
}
