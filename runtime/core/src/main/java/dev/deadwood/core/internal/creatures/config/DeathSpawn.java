package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Locale;

/**
 * An enabled entry of one of a death config's four lists.
 *
 * @param index its place in its list
 * @param what the creature, asset or loot table
 */
public record DeathSpawn(
        Kind kind,
        int index,
        String what,
        Point offset,
        double delay,
        int quantity,
        double lifeSpan,
        boolean attached,
        boolean despawnWithParent,
        double volume) {
    /** Which list it is in. */
    public enum Kind {
        ACTOR,
        EFFECT,
        SOUND,
        LOOT;

        public Field list() {
            return switch (this) {
                case ACTOR -> DeathSchema.SPAWN_ACTOR;
                case EFFECT -> DeathSchema.SPAWN_FX;
                case SOUND -> DeathSchema.PLAY_SOUND;
                case LOOT -> DeathSchema.SPAWN_LOOT;
            };
        }
    }

    /** Reports a creature or a loot table that does not exist. */
    static void check(Kind kind, Cursor at, Library library) {
        if (DeathSchema.ENTRY_ENABLE.flag(at.object()) && (kind == Kind.ACTOR || kind == Kind.LOOT)) {
            library.find(kind == Kind.ACTOR ? Shape.Text.ACTOR_NAME : Shape.Text.LOOT_NAME, at.at(subjectField(kind)));
        }
    }

    /** What an entry of this kind lacks has its default. */
    static DeathSpawn of(Kind kind, int index, Row row) {
        return new DeathSpawn(
                kind,
                index,
                (String) row.values().getOrDefault(subjectField(kind), ""),
                row.point(DeathSchema.OFFSET).orElse(new Point(0, 0)),
                row.number(DeathSchema.DELAY),
                row.whole(DeathSchema.QUANTITY),
                row.number(DeathSchema.ENTRY_LIFE_SPAN),
                row.flag(DeathSchema.ATTACHED),
                row.flag(DeathSchema.DESPAWN_WITH_PARENT),
                row.number(DeathSchema.VOLUME));
    }

    public boolean isCreature() {
        return kind == Kind.ACTOR && !what.contains("/");
    }

    private static String subjectField(Kind kind) {
        if (kind == Kind.ACTOR) {
            return "what";
        }
        return kind == Kind.LOOT ? "table" : "asset";
    }

    public Json toJson() {
        return ExactJson.object(
                "kind", kind.name().toLowerCase(Locale.ROOT),
                "index", index,
                "what", what,
                "offset", offset,
                "delay", delay,
                "quantity", quantity,
                "lifeSpan", lifeSpan,
                "attached", attached,
                "despawnWithParent", despawnWithParent,
                "volume", volume);
    }

    public static DeathSpawn read(Saved saved) {
        return new DeathSpawn(
                saved.at("kind").oneOf(List.of(Kind.values())),
                saved.at("index").integer(0),
                saved.at("what").text(),
                saved.at("offset").point(),
                saved.at("delay").number(),
                saved.at("quantity").integer(0),
                saved.at("lifeSpan").number(),
                saved.at("attached").flag(),
                saved.at("despawnWithParent").flag(),
                saved.at("volume").number());
    }
}
