package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.blank;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import java.util.ArrayList;
import java.util.List;

/** The {@code sendEvent} node, which queues an event for another agent. */
public final class SendEvent {
    public static final NodeType TYPE = NodeType.named("sendEvent", NodeKind.ACTION, NodeCategories.BASICS)
            .title("Send {event} to {to}[ with {value}]")
            .help(
                    "Sends an event, which the receiver has in its next tick, or after earlier ones of that name. Fails if the receiver is none.")
            .argument(Field.required("event", Shape.Text.EVENT_NAME, "The event to send."))
            .argument(Field.optional("to", Shape.computed(Type.ENTITY), "Who gets it.")
                    .preset("=self"))
            .argument(Field.optional(
                    "value", Shape.computed(Type.ANY), "What it carries, if the event is declared with a type."))
            .refinedBy(SendEvent::withTypedValue)
            .traits(NodeTrait.STORES_ARGUMENTS)
            .loweredBy(SendEvent::lower);

    private SendEvent() {}

    /** Gives the last argument the type that the event carries, or leaves it out if the event carries nothing. */
    public static List<Field> withTypedValue(List<Field> declared, NodeContext node) {
        List<Field> fields = new ArrayList<>(declared);
        Field value = fields.remove(fields.size() - 1);
        node.event("event").map(EventType::value).ifPresent(type -> fields.add(value.withShape(Shape.computed(type))));
        return fields;
    }

    private static Op lower(NodeBuilder node) {
        Op to = node.argument("to");
        Op value = node.arguments().get("value");
        return block(
                ifThen(
                        equal(to, blank(Type.ENTITY)),
                        explain(say("There is nobody to send it to: the receiver is none")),
                        FAILURE),
                new Op(OpKind.SEND, Type.ANY, node.constant("event"), value == null ? List.of(to) : List.of(to, value)),
                SUCCESS);
    }
}
