package dev.deadwood.core.life;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonWriter;
import dev.deadwood.core.json.KeyOrder;
import dev.deadwood.core.value.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Something that happened, for logs and for a game to show.
 *
 * @param entity whom it is about, or {@link Entity#NONE_ID}
 * @param facts what else is known: names, which depend on the kind, and their values in turn
 */
public record LifeEvent(int tick, Kind kind, int entity, String creature, List<Object> facts) {
    /** What happened. {@code toString} gives the name used in files. */
    public enum Kind {
        /** The entity appeared. */
        SPAWN,
        /** The entity hit {@code target} for {@code damage} by {@code cause}, leaving it {@code health}. */
        HIT,
        /** The entity lost {@code damage} by {@code cause} with nobody to blame, leaving it {@code health}. */
        HURT,
        /** The entity died by {@code cause}, at the hands of {@code killer} if there is one. */
        DEATH,
        /** The entity left the world. */
        REMOVE,
        /** The entity became {@code target}, which is a {@code what}. */
        CONVERT,
        /** The entity brought about {@code amount} of the game's actor {@code what}. */
        ACTOR,
        /** The entity brought about {@code amount} of the effect {@code what}. */
        EFFECT,
        /** The entity made the sound {@code what}, at the volume {@code amount}. */
        SOUND,
        /** The entity dropped {@code amount} of the item {@code what}. */
        ITEM,
        /** The entity dropped {@code amount} of experience. */
        EXPERIENCE,
        /** Wave number {@code amount} of the spawn rule {@code what} began. */
        WAVE,
        /** The entity sent the event {@code what} to {@code target}, with {@code value} if it carries one. */
        SEND,
        /** One of the entity's state machines entered the state {@code node}, whose label or id is {@code what}. */
        STATE,
        /** The entity's log node {@code node} wrote {@code message}. */
        LOG,
        /** The entity's node {@code node}, or an expression outside any node, failed with the error {@code message}. */
        FAULT,
        /** The cap {@code what}, one of {@link Cap}, was met, as {@code message} explains. */
        LIMIT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final KeyOrder ORDER = new KeyOrder() {
        @Override
        public List<String> leading() {
            return List.of("tick", "event", "entity", "creature");
        }
    };

    /** Its facts by name. They are put together on each call, so that an event that nobody reads costs little. */
    public Json.Obj details() {
        Map<String, Json> members = new HashMap<>();
        for (int i = 0; i < facts.size(); i += 2) {
            members.put(
                    (String) facts.get(i),
                    facts.get(i + 1) instanceof Number number
                            ? Json.of(number.doubleValue())
                            : Json.of(facts.get(i + 1).toString()));
        }
        return new Json.Obj(members);
    }

    /** The entity that it was done to, or {@link Entity#NONE_ID}. */
    public int target() {
        for (int i = 0; i < facts.size(); i += 2) {
            if (facts.get(i).equals("target")) {
                return (Integer) facts.get(i + 1);
            }
        }
        return Entity.NONE_ID;
    }

    /** Whether it is a fault, or a cap that was met. */
    public boolean isTrouble() {
        return kind == Kind.FAULT || kind == Kind.LIMIT;
    }

    /** One line of JSON. */
    @Override
    public String toString() {
        return JsonWriter.compact(
                details()
                        .with("tick", tick)
                        .with("event", kind.toString())
                        .with("entity", entity)
                        .with("creature", creature),
                ORDER);
    }
}
