package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.creatures.system.RowChange;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TilePath;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the creatures' bodies move in the preview, as more columns for the rows of the {@link BeingTable}. A brain writes only intents and animations. */
final class MotionTable {
    /** No tile. */
    static final int NONE = -1;

    /** Stands for the tile under one that heads straight for its goal, which it may do from anywhere on the way. */
    static final int ON_COURSE = -2;

    /* What it means to do in this tick. Of several goals or looks, the last holds. */
    boolean[] hasGoal = {};
    double[] goalXs = {};
    double[] goalYs = {};
    /** The most metres that it goes towards its goal. */
    double[] strides = {};

    Space.Route[] routes = {};
    double[] stepXs = {};
    double[] stepYs = {};

    /** Whether its step was chosen with its goal, and nothing that it depends on has changed since. */
    boolean[] hasChosenStep = {};

    double[] lookXs = {};
    double[] lookYs = {};

    /** Null unless it has walked around something in the latest tick. */
    @Nullable
    TilePath[] paths = {};

    /** The next tile of its path, or {@link #NONE} if it has no path. */
    int[] corners = {};
    /* The tiles under it and under its goal when it last checked its way. The first is NONE if it must check again. */
    int[] checkedFrom = {};
    int[] checkedTo = {};

    double[] altitudes = {};
    double[] fallSpeeds = {};
    /* What is left of a knock. */
    double[] slideXs = {};
    double[] slideYs = {};
    /** The closed door that stopped its last step, if any. */
    @Nullable
    Point[] obstacles = {};
    /** The direction in which it is steered by hand; null while its brain has its legs. */
    @Nullable
    Point[] steerings = {};
    /** Whether it is steered at a slow pace. */
    boolean[] isSneaking = {};

    /** False only if it has no look, slide, obstacle or steering. Most of a crowd is then spared those columns. */
    boolean[] doesMoreThanWalk = {};

    /* These are only drawn. */
    double[] metresWalked = {};
    boolean[] isWalking = {};
    boolean[] hadGoal = {};
    private @Nullable Animation[] animations = {};

    /** The flags that are on, sorted. */
    private record Animation(List<String> flags) {}

    /** Starts the row of a body at rest. */
    void add(int row, double altitude) {
        set(row, Motion.walking(0, null, NONE, NONE));
        altitudes[row] = altitude;
        forgetIntents(row);
        isSneaking[row] = false;
        isWalking[row] = false;
        hadGoal[row] = false;
    }

    void setGoal(int row, double x, double y, double stride, Space.Route route) {
        hasGoal[row] = true;
        if (hasChosenStep[row]) {
            cancelStep(row);
        }
        goalXs[row] = x;
        goalYs[row] = y;
        strides[row] = stride;
        if (routes[row] != route) {
            routes[row] = route;
            dropPath(row);
        }
    }

    void setPath(int row, @Nullable TilePath path) {
        // Storing a reference costs a collector barrier.
        if (path == null ? corners[row] != NONE : !path.equals(paths[row])) {
            paths[row] = path;
        }
        corners[row] = path == null ? NONE : path.next();
    }

    /** Has it find its way afresh. */
    void dropPath(int row) {
        setPath(row, null);
        checkedFrom[row] = NONE;
        checkedTo[row] = NONE;
    }

    /** Has one that is pushed off its course check its way once it is not on this tile. */
    void leaveCourse(int row, int tile) {
        if (checkedFrom[row] == ON_COURSE) {
            checkedFrom[row] = tile;
        }
    }

    void look(int row, double dx, double dy) {
        lookXs[row] = dx;
        lookYs[row] = dy;
        doesMoreThanWalk[row] = true;
    }

    void knock(int row, double dx, double dy) {
        slideXs[row] += dx;
        slideYs[row] += dy;
        doesMoreThanWalk[row] = true;
    }

    void forgetIntents(int row) {
        forgetStep(row);
        lookXs[row] = 0;
        lookYs[row] = 0;
    }

    void forgetStep(int row) {
        hasGoal[row] = false;
        cancelStep(row);
    }

    void cancelStep(int row) {
        hasChosenStep[row] = false;
        stepXs[row] = 0;
        stepYs[row] = 0;
    }

    Point obstacle(int row) {
        return requireNonNullElse(obstacles[row], Point.NOWHERE);
    }

    /** Nowhere gives it its legs back. */
    void steer(int row, Point direction) {
        steerings[row] = direction.isSomewhere() ? direction : null;
        doesMoreThanWalk[row] = true;
    }

    List<String> animation(int row) {
        Animation animation = animations[row];
        return animation == null ? List.of() : animation.flags();
    }

    void setAnimation(int row, String flag, boolean on) {
        if (animation(row).contains(flag) != on) {
            animations[row] = new Animation(Stream.concat(animation(row).stream(), Stream.of(flag))
                    .filter(each -> on || !each.equals(flag))
                    .sorted()
                    .toList());
        }
    }

    /** Whether {@link Motion#walking} describes it. */
    boolean onlyWalks(int row) {
        return altitudes[row] == 0
                && fallSpeeds[row] == 0
                && slideXs[row] == 0
                && slideYs[row] == 0
                && obstacles[row] == null
                && animations[row] == null
                && steerings[row] == null
                && routes[row] == Space.Route.USUAL;
    }

    Motion get(int row) {
        return new Motion(
                altitudes[row],
                fallSpeeds[row],
                slideXs[row],
                slideYs[row],
                metresWalked[row],
                obstacle(row),
                animation(row),
                requireNonNullElse(steerings[row], Point.NOWHERE),
                routes[row],
                paths[row],
                checkedFrom[row],
                checkedTo[row]);
    }

    void set(int row, Motion motion) {
        altitudes[row] = motion.altitude();
        fallSpeeds[row] = motion.fallSpeed();
        slideXs[row] = motion.slideX();
        slideYs[row] = motion.slideY();
        metresWalked[row] = motion.walked();
        obstacles[row] = motion.obstacle().isSomewhere() ? motion.obstacle() : null;
        animations[row] = motion.animation().isEmpty() ? null : new Animation(motion.animation());
        steer(row, motion.steering());
        if (routes[row] != motion.route()) {
            routes[row] = motion.route();
        }
        paths[row] = motion.path();
        corners[row] = motion.path() == null ? NONE : motion.path().next();
        checkedFrom[row] = motion.checkedFrom();
        checkedTo[row] = motion.checkedTo();
    }

    void apply(RowChange change) {
        hasGoal = change.apply(hasGoal);
        goalXs = change.apply(goalXs);
        goalYs = change.apply(goalYs);
        strides = change.apply(strides);
        routes = change.apply(routes);
        stepXs = change.apply(stepXs);
        stepYs = change.apply(stepYs);
        hasChosenStep = change.apply(hasChosenStep);
        lookXs = change.apply(lookXs);
        lookYs = change.apply(lookYs);
        paths = change.apply(paths);
        corners = change.apply(corners);
        checkedFrom = change.apply(checkedFrom);
        checkedTo = change.apply(checkedTo);
        altitudes = change.apply(altitudes);
        fallSpeeds = change.apply(fallSpeeds);
        slideXs = change.apply(slideXs);
        slideYs = change.apply(slideYs);
        obstacles = change.apply(obstacles);
        steerings = change.apply(steerings);
        isSneaking = change.apply(isSneaking);
        doesMoreThanWalk = change.apply(doesMoreThanWalk);
        metresWalked = change.apply(metresWalked);
        isWalking = change.apply(isWalking);
        hadGoal = change.apply(hadGoal);
        animations = change.apply(animations);
    }
}
