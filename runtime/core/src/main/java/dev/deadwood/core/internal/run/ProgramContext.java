package dev.deadwood.core.internal.run;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.value.Type;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a program knows of its project and its game.
 *
 * @param events every event that the project has, with the type of what it carries
 * @param tickLength the microseconds of a tick at the project's rate, which a first tick counts as
 */
record ProgramContext(Map<String, Optional<Type>> events, double tickLength, GameValues values) {
    /** What a game sends with an event, in the engine's own form. A wrong name or value is the game's mistake. */
    @Nullable
    Object checkEvent(String event, @Nullable Object value) {
        Optional<Type> type = events.get(event);
        if (type == null) {
            throw new IllegalArgumentException("`" + event + "` is not an event. "
                    + Hints.choose(event, events.keySet(), say("A game declares its own in a .nodes.json file.")));
        }
        if (value != null && type.isEmpty()) {
            throw new IllegalArgumentException("The event `" + event + "` carries no value, but was given " + value);
        }
        return value == null ? null : values.require(value, type.orElseThrow(), event);
    }
}
