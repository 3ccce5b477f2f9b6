package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code sendEvent} node, which queues an event for another agent. */
final class SendEvent extends CompiledNode {
    static final NodeType TYPE = NodeType.named("sendEvent", NodeKind.ACTION, NodeCategories.BASICS)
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
    private final Evaluator.Num to;
    private final @Nullable Expression value;

    private SendEvent(CompilerSite site) {
        super(site);
        event = site.constant("event").toString();
        to = site.number("to");
        value = site.arguments().get("value");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        int receiver = (int) to.number(run);
        if (receiver == Entity.NONE_ID) {
            if (run.isWatched()) {
                run.note(this, say("There is nobody to send it to: the receiver is none"));
            }
            return Status.FAILURE;
        }
        Object carried = value == null ? null : value.evaluate(run);
        run.send(receiver, event, carried);
        run.host().eventSent(run.self(), info(), event, receiver, carried);
        return Status.SUCCESS;
    }
}
