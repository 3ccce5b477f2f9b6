package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.ProgramData;
import java.util.Map;

/** Something that a creature can react to. {@code toString} gives the name used in files. */
@SuppressWarnings("ImmutableEnumChecker")
public enum Trigger {
    SPAWNED("spawned", "When it has appeared, after any onSpawn tree.", Map.of()),
    STRUCK("struck", "Before it takes damage. To change the amount, write to the key damage.", damageKeys()),
    HURT("hurt", "After it has taken damage. The key other holds the attacker.", damageKeys()),
    HIT("hit", "After it has damaged the creature in the key other.", damageKeys()),
    KILLED(
            "killed",
            "After it has killed the creature in the key other.",
            Map.of("other", Type.ENTITY, "cause", Type.TEXT)),
    DIED(
            "died",
            "When it dies, before anything spawns. The key other holds the killer.",
            Map.of("other", Type.ENTITY, "cause", Type.TEXT)),
    SEES_ITEM("seesItem", "In each tick in which an item lies within a metre of its body.", Map.of("item", Type.TEXT));

    private final Field field;
    private final Map<String, Type> parameters;
    private final String path;

    Trigger(String name, String help, Map<String, Type> parameters) {
        this.field = Field.optional(name, Shape.Text.TREE_NAME, help);
        this.parameters = parameters;
        this.path = ProgramData.instantTreePath(name);
    }

    public Field field() {
        return field;
    }

    /** What a reaction is told. It takes each by having a key of that name. */
    public Map<String, Type> parameters() {
        return parameters;
    }

    /** The name of its instant tree in a creature's program. */
    public String path() {
        return path;
    }

    @Override
    public String toString() {
        return field.name();
    }

    private static Map<String, Type> damageKeys() {
        return Map.of("other", Type.ENTITY, "damage", Type.NUMBER, "cause", Type.TEXT);
    }
}
