package dev.deadwood.core.life;

import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flat world for a {@link Life}, which then keeps the positions: its bodies, its paths and its searches. A game that has entities
 * of its own uses a {@code GameWorld} instead. Places are metres on the ground. The defaults for
 * time, light and terrain are an empty plain at noon.
 *
 * <p>While trees tick, perhaps on several threads, nothing that is asked about may change. Orders are intents of the
 * creature whose brain is ticking: they hold for one tick, and {@link #move} carries them out.
 */
public interface Space {

    /** The light in full sun. */
    int FULL_LIGHT = 15;
    /** A creature has appeared. What this returns is its {@link Being#body}. */
    Object enter(Being being);

    /** A creature is gone. */
    default void leave(Being being) {}

    boolean canSee(Being being, Being other);

    /**
     * The share of a straight line that lies before the first wall, from 0 to 1. It stops projectiles, muffles noises and answers
     * {@code lineOfSight()}, so override it if the world has walls.
     */
    default double raycast(double x, double y, double toX, double toY) {
        return 1;
    }

    /** How many metres the creature would walk to a place that it can reach. */
    default double pathLength(Being being, double x, double y) {
        return being.distanceTo(x, y);
    }

    /** Whether the creature could stand at the place, and has a path to it. */
    boolean canReach(Being being, double x, double y, Route route);

    /**
     * Of those that are {@link Being#isIndexed indexed} within range and have the tag, which may be empty, the nearest that passes the filter, the lowest id among
     * equals. The filter has no side effects, so it may be asked in any order.
     */
    <C> @Nullable Being nearest(double x, double y, double range, String tag, Filter<C> filter, C context);

    /** Those that are {@link Being#isIndexed indexed} within range and have the tag, which may be empty, in id order. */
    List<Being> within(double x, double y, double range, String tag);

    /** Takes one tick's step along a path to a reachable place, at {@code speed} metres a second, and not past it. */
    void moveToward(Being being, double x, double y, double speed, Route route);

    void face(Being being, double x, double y);

    /** Turns a flag of the creature's animation on or off. It stays so. */
    default void setAnimation(Being being, String flag, boolean on) {}

    /** Knocks a creature about this many metres along each axis. It is never called while trees tick. */
    default void push(Being being, double dx, double dy) {}

    /** The middle of the closed door that stopped the creature's last step, or nowhere. */
    default Point obstacle(Being being) {
        return Point.NOWHERE;
    }

    /** Breaks the door at a place, if there is one. It is never called while trees tick. */
    default void breakDoor(double x, double y) {}

    /** Carries out this tick's orders, with {@link Being#place} and {@link Being#turn}. Riders are carried afterwards. */
    void move();

    /** One of easy, normal and hard. */
    default String difficulty() {
        return "normal";
    }

    /** The date in the game, as {@code MM-DD}. */
    default String date() {
        return "06-21";
    }

    /** The time of day, from 0 up to 24. */
    default double hour() {
        return 12;
    }

    /** How strongly the sun shines, from 0 at night to 1. */
    default double daylight() {
        return 1;
    }

    /** From 0, dark, to {@link #FULL_LIGHT}. */
    default double light(double x, double y) {
        return FULL_LIGHT * daylight();
    }

    default boolean hasRoof(double x, double y) {
        return false;
    }

    /** Whether a closed door stands at the place. */
    default boolean hasDoor(double x, double y) {
        return false;
    }

    /** The points of interest that have this tag, in a fixed order. */
    default List<Point> places(String tag) {
        return List.of();
    }

    /** Metres of water. */
    default double waterDepth(double x, double y) {
        return 0;
    }

    /** Whether a body this wide has ground under it and touches no wall. */
    default boolean canStand(double x, double y, double width) {
        return true;
    }

    /** Where a spawn rule that names no place may spawn. */
    default Area bounds() {
        return new Area(0, 0, 64, 64);
    }

    /** What a path may lead through. */
    enum Route {
        USUAL,
        DRY,
        THROUGH_DOORS,
        DRY_THROUGH_DOORS;

        public static Route of(boolean throughDoors, boolean avoidsWater) {
            if (throughDoors) {
                return avoidsWater ? DRY_THROUGH_DOORS : THROUGH_DOORS;
            }
            return avoidsWater ? DRY : USUAL;
        }

        /** Whether it may lead to doors that the creature cannot open, and at which it will stop. */
        public boolean throughDoors() {
            return this == THROUGH_DOORS || this == DRY_THROUGH_DOORS;
        }

        public boolean avoidsWater() {
            return this == DRY || this == DRY_THROUGH_DOORS;
        }
    }

    /** Says which creatures a search wants. The context saves allocating a closure for each search. */
    @FunctionalInterface
    interface Filter<C> {
        boolean accepts(C context, Being being);
    }
}
