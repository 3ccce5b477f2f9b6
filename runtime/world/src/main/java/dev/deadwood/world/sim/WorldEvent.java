package dev.deadwood.world.sim;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonWriter;
import dev.deadwood.core.json.KeyOrder;
import java.util.List;
import java.util.Locale;

/**
 * Something that happened, for logs.
 *
 * @param details what else is known, by a name that depends on the kind
 */
public record WorldEvent(int tick, Kind kind, int entity, String creature, Json.Obj details) {
    /** What happened. */
    public enum Kind {
        /** The entity hit {@code target} for {@code damage}, leaving it {@code health}. */
        HIT,
        /** The entity died, and has left the world. */
        DEATH,
        /** The entity's log node {@code node} wrote {@code message}. */
        LOG,
        /** The entity's node {@code node} failed with the error {@code message}. */
        FAULT
    }

    private static final KeyOrder ORDER = new KeyOrder() {
        @Override
        public List<String> leading() {
            return List.of("tick", "event", "entity", "creature");
        }
    };

    /** One line of JSON. */
    @Override
    public String toString() {
        return JsonWriter.compact(
                details.with("tick", tick)
                        .with("event", kind.name().toLowerCase(Locale.ROOT))
                        .with("entity", entity)
                        .with("creature", creature),
                ORDER);
    }
}
