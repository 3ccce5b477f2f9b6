package dev.deadwood.core.space;

import dev.deadwood.core.value.Point;

/**
 * Where a game's entities are, by the game's own ids. Lengths are metres, and {@code z} is up. The methods that change something are
 * never called while trees tick.
 */
@FunctionalInterface
public interface Positions {
    /** Where an entity's feet are; {@link Point#NOWHERE} if the game has no such entity. */
    Point position(long id);

    /** A step of one metre along the ground, in the direction that it faces. */
    default Point facing(long id) {
        return new Point(0, 1);
    }

    /** In metres a second. Without it, nobody makes footsteps, and no projectile leads its target. */
    default Point velocity(long id) {
        return new Point(0, 0);
    }

    /** Across its body. A {@code Life} does not ask, since a creature's file says. */
    default double width(long id) {
        return 0;
    }

    /** Turns it towards a place. */
    default void face(long id, Point at) {}

    /** Knocks it back by about this offset. */
    default void push(long id, Point offset) {}

    /** Puts it in a place at once, as a rider on its mount. */
    default void place(long id, Point at) {}
}
