package dev.deadwood.core.space;

import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.function.LongConsumer;

/** What a game's entities can find and see. {@code asker} is {@link Entity#NONE_ID} when no entity asks, as for a spawn rule. */
@FunctionalInterface
public interface Senses {
    /**
     * Gives {@code found} the id of each entity that is in range and has the tag, in any order. It may give more: the engine tests
     * the distance, and a {@code Life} tests the tag too.
     *
     * @param tag empty for any entity
     */
    void near(long asker, Point centre, double range, String tag, LongConsumer found);

    /** Whether nothing blocks the view from one entity to another. */
    default boolean canSee(long asker, long other) {
        return true;
    }

    /**
     * The share of a straight line that lies before the first wall, from 0 to 1. It stops projectiles, muffles noises and answers
     * {@code lineOfSight()}. Both ends are where feet would be, so raise them to chest height.
     */
    default double raycast(long asker, Point from, Point to) {
        return 1;
    }
}
