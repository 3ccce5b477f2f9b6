package dev.deadwood.world.terrain;

import static java.util.Objects.requireNonNullElseGet;

import dev.deadwood.core.value.Point;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Finds ways around walls. Any number of threads may ask at once, and its cache never changes an answer. */
public final class Pathfinder {
    /** How many tiles ahead a walker looks for a straight shortcut. */
    private static final int LOOK_AHEAD = 8;

    /** How many numbers the cached fields may grow by before unused ones are dropped: 32 MB. */
    private static final long MOST_CACHED = 8L << 20;

    private final Grid map;
    private final Regions regions;

    /** By the tile of their goal. */
    private volatile AtomicReferenceArray<@Nullable FlowField> fields;

    private volatile AtomicReferenceArray<@Nullable FlowField> older;
    private final AtomicLong footprint = new AtomicLong();

    public Pathfinder(Grid map) {
        this.map = map;
        this.regions = new Regions(map);
        fields = new AtomicReferenceArray<>(map.width() * map.height());
        older = fields;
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

    /** When the cache is full its fields are set aside, and those that are not asked for again by the next time are dropped. */
    private FlowField field(int goal) {
        FlowField known = fields.get(goal);
        if (known != null) {
            return known;
        }
        if (footprint.get() > MOST_CACHED && footprint.getAndSet(0) > MOST_CACHED) {
            older = fields;
            fields = new AtomicReferenceArray<>(older.length());
        }
        /* Two threads may each make one. They give the same answers. */
        FlowField field = requireNonNullElseGet(older.get(goal), () -> new FlowField(map, goal, footprint));
        fields.set(goal, field);
        return field;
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
