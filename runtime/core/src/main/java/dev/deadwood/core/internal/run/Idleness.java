package dev.deadwood.core.internal.run;

import dev.deadwood.core.value.Entity;
import org.jspecify.annotations.Nullable;

/** What an {@link IdleProbe} has found: an agent's ticks would change nothing in it, for as long as all this holds. */
public final class Idleness {
    /** The time in microseconds at which its first timer is up. */
    public double until;

    /** The one other entity whose {@linkplain FunctionCode#steady steady} properties its ticks read, or none. */
    public long watched;

    /** The one running task that would only {@linkplain NodeCode.Repeating repeat} an order in each; null if there is none. */
    public NodeCode.@Nullable Repeating task;

    void clear() {
        until = Double.POSITIVE_INFINITY;
        watched = Entity.NONE_ID;
        task = null;
    }
}
