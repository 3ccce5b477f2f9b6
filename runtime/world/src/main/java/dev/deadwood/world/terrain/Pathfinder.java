package dev.deadwood.world.terrain;

import static java.util.Objects.requireNonNullElseGet;

import dev.deadwood.core.value.Point;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Finds paths around walls. Any number of threads may ask at once, and its cache never changes an answer. */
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

    public boolean hasPath(double x, double y, double toX, double toY) {
        return regions.areConnected(Grid.floor(x), Grid.floor(y), Grid.floor(toX), Grid.floor(toY));
    }

    /** The place to head straight for, on the way to a goal for which {@link #hasPath} holds. */
    public Point waypoint(double x, double y, double toX, double toY, double radius) {
        int goal = tile(toX, toY);
        if (tile(x, y) == goal || map.hasStraightPath(x, y, toX, toY, radius)) {
            return new Point(toX, toY);
        }
        return shortcut(field(goal), x, y, radius);
    }

    /** The metres between two places for which {@link #hasPath} holds. One field serves all the places that a walker asks about. */
    public double length(double x, double y, double toX, double toY, double radius) {
        double straight = Point.length(toX - x, toY - y);
        if (!map.isOpenAt(x, y) || map.hasStraightPath(x, y, toX, toY, radius)) {
            return straight;
        }
        return Math.max(straight, field(tile(x, y)).metres(Grid.floor(toX), Grid.floor(toY)));
    }

    /** The furthest tile on the path that can be walked to straight. From the centre of one there is always room to reach the next. */
    private Point shortcut(FlowField field, double x, double y, double radius) {
        int column = (int) x;
        int row = (int) y;
        boolean open = map.hasRoom(x, y, radius);
        int left = (int) (x - radius);
        int right = (int) (x + radius);
        int top = (int) (y - radius);
        int bottom = (int) (y + radius);
        for (int ahead = 0; ahead < LOOK_AHEAD; ahead++) {
            int direction = field.direction(column, row);
            if (direction < 0) {
                break;
            }
            int nextColumn = column + FlowField.dx(direction);
            int nextRow = row + FlowField.dy(direction);
            // While the box around the path so far is open, so is any line in it. Only its new edges need a look.
            if (open && (nextColumn < left || nextColumn > right)) {
                open = map.isOpen(nextColumn, nextColumn, top, bottom);
                left = Math.min(left, nextColumn);
                right = Math.max(right, nextColumn);
            }
            if (open && (nextRow < top || nextRow > bottom)) {
                open = map.isOpen(left, right, nextRow, nextRow);
                top = Math.min(top, nextRow);
                bottom = Math.max(bottom, nextRow);
            }
            if (!open && !map.hasStraightPath(x, y, nextColumn + 0.5, nextRow + 0.5, radius)) {
                break;
            }
            column = nextColumn;
            row = nextRow;
        }
        return new Point(column + 0.5, row + 0.5);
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
}
