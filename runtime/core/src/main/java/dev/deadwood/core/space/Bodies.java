package dev.deadwood.core.space;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.value.Point;

/** Makes and removes a game's entities for a {@code Life}, which needs it to spawn anything. */
public interface Bodies {
    /** Makes the entity for a new creature, and returns the id that the game gives it. */
    long create(Creature creature, Point at);

    /** A creature has left the {@code Life}, whether it was spawned or adopted. */
    void destroy(long id);

    /** Turns a flag of a creature's animation on or off. Its tree calls this while it ticks. */
    default void setAnimation(long id, String flag, boolean on) {}
}
