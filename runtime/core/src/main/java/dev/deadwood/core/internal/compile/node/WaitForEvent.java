package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.flag;
import static dev.deadwood.core.internal.program.Ops.read;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.startTask;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Slot;
import java.util.List;

/** The {@code waitForEvent} node, which runs until an event arrives. */
final class WaitForEvent {
    static final NodeType TYPE = NodeType.named("waitForEvent", NodeKind.TASK, NodeCategories.BASICS)
            .title("Wait for {event}[ into {into}]")
            .help(
                    "Runs until the event arrives, then succeeds. One that arrived for the tick in which it starts counts.")
            .argument(Field.required("event", Shape.Text.EVENT_NAME, "The event to wait for."))
            .argument(
                    Field.optional("into", new Shape.Output(Type.ANY), "The key that receives what the event carries."))
            .refinedBy((declared, node) -> node.event("event")
                    .map(EventType::value)
                    .map(type -> List.of(declared.get(0), declared.get(1).withShape(new Shape.Output(type))))
                    .orElse(declared.subList(0, 1)))
            .outcomes(Outcomes.ONLY_SUCCESS)
            .loweredBy(WaitForEvent::lower);

    private WaitForEvent() {}

    private static Op lower(NodeBuilder node) {
        String event = node.constant("event").toString();
        Inbox inbox = node.inbox(event);
        Slot into = node.outputs().get("into");
        Slot value = inbox.value();
        return block(
                ifThen(ENTERING, startTask(NOTHING)),
                ifThen(
                        flag(inbox.arrived()),
                        into == null || value == null ? NOTHING : set(read(into), read(value)),
                        node.markRead(flag(inbox.arrived())),
                        SUCCESS),
                explain(say("Waiting: the event `{0}` has not arrived", event)),
                RUNNING);
    }
}
