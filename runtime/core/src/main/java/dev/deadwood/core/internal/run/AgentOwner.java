package dev.deadwood.core.internal.run;

import org.jspecify.annotations.Nullable;

/** An agent's owner that hears of what is done to the agent between its ticks. */
public interface AgentOwner {
    /** It has been sent an event, whether or not its tree listens for it. {@code value} is null if the event carries none. */
    void eventPosted(String event, @Nullable Object value);

    /** Its next tick may do something that {@link Interpreter#idleness} did not foresee. */
    void wake();
}
