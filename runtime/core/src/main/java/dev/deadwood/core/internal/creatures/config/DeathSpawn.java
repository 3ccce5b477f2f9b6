package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.util.Optional;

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

    static Optional<DeathSpawn> read(Kind kind, Cursor at, Library library) {
        Json.Obj json = at.object();
        Cursor what = at.at(subjectField(kind));
        if (!DeathSchema.ENTRY_ENABLE.flag(json)) {
            return Optional.empty();
        }
        if (kind == Kind.ACTOR || kind == Kind.LOOT) {
            library.find(kind == Kind.ACTOR ? Shape.Text.ACTOR_NAME : Shape.Text.LOOT_NAME, what);
        }
        return Optional.of(new DeathSpawn(
                kind,
                Integer.parseInt(at.key()),
                what.text(),
                (Point) Values.read(DeathSchema.OFFSET.in(at).value(), Type.POINT)
                        .orElse(new Point(0, 0)),
                DeathSchema.DELAY.number(json),
                (int) DeathSchema.QUANTITY.number(json),
                DeathSchema.ENTRY_LIFE_SPAN.number(json),
                DeathSchema.ATTACHED.flag(json),
                DeathSchema.DESPAWN_WITH_PARENT.flag(json),
                DeathSchema.VOLUME.number(json)));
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
}
