package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.compile.expression.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Where an event reaches an agent. It is posted between ticks, and has arrived throughout the next one.
 *
 * @param postedValue what the latest one posted carries, if the event carries anything
 * @param value what the one that has arrived carries
 */
public record Inbox(
        String event,
        MemoryCell posted,
        MemoryCell arrived,
        @Nullable Slot postedValue,
        @Nullable Slot value) {
    void open(RunState run) {
        boolean isPosted = posted.isOn(run);
        arrived.turn(run, isPosted);
        posted.turn(run, false);
        if (isPosted && postedValue != null && value != null) {
            value.copy(run, postedValue);
        }
    }
}
