package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Where an event reaches an agent. It is posted between ticks, and has arrived throughout the next one.
 *
 * @param value what the latest one carried, if the event carries anything
 */
public record Inbox(
        String event, Cell posted, Cell arrived, @Nullable Slot value) {}
