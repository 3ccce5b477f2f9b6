package dev.deadwood.app.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Finds paths on a {@link RouteGrid} with A*, avoiding corners, crossings and above all running along another arrow. A <i>step</i>
 * is a node together with the heading that it was reached on.
 */
final class PathSearch {
    /* What each fault is worth in length. */
    private static final int CORNER = 35;
    private static final int CROSSING = 45;
    private static final int OVERLAP = 250;
    private static final double OFF_CENTRE = 0.5;

    /** On a grid of more nodes than this, the distance left is overrated. That adds a few corners, and saves most of the work. */
    private static final int LARGE_GRID = 25_000;

    private static final double HASTE = 1.3;

    private static final int HEADINGS = RouteGrid.Heading.ALL.size();
    private static final int NONE = -1;

    private final RouteGrid grid;
    private final double haste;
    private final int[] costs;
    private final int[] previous;

    /** The search in which each step was last reached, which saves clearing the other two. */
    private final int[] reachedIn;

    private final PriorityQueue<Long> open = new PriorityQueue<>();
    private int search;

    /** A path, with the ports that it joins. */
    record Path(List<Point2D> points, RouteGrid.Port start, RouteGrid.Port end) {}

    PathSearch(RouteGrid grid) {
        this.grid = grid;
        haste = grid.size() > LARGE_GRID ? HASTE : 1;
        costs = new int[grid.size() * HEADINGS];
        previous = new int[costs.length];
        reachedIn = new int[costs.length];
    }

    /** The best path from one of some ports to one of the ports of {@code target}. It is marked on the grid as used. */
    Optional<Path> find(List<RouteGrid.Port> starts, List<RouteGrid.Port> ends, Rectangle2D target) {
        if (ends.isEmpty()) {
            return Optional.empty();
        }
        search++;
        open.clear();
        Map<Integer, RouteGrid.Port> endsByNode = new HashMap<>();
        ends.forEach(port -> endsByNode.put(port.node(), port));
        starts.forEach(port -> reach(stepOf(port.node(), port.outwards()), NONE, costOf(port), target));
        int best = NONE;
        long least = Long.MAX_VALUE;
        while (!open.isEmpty() && open.element() >> Integer.SIZE < least) {
            long entry = open.remove();
            int step = (int) entry;
            if (entry != entryOf(step, target)) {
                continue;
            }
            RouteGrid.Port end = endsByNode.get(step / HEADINGS);
            if (end != null && headingOf(step) != end.outwards()) {
                int cost = costs[step]
                        + costOf(end)
                        + (headingOf(step) == end.outwards().opposite() ? 0 : CORNER);
                if (cost < least) {
                    least = cost;
                    best = step;
                }
            }
            expand(step, target);
        }
        return best == NONE
                ? Optional.empty()
                : Optional.of(trace(best, starts, requireNonNull(endsByNode.get(best / HEADINGS))));
    }

    private void expand(int step, Rectangle2D target) {
        int node = step / HEADINGS;
        for (RouteGrid.Heading heading : RouteGrid.Heading.ALL) {
            int next = heading == headingOf(step).opposite() ? NONE : grid.next(node, heading);
            if (next != NONE) {
                int length = Math.abs(grid.x(next) - grid.x(node)) + Math.abs(grid.y(next) - grid.y(node));
                int turn = heading == headingOf(step) ? 0 : CORNER;
                reach(stepOf(next, heading), step, costs[step] + length + turn + crowding(next, heading), target);
            }
        }
    }

    private void reach(int step, int from, int cost, Rectangle2D target) {
        if (reachedIn[step] != search || cost < costs[step]) {
            reachedIn[step] = search;
            costs[step] = cost;
            previous[step] = from;
            open.add(entryOf(step, target));
        }
    }

    /** The estimate for a whole path through a step in the high half, so that entries sort by it, and the step in the low half. */
    private long entryOf(int step, Rectangle2D target) {
        int x = grid.x(step / HEADINGS);
        int y = grid.y(step / HEADINGS);
        double left = Math.max(0, Math.max(target.getMinX() - x, x - target.getMaxX()))
                + Math.max(0, Math.max(target.getMinY() - y, y - target.getMaxY()));
        return ((long) (costs[step] + haste * left) << Integer.SIZE) | step;
    }

    private int costOf(RouteGrid.Port port) {
        return (int) (OFF_CENTRE * port.offCentre()) + crowding(port.node(), port.outwards());
    }

    private int crowding(int node, RouteGrid.Heading heading) {
        if (grid.isUsed(node, heading.isAcross())) {
            return OVERLAP;
        }
        return grid.isUsed(node, !heading.isAcross()) ? CROSSING : 0;
    }

    private Path trace(int last, List<RouteGrid.Port> starts, RouteGrid.Port end) {
        Deque<Point2D> points = new ArrayDeque<>(List.of(end.edge()));
        RouteGrid.Heading leaving = end.outwards().opposite();
        int first = last;
        for (int step = last; step != NONE; step = previous[step]) {
            int node = step / HEADINGS;
            grid.use(node, leaving);
            grid.use(node, headingOf(step));
            if (headingOf(step) != leaving) {
                points.addFirst(new Point2D(grid.x(node), grid.y(node)));
            }
            leaving = headingOf(step);
            first = step;
        }
        RouteGrid.Port start = portOf(first, starts);
        points.addFirst(start.edge());
        return new Path(List.copyOf(points), start, end);
    }

    private static RouteGrid.Port portOf(int step, List<RouteGrid.Port> ports) {
        return ports.stream()
                .filter(port -> stepOf(port.node(), port.outwards()) == step)
                .findFirst()
                .orElseThrow();
    }

    @SuppressWarnings("EnumOrdinal") // Steps index arrays, and are never stored.
    private static int stepOf(int node, RouteGrid.Heading heading) {
        return node * HEADINGS + heading.ordinal();
    }

    private static RouteGrid.Heading headingOf(int step) {
        return RouteGrid.Heading.ALL.get(step % HEADINGS);
    }
}
