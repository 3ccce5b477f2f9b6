package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.TrackedBody;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.terrain.TileMap;
import dev.deadwood.world.terrain.TilePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a creature's body moves in the preview. While its brain ticks, it changes only its intents and its animation. */
final class BodyMotion implements TrackedBody {

    /** The share of its steered speed at which it sneaks. */
    private static final double SNEAKING_PACE = 0.4;

    final SimulatedBeing being;
    /** Its row in the table; -1 once it has left. */
    int row;

    private final BodyTable table;

    /** What it means to do in this tick. Of several steps or looks, the last holds. */
    double stepX;

    double stepY;
    double lookX;
    double lookY;

    double altitude;
    double fallSpeed;
    double slideX;
    double slideY;
    double walked;

    /** Whether it took a step in the last tick, which is only drawn. */
    boolean walking;

    Point obstacle = Point.NOWHERE;
    List<String> animation = List.of();

    /** The direction in which it is steered by hand; nowhere while its brain has its legs. */
    Point steering = Point.NOWHERE;

    /** Whether it is steered at a slow pace. */
    boolean sneaking;

    /** Where it was last heading. */
    double goalX = Double.NaN;

    double goalY = Double.NaN;
    Space.Route route = Space.Route.USUAL;
    int goalTicks = -1;
    /** The most metres that it goes towards its goal in this tick. */
    private double stride;
    /** Null unless it has walked around something in the latest tick. */
    @Nullable
    TilePath path;

    boolean needsPath;

    /** All that outlasts a tick, apart from whether it sneaks. */
    record Motion(
            double altitude,
            double fallSpeed,
            double slideX,
            double slideY,
            double walked,
            Point obstacle,
            List<String> animation,
            Point steering,
            Space.Route route,
            @Nullable TilePath path) {}

    BodyMotion(SimulatedBeing being, BodyTable table) {
        this.being = being;
        this.table = table;
        altitude = being.isAloft() ? being.stats().get(Measure.FLIGHT_HEIGHT) : 0;
    }

    static BodyMotion of(Being being) {
        return (BodyMotion) being.body();
    }

    @Override
    public void placed(double x, double y) {
        if (row >= 0) {
            table.place(row, x, y);
        }
    }

    @Override
    public long touch() {
        return row + Double.doubleToRawLongBits(slideX + stride) + (path == null ? 0 : 1);
    }

    @Override
    public long touchPath() {
        return path == null ? 0 : (long) path.nextX();
    }

    /** Whether a tick with no intents would leave it as it is. */
    boolean isAtRest() {
        return !walking
                && path == null
                && slideX == 0
                && slideY == 0
                && (altitude == 0 || being.isAloft())
                && !obstacle.isSomewhere()
                && !steering.isSomewhere();
    }

    /** How far it keeps from walls. */
    double clearance() {
        return TileMap.clearance(being.width());
    }

    void setGoal(double x, double y, double metres, Space.Route newRoute, int ticks) {
        goalX = x;
        goalY = y;
        stride = metres;
        goalTicks = ticks;
        if (route != newRoute) {
            route = newRoute;
            path = null;
        }
    }

    /** Has it step towards a place, and not past it. */
    void headFor(double x, double y) {
        double distance = being.distanceTo(x, y);
        double share = distance <= stride ? 1 : stride / distance;
        stepX = (x - being.x()) * share;
        stepY = (y - being.y()) * share;
    }

    /** Puts the step that it is steered to take in the place of its own. */
    void applyIntents(TickRate rate) {
        if (Point.isSomewhere(steering.x(), steering.y())) {
            double length = Point.length(steering.x(), steering.y());
            double speed =
                    being.stats().get(Measure.STEERED_SPEED) * being.speedFactor() * (sneaking ? SNEAKING_PACE : 1);
            double share = length == 0 ? 0 : speed / rate.perSecond() / length;
            stepX = steering.x() * share;
            stepY = steering.y() * share;
        }
    }

    void forgetIntents() {
        needsPath = false;
        stepX = 0;
        stepY = 0;
        lookX = 0;
        lookY = 0;
    }

    Motion motion() {
        return new Motion(
                altitude,
                fallSpeed,
                slideX,
                slideY,
                walked,
                obstacle,
                animation,
                steering,
                path == null ? Space.Route.USUAL : route,
                path);
    }

    void restore(Motion motion) {
        altitude = motion.altitude();
        fallSpeed = motion.fallSpeed();
        slideX = motion.slideX();
        slideY = motion.slideY();
        walked = motion.walked();
        obstacle = motion.obstacle();
        animation = motion.animation();
        steering = motion.steering();
        route = motion.route();
        path = motion.path();
    }
}
