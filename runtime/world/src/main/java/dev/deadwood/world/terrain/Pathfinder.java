package dev.deadwood.world.terrain;

import dev.deadwood.core.value.Point;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Finds ways around walls. Any number of threads may ask at once, and its cache never changes an answer. */
public final class Pathfinder {
    /** How many tiles ahead a walker looks for a straight shortcut. */
    private static final int LOOK_AHEAD = 8;

    /** How many numbers the cached fields may hold before they are dropped: 32 MB. */
    private static final long MOST_CACHED = 8L << 20;

    private final Grid map;
    private final Regions regions;
    private final Map<Integer, FlowField> fields = new ConcurrentHashMap<>();
    private final AtomicLong footprint = new AtomicLong();

    public Pathfinder(Grid map) {
        this.map = map;
        this.regions = new Regions(map);
    }

    public boolean hasWay(double x, double y, double toX, double toY) {
        return regions.areConnected(Grid.floor(x), Grid.floor(y), Grid.floor(toX), Grid.floor(toY));
    }

    /** The place to head straight for, on the way to a goal for which {@link #hasWay} holds. */
    public Point waypoint(double x, double y, double toX, double toY, double radius) {
        int goal = tile(toX, toY);
        if (tile(x, y) == goal || map.hasStraightWay(x, y, toX, toY, radius)) {
            return new Point(toX, toY);
        }
        FlowField field = field(goal);
        // From the centre of a tile there is always room to reach the next, so that is the last resort.
        int best = tile(x, y);
        for (int ahead = 0; ahead < LOOK_AHEAD && best != goal; ahead++) {
            int next = field.next(best);
            if (!map.hasStraightWay(x, y, centreX(next), centreY(next), radius)) {
                break;
            }
            best = next;
        }
        return new Point(centreX(best), centreY(best));
    }

    private FlowField field(int goal) {
        if (footprint.get() > MOST_CACHED) {
            fields.clear();
            footprint.set(0);
        }
        return fields.computeIfAbsent(goal, tile -> new FlowField(map, tile, footprint));
    }

    private int tile(double x, double y) {
        return Grid.floor(y) * map.width() + Grid.floor(x);
    }

    private double centreX(int tile) {
        return tile % map.width() + 0.5;
    }

    private double centreY(int tile) {
        return Math.floorDiv(tile, map.width()) + 0.5;
    }
}
