package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.Inbox;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.TaskNode;
import java.util.List;
import java.util.function.Consumer;

/** The {@code waitForEvent} node, which runs until an event arrives. */
final class WaitForEvent extends TaskNode {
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
            .build(WaitForEvent::new);

    private final String event;
    private final MemoryCell arrived;
    private final Consumer<Frame> keepValue;

    private WaitForEvent(CompilerSite site) {
        super(site);
        event = site.constant("event").toString();
        Inbox inbox = site.inbox(event);
        arrived = inbox.arrived();
        Slot into = site.outputs().get("into");
        Slot value = inbox.value();
        keepValue = into == null || value == null
                ? frame -> {}
                : into.assignment(value.reader().code());
    }

    @Override
    protected Status step(RunState run) {
        if (!arrived.isOn(run)) {
            if (run.isWatched()) {
                run.note(this, say("Waiting: the event `{0}` has not arrived", event));
            }
            return Status.RUNNING;
        }
        keepValue.accept(run);
        return Status.SUCCESS;
    }
}
