package dev.deadwood.core.internal.run;

import org.jspecify.annotations.Nullable;

/** An agent's owner that hears of every event that the agent is sent, whether or not its tree listens for it. */
public interface EventReceiver {
    /** {@code value} is null if the event carries none. */
    void eventPosted(String event, @Nullable Object value);
}
