package dev.deadwood.core.engine;

import org.jspecify.annotations.Nullable;

/** What a {@link Runner} needs from whatever keeps the agents. A {@link Population} has its own. */
public interface Host {
    /** The agent with this id, to whom events are delivered; null if there is none. */
    @Nullable
    Agent<?> agent(long id);

    /** The game's object for an entity id, whose properties expressions read; null if it is gone. */
    @Nullable
    Object entity(long id);

    /** Takes a fault. It must not throw: the agent's tick is still under way. */
    void fault(Fault fault);

    /** Takes a {@code log} node's message. */
    void log(long agent, NodeInfo node, String message);

    /** Hears that a state machine has entered a state. {@code name} is the state's label or, if it has none, its id. */
    default void stateEntered(long agent, NodeInfo state, String name) {}

    /** Hears that a {@code sendEvent} node has sent an event. */
    default void eventSent(long agent, NodeInfo node, String event, long receiver, @Nullable Object value) {}
}
