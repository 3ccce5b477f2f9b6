package dev.deadwood.core.internal.run;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** When an agent thinks, if not in every tick, and the events that wait for it. */
final class AgentSchedule {
    /** Past this many, the oldest waiting event is dropped. An agent may stay paused for ever. */
    static final int MOST_WAITING = 1000;

    int interval = 1;

    /** It thinks when the tick number leaves this remainder. */
    int phase;

    boolean paused;

    /** Whether a pause or a load has stopped its walk, which must then be requested again before its next turn. */
    boolean mustCoast;

    /** The microseconds since it last thought, pauses aside. */
    long elapsed;

    /** The events that found one of the same name still unread, oldest first. */
    final Deque<Event> waiting = new ArrayDeque<>();

    /** {@code value} is null if it carries none. */
    record Event(String name, @Nullable Object value) {}

    AgentSchedule copy() {
        AgentSchedule copy = new AgentSchedule();
        copy.interval = interval;
        copy.phase = phase;
        copy.paused = paused;
        copy.mustCoast = mustCoast;
        copy.elapsed = elapsed;
        copy.waiting.addAll(waiting);
        return copy;
    }

    /** An agent for which events are queuing thinks out of turn, so that the queue does not grow. */
    boolean isDue(int tick) {
        return tick % interval == phase || !waiting.isEmpty();
    }

    /** Whether an agent with no schedule would do the same. */
    boolean isNeedless() {
        return interval == 1 && !paused && elapsed == 0 && waiting.isEmpty();
    }

    boolean hasWaiting(String name) {
        return waiting.stream().anyMatch(event -> event.name().equals(name));
    }

    void queue(Event event) {
        if (waiting.size() == MOST_WAITING) {
            waiting.remove();
        }
        waiting.add(event);
    }
}
