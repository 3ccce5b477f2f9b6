package dev.deadwood.world.terrain;

import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Finds paths around walls. Any number of threads may ask at once. It keeps no paths: each walker has its own. */
public final class Pathfinder {
    /** A walker that has been pushed off its path goes back to it, unless the next corner is further than this. */
    private static final int FURTHEST_RETURN = 80 * Tiles.STRAIGHT;

    private final Grid map;
    private final Regions regions;
    private final ScanLines rows;
    private final ScanLines columns;
    private final Queue<JumpPointSearch> idleSearches = new ConcurrentLinkedQueue<>();

    public Pathfinder(Grid map) {
        this.map = map;
        regions = new Regions(map);
        rows = ScanLines.rowsOf(map);
        columns = ScanLines.columnsOf(map);
    }

    public boolean hasPath(double x, double y, double toX, double toY) {
        return regions.areConnected(Grid.floor(x), Grid.floor(y), Grid.floor(toX), Grid.floor(toY));
    }

    /** Whether a body that reaches {@code radius} each way can head straight for a goal, and needs no path. */
    public boolean isDirect(double x, double y, double toX, double toY, double radius) {
        return Tiles.under(x, y) == Tiles.under(toX, toY) || map.hasStraightPath(x, y, toX, toY, radius);
    }

    /** The metres between two places for which {@link #hasPath} holds. */
    public double length(double x, double y, double toX, double toY, double radius) {
        double straight = Point.length(toX - x, toY - y);
        if (!hasPath(x, y, toX, toY) || map.hasStraightPath(x, y, toX, toY, radius)) {
            return straight;
        }
        JumpPointSearch search = takeSearch();
        double cost = search.search(Tiles.under(x, y), Tiles.under(toX, toY));
        idleSearches.add(search);
        return Math.max(straight, cost / Tiles.STRAIGHT);
    }

    /**
     * The paths from some places to one goal, to which each is connected. Once it is clear that one flow field from the goal is less work than
     * the searches that are left, the rest come from that.
     */
    public List<TilePath> find(List<Point> starts, double toX, double toY) {
        int goal = Tiles.under(toX, toY);
        List<TilePath> paths = new ArrayList<>(starts.size());
        JumpPointSearch search = takeSearch();
        FlowField field = null;
        long work = 0;
        long reach = 0;
        for (Point start : starts) {
            int tile = Tiles.under(start.x(), start.y());
            if (field != null) {
                paths.add(new TilePath(goal, field.cornersFrom(tile)));
                continue;
            }
            reach = Math.max(reach, search.search(tile, goal) / Tiles.STRAIGHT);
            work += search.work();
            paths.add(new TilePath(goal, search.corners()));
            long fieldWork = Math.min(3 * reach * reach, (long) map.width() * map.height());
            if (work * (starts.size() - paths.size()) > fieldWork * paths.size()) {
                field = new FlowField(map, goal);
            }
        }
        idleSearches.add(search);
        return paths;
    }

    /**
     * What is left of a path for a body at a place, which can head straight for the first corner of that. It is null if the path leads no
     * further, or its goal has moved too far; never for one that has just been found from there.
     */
    public @Nullable TilePath follow(TilePath path, double x, double y, double toX, double toY, double radius) {
        int at = Tiles.under(x, y);
        if (!path.serves(at, Tiles.under(toX, toY))) {
            return null;
        }
        int passed = 0;
        while (passed + 1 < path.size() && canHeadFor(path.corner(passed + 1), x, y, radius)) {
            passed++;
        }
        int corner = path.corner(0);
        if (passed > 0) {
            return path.skipping(passed);
        }
        if (at == corner) {
            // From the middle of a corner there is room to reach the next, unless the path was found for other ground.
            return path.size() == 1 || (x == path.nextX() && y == path.nextY()) ? null : path;
        }
        if (canHeadFor(corner, x, y, radius)) {
            return path;
        }
        if (Tiles.cost(at, corner) > FURTHEST_RETURN || !hasPath(x, y, path.nextX(), path.nextY())) {
            return null;
        }
        JumpPointSearch search = takeSearch();
        search.search(at, corner);
        TilePath mended = path.after(search.corners());
        idleSearches.add(search);
        return follow(mended, x, y, toX, toY, radius);
    }

    private boolean canHeadFor(int tile, double x, double y, double radius) {
        return map.hasStraightPath(x, y, Tiles.x(tile) + 0.5, Tiles.y(tile) + 0.5, radius);
    }

    private JumpPointSearch takeSearch() {
        JumpPointSearch idle = idleSearches.poll();
        return idle != null ? idle : new JumpPointSearch(map, rows, columns);
    }
}
