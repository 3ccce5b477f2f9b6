package dev.deadwood.core.space;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/**
 * A game's pathfinding and walking. {@code moveTo} requests a walk, polls it each time that its agent thinks, and stops it. The game
 * moves the walker meanwhile, in its own update. Trees call these methods while they tick, each for its own walker.
 */
public interface Navigation {
    /** How a walk is going. */
    enum Progress {
        /** The path is still being found. */
        PENDING,
        MOVING,
        /** The node succeeds. It also does so by itself, once the walker is within the request's distance. */
        ARRIVED,
        /** There is no path, or no longer. The node fails. */
        FAILED
    }

    /**
     * Where to walk.
     *
     * @param to where the goal is at the time of the request
     * @param target the id of the entity to follow, or {@link Entity#NONE_ID}. There is no new request when it moves
     * @param speed in metres a second
     * @param within how close the walker must get, in metres
     */
    record Request(Point to, long target, double speed, double within, Space.Route route) {}

    /**
     * Starts a walk, in place of any other of this walker. It need not find the path at once. It is called again if a part of the
     * request changes, though not while the walk is pending, and after a load or a pause.
     */
    void request(long walker, Request request);

    /** Says how the walker's latest request is going. It is first called straight after {@link #request}. */
    Progress poll(long walker);

    /** Ends the walk: the walker has arrived or failed, or has been interrupted, paused or removed. */
    void stop(long walker);

    /** Whether the walker could get to a place, for {@code pickPoint} and {@code canReach()}. A quick guess will do. */
    default boolean canReach(long walker, Point to, Space.Route route) {
        return true;
    }

    /** How many metres the walker, which is at {@code from}, would walk to a place that it can reach. */
    default double pathLength(long walker, Point from, Point to) {
        return from.distanceTo(to);
    }

    /** The closed door that has stopped the walker, or nowhere. */
    default Point obstacle(long walker) {
        return Point.NOWHERE;
    }
}
