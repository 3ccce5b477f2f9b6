package dev.deadwood.tools.exchange.minecraft;

import dev.deadwood.core.json.Json;
import java.util.List;

/** A version of Java Edition that a pack can be written for, with all that differs between them. */
public enum MinecraftVersion {
    V1_21_1("1.21.1", Json.Obj.EMPTY.with("pack_format", 48), "type", "flags"),
    V26_2(
            "26.2",
            Json.Obj.EMPTY
                    .with("min_format", Json.of(List.of(Json.of(107), Json.of(1))))
                    .with("max_format", 107),
            "minecraft:entity_type",
            "minecraft:flags");

    /** The one that is written unless another is asked for. */
    public static final MinecraftVersion DEFAULT = V1_21_1;

    private final String number;

    /** The members of {@code pack.mcmeta} that name the pack's format. */
    @SuppressWarnings("ImmutableEnumChecker") // JSON values are immutable.
    final Json.Obj packFormat;

    /** The names of two members of an entity's predicate. */
    final String entityType;

    final String entityFlags;

    MinecraftVersion(String number, Json.Obj packFormat, String entityType, String entityFlags) {
        this.number = number;
        this.packFormat = packFormat;
        this.entityType = entityType;
        this.entityFlags = entityFlags;
    }

    /** As the game shows it. */
    @Override
    public String toString() {
        return number;
    }
}
