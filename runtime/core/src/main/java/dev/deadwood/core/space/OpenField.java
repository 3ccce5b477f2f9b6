package dev.deadwood.core.space;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The simplest {@link Space}: creatures walk in straight lines and through each other, and a search looks at them all. A game
 * with up to a few hundred creatures can start from it, and override what its own world does differently.
 */
public class OpenField implements Space {
    private final SortedMap<Long, Being> beings = new TreeMap<>();
    private final double tickSeconds;

    /** What a creature has ordered in this tick. */
    private static final class Orders {
        Point goal = Point.NOWHERE;
        Point gaze = Point.NOWHERE;
        double speed;
    }

    /** A field for a game that ticks once in so many seconds. */
    public OpenField(double tickSeconds) {
        this.tickSeconds = tickSeconds;
    }

    @Override
    public final Object enter(Being being) {
        beings.put(being.id(), being);
        return new Orders();
    }

    @Override
    public void leave(Being being) {
        beings.remove(being.id());
    }

    @Override
    public boolean canSee(Being being, Being other) {
        return true;
    }

    @Override
    public boolean canReach(Being being, double x, double y, Route route) {
        return canStand(x, y, being.width()) && !(route.avoidsWater() && waterDepth(x, y) > 0);
    }

    @Override
    public <C> @Nullable Being nearest(double x, double y, double range, String tag, Filter<C> filter, C context) {
        Being best = null;
        for (Being being : within(x, y, range, tag)) {
            if ((best == null || being.distanceTo(x, y) < best.distanceTo(x, y)) && filter.accepts(context, being)) {
                best = being;
            }
        }
        return best;
    }

    @Override
    public List<Being> within(double x, double y, double range, String tag) {
        List<Being> found = new ArrayList<>();
        for (Being being : beings.values()) {
            if (being.distanceTo(x, y) <= range
                    && being.isIndexed()
                    && (tag.isEmpty() || being.creature().tags().contains(tag))) {
                found.add(being);
            }
        }
        return found;
    }

    @Override
    public void moveToward(Being being, double x, double y, double speed, Route route) {
        ordersOf(being).goal = new Point(x, y);
        ordersOf(being).speed = speed;
    }

    @Override
    public void face(Being being, double x, double y) {
        ordersOf(being).gaze = new Point(x, y);
    }

    @Override
    public void push(Being being, double dx, double dy) {
        if (!being.is(Measure.ANCHORED)) {
            step(being, dx, dy);
        }
    }

    @Override
    public void move() {
        for (Being being : beings.values()) {
            Orders orders = ordersOf(being);
            Being rider = beings.get(being.rider());
            boolean steered = rider != null
                    && Point.isSomewhere(
                            ordersOf(rider).goal.x(), ordersOf(rider).goal.y());
            if (being.isAlive() && being.mount() == Entity.NONE_ID) {
                walk(being, steered ? ordersOf(requireNonNull(rider)) : orders);
            }
            if (being.isAlive()) {
                being.turn(orders.gaze.x() - being.x(), orders.gaze.y() - being.y());
            }
        }
        for (Being being : beings.values()) {
            ordersOf(being).goal = Point.NOWHERE;
            ordersOf(being).gaze = Point.NOWHERE;
        }
    }

    /** Moves a creature by an offset, unless it could not stand there. */
    protected void step(Being being, double dx, double dy) {
        if (canStand(being.x() + dx, being.y() + dy, being.width())) {
            being.place(being.x() + dx, being.y() + dy);
        }
    }

    private void walk(Being being, Orders orders) {
        double dx = orders.goal.x() - being.x();
        double dy = orders.goal.y() - being.y();
        double distance = Point.length(dx, dy);
        if (distance > 0 && Double.isFinite(distance)) {
            double share = Math.min(1, orders.speed * tickSeconds / distance);
            being.turn(dx, dy);
            step(being, dx * share, dy * share);
        }
    }

    private static Orders ordersOf(Being being) {
        return (Orders) being.body();
    }
}
