package dev.deadwood.core.life;

import dev.deadwood.core.item.Gear;
import dev.deadwood.core.value.Point;
import java.util.Optional;

/**
 * Something in the world that is not a creature. Times are microseconds.
 *
 * @param what the item, or the game's asset
 * @param amount how many, or a sound's volume
 * @param source the id of the creature that brought it about or, for a {@link Kind#LEASE}, of the one that it governs
 * @param gear the wear and marks of an item
 */
public record Prop(
        int id,
        Kind kind,
        String what,
        double amount,
        Point at,
        long from,
        long until,
        long source,
        Optional<Tie> tie,
        Optional<Gear> gear) {
    /** What sort of thing it is. */
    public enum Kind {
        ACTOR,
        EFFECT,
        SOUND,
        ITEM,
        EXPERIENCE,

        /** What creatures with hearing have just heard. Its amount is its range. */
        NOISE,
        /** Not shown: it carries a creature that a death has spawned, and removes it when it ends itself. */
        LEASE
    }

    /**
     * What it is attached to.
     *
     * @param offset metres ahead of the parent, and to its right
     * @param goesWithParent whether it ends when the parent is gone, or is only left behind
     */
    public record Tie(long parent, Point offset, boolean goesWithParent) {}
}
