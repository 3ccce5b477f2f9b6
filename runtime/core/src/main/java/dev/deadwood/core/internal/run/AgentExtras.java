package dev.deadwood.core.internal.run;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state that few agents have. It is apart, so that the others stay small. */
final class AgentExtras {
    /** Null while it thinks in every tick. */
    @Nullable
    AgentSchedule schedule;

    /** The state objects of its leaves, by node path. */
    final Map<String, Object> states = new HashMap<>();

    @Nullable
    PendingWork walk;
}
