package dev.deadwood.core.life;

import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Locale;

/**
 * An attack with a shape, from its wind-up to the end of its recovery. A game draws its warning from this.
 *
 * @param attacker an id
 * @param node the path of the node that started it
 * @param hit the ids of those that it has hit so far
 */
public record Strike(long attacker, String node, Zone zone, Timing timing, Impact impact, List<Long> hit) {
    /** The shapes that an attack can have. {@code toString} gives the name used in files. */
    public enum Form {
        CIRCLE,
        CONE,
        LINE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * The ground that it covers, in metres.
     *
     * @param origin the centre of a circle, or where a cone or a line starts
     * @param direction a step of one metre along the ground
     * @param range the radius, or the length of a line
     * @param angle a cone's degrees, from edge to edge
     * @param width a line's
     * @param followsAttacker whether the origin moves with the attacker
     */
    public record Zone(
            Form form,
            Point origin,
            Point direction,
            double range,
            double angle,
            double width,
            boolean followsAttacker) {}

    /**
     * Its times, in microseconds. A stun moves them all on.
     *
     * @param activeFrom when the wind-up ends
     * @param activeUntil when the recovery starts
     * @param landed whether it has been active in any tick
     */
    public record Timing(long from, long activeFrom, long activeUntil, long until, boolean landed) {}

    /**
     * What it does.
     *
     * @param hits who can be hit: {@code allButFriends}, {@code enemies}, {@code friends} or {@code anyone}
     * @param target the id of the creature that it was aimed at, which can always be hit; or {@link dev.deadwood.core.value.Entity#NONE_ID}
     * @param effect the name of a status effect; empty for none
     */
    public record Impact(String hits, long target, double damage, double knockBack, String effect) {}
}
