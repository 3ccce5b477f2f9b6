package dev.deadwood.core.internal.program;

import org.jspecify.annotations.Nullable;

/**
 * Where an event reaches an agent. It is posted between ticks, and has arrived throughout the next one.
 *
 * @param posted a flag. For an event that waits until it is read, the ops that read it turn this off
 * @param arrived a flag
 * @param postedValue what the one that is posted carries, if the event carries anything
 * @param value what the one that has arrived carries
 */
public record Inbox(
        String event,
        int posted,
        int arrived,
        @Nullable Slot postedValue,
        @Nullable Slot value,
        Delivery delivery) {}
