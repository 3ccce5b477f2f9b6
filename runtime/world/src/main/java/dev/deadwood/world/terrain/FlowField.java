package dev.deadwood.world.terrain;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The shortest ways from everywhere to one tile, shared by all who head there. The search spreads out from the goal only
 * as far as it has been asked about, and its answers do not depend on how far that is.
 */
final class FlowField {
    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};
    private static final int STRAIGHT = 5;
    private static final int DIAGONAL = 7;
    private static final int UNSEEN = Integer.MAX_VALUE / 2;
    private static final int PAGE = 16;

    private final Grid map;
    private final AtomicLong footprint;
    private final int pagesAcross;

    /** Distances, in square pages that are made as the search reaches them. */
    private final int[] @Nullable [] pages;

    /** Distance in the high half, tile in the low. */
    private final PriorityQueue<Long> frontier = new PriorityQueue<>();

    FlowField(Grid map, int goal, AtomicLong footprint) {
        this.map = map;
        this.footprint = footprint;
        pagesAcross = (map.width() + PAGE - 1) / PAGE;
        pages = new int[pagesAcross * ((map.height() + PAGE - 1) / PAGE)][];
        footprint.addAndGet(pages.length);
        reach(goal % map.width(), goal / map.width(), 0);
    }

    static int dx(int direction) {
        return DX[direction];
    }

    static int dy(int direction) {
        return DY[direction];
    }

    /** The next tile on the way from {@code tile}, which must be connected to the goal; at the goal, itself. */
    synchronized int next(int tile) {
        int x = tile % map.width();
        int y = tile / map.width();
        while (!frontier.isEmpty() && (frontier.element() >> Integer.SIZE) < distance(x, y)) {
            spread(frontier.remove());
        }
        for (int direction = 0; direction < DX.length; direction++) {
            if (canStep(x, y, direction)
                    && distance(x + DX[direction], y + DY[direction]) + cost(direction) == distance(x, y)) {
                return tile + DY[direction] * map.width() + DX[direction];
            }
        }
        return tile;
    }

    private void spread(long entry) {
        int x = (int) entry % map.width();
        int y = (int) entry / map.width();
        int distance = (int) (entry >> Integer.SIZE);
        for (int direction = 0; direction < DX.length && distance == distance(x, y); direction++) {
            if (canStep(x, y, direction)
                    && distance + cost(direction) < distance(x + DX[direction], y + DY[direction])) {
                reach(x + DX[direction], y + DY[direction], distance + cost(direction));
            }
        }
    }

    /** A diagonal step may not cut a wall's corner. */
    private boolean canStep(int x, int y, int direction) {
        return map.isOpen(x + DX[direction], y + DY[direction])
                && map.isOpen(x + DX[direction], y)
                && map.isOpen(x, y + DY[direction]);
    }

    private static int cost(int direction) {
        return direction < 4 ? STRAIGHT : DIAGONAL;
    }

    private int distance(int x, int y) {
        int[] page = pages[y / PAGE * pagesAcross + x / PAGE];
        return page == null ? UNSEEN : page[y % PAGE * PAGE + x % PAGE];
    }

    private void reach(int x, int y, int distance) {
        int index = y / PAGE * pagesAcross + x / PAGE;
        int[] page = pages[index];
        if (page == null) {
            page = new int[PAGE * PAGE];
            Arrays.fill(page, UNSEEN);
            pages[index] = page;
            footprint.addAndGet(page.length);
        }
        page[y % PAGE * PAGE + x % PAGE] = distance;
        frontier.add(((long) distance << Integer.SIZE) + (long) y * map.width() + x);
    }
}
