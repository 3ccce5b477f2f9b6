package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Delivery;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Slot;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Puts events into an agent's inboxes, and queues those that must wait for their turn. */
final class Inboxes {
    private Inboxes() {}

    /** Does nothing unless the agent's tree listens for the event. */
    static void post(AgentState<?> agent, String event, @Nullable Object value) {
        Inbox inbox = agent.program().inbox(event);
        if (inbox != null) {
            Slot slot = inbox.postedValue();
            // The sender may run another version of the project.
            Object carried = slot == null || value == null
                    ? null
                    : Values.convert(value, slot.type()).orElse(null);
            AgentSchedule schedule = agent.schedule();
            boolean isBehindOthers = agent.isOn(inbox.posted()) || (schedule != null && schedule.hasWaiting(event));
            if (isBehindOthers && inbox.delivery() != Delivery.LATEST) {
                agent.needSchedule().queue(new AgentSchedule.Event(event, carried));
            } else {
                fill(agent, inbox, carried);
            }
        }
    }

    /** After a tick: the oldest waiting event of each name is posted, unless one is there. */
    static void postWaiting(AgentState<?> agent) {
        AgentSchedule schedule = agent.schedule();
        if (schedule == null) {
            return;
        }
        for (Iterator<AgentSchedule.Event> waiting = schedule.waiting.iterator(); waiting.hasNext(); ) {
            AgentSchedule.Event event = waiting.next();
            Inbox inbox = requireNonNull(agent.program().inbox(event.name()));
            if (!agent.isOn(inbox.posted())) {
                fill(agent, inbox, event.value());
                waiting.remove();
            }
        }
        if (schedule.isNeedless()) {
            agent.dropSchedule();
        }
    }

    private static void fill(AgentState<?> agent, Inbox inbox, @Nullable Object value) {
        Slot slot = inbox.postedValue();
        if (slot != null) {
            agent.write(slot, value == null ? slot.type().blank() : value);
        }
        agent.turn(inbox.posted(), true);
    }
}
