package dev.deadwood.core.internal.program;

import org.jspecify.annotations.Nullable;

/**
 * Where an event reaches an agent. It is posted between ticks, and has arrived throughout the next one.
 *
 * @param posted a flag
 * @param arrived a flag
 * @param postedValue what the latest one posted carries, if the event carries anything
 * @param value what the one that has arrived carries
 */
public record Inbox(
        String event,
        int posted,
        int arrived,
        @Nullable Slot postedValue,
        @Nullable Slot value) {}
