package dev.deadwood.core.node;

import dev.deadwood.core.declaration.EventType;
import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Inbox;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.TaskNode;
import dev.deadwood.core.expression.Frame;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.List;
import java.util.function.Consumer;

/** {@code waitForEvent}. */
final class WaitForEvent extends TaskNode {
    static final NodeType TYPE = NodeType.named("waitForEvent", Kind.TASK, Common.BASICS)
            .title("Wait for {event}[ into {into}]")
            .help(
                    "Runs until the event arrives, then succeeds. One that arrived for the tick in which it starts counts.")
            .argument(Field.required("event", Shape.Text.EVENT_NAME, "The event to wait for."))
            .argument(Field.optional("into", new Shape.Output(Type.ANY), "The key that takes what the event carries."))
            .refinedBy((declared, node) -> node.event("event")
                    .map(EventType::value)
                    .map(type -> List.of(declared.get(0), declared.get(1).withShape(new Shape.Output(type))))
                    .orElse(declared.subList(0, 1)))
            .build(WaitForEvent::new);

    private final Cell arrived;
    private final Consumer<Frame> keepValue;

    private WaitForEvent(NodeSite site) {
        super(site);
        Inbox inbox = site.inbox(site.constant("event").toString());
        arrived = inbox.arrived();
        Slot into = site.outputs().get("into");
        Slot value = inbox.value();
        keepValue = into == null || value == null
                ? frame -> {}
                : into.assignment(value.reader().code());
    }

    @Override
    protected Status step(Run run) {
        if (!arrived.isOn(run)) {
            return Status.RUNNING;
        }
        keepValue.accept(run);
        return Status.SUCCESS;
    }
}
