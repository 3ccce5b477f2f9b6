package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import java.util.Set;

/** A creature's side, and the other factions that it does not count as enemies. */
public record Faction(String name, Set<String> friends, Set<String> neutrals) {
    /** The faction of a creature that names none and has the tag player. */
    public static final String PLAYERS = "players";

    /** The faction of any other that names none. */
    public static final String MONSTERS = "monsters";

    /** The argument that says whom an attack can hit. */
    public static final Field HITS = Field.optional(
                    "hits",
                    Shape.oneOf("allButFriends", "enemies", "friends", "anyone"),
                    "Who can be hit, going by factions. The creature that it is aimed at always can, and the attacker never.")
            .preset("allButFriends");

    public boolean isFriendOf(Faction other) {
        return name.equals(other.name) || friends.contains(other.name);
    }

    public boolean isEnemyOf(Faction other) {
        return !isFriendOf(other) && !neutrals.contains(other.name);
    }

    /** {@code hits} is a value of {@link #HITS}. */
    public boolean canHit(Faction other, String hits) {
        return switch (hits) {
            case "enemies" -> isEnemyOf(other);
            case "friends" -> isFriendOf(other);
            case "anyone" -> true;
            default -> !isFriendOf(other);
        };
    }
}
