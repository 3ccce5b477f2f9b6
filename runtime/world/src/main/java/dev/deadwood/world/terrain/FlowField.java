package dev.deadwood.world.terrain;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The shortest paths from everywhere to one tile, for a crowd that heads there. It spreads out from the goal only as far as it is asked about. Use it from one thread. */
final class FlowField {
    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};
    private static final int STRAIGHT = 5;
    private static final int DIAGONAL = 7;
    private static final int PAGE = 16;
    private static final int LONGEST_LEG = 32;

    /** A tile's number is its distance plus one, 0 if it has not been reached, above this many bits for its direction plus one. */
    private static final int DIRECTION_BITS = 4;

    private static final int UNSEEN = Integer.MAX_VALUE / 2;

    private final Grid map;

    /** Square pages by row and column, which are made as the search reaches them. */
    private final int[] @Nullable [] @Nullable [] pages;

    /** The tiles that wait to be spread from, by their distance. No step is as long as there are buckets. */
    private final int[][] buckets = new int[DIAGONAL + 1][8];

    private final int[] sizes = new int[buckets.length];
    private int waiting;

    /** All that are nearer than this have been spread from. */
    private int spreadTo;

    FlowField(Grid map, int goal) {
        this.map = map;
        pages = new int[(map.height() + PAGE - 1) / PAGE][][];
        reach(Tiles.x(goal), Tiles.y(goal), 0);
    }

    static int dx(int direction) {
        return DX[direction];
    }

    static int dy(int direction) {
        return DY[direction];
    }

    /** The first corners of the path from a tile, which must be connected to the goal, starting with that tile. */
    int[] cornersFrom(int start) {
        int[] corners = new int[TilePath.MOST_CORNERS];
        int count = 0;
        int x = Tiles.x(start);
        int y = Tiles.y(start);
        int direction = direction(x, y);
        corners[count++] = start;
        while (direction >= 0 && count < corners.length) {
            int heading = direction;
            for (int steps = 0; direction == heading && steps < LONGEST_LEG; steps++) {
                x += DX[heading];
                y += DY[heading];
                direction = direction(x, y);
            }
            corners[count++] = Tiles.of(x, y);
        }
        return Arrays.copyOf(corners, count);
    }

    /** The direction of the next step from a tile; at the goal, -1. */
    private int direction(int x, int y) {
        int known = (number(x, y) & ((1 << DIRECTION_BITS) - 1)) - 1;
        return known >= 0 ? known : find(x, y);
    }

    private int find(int x, int y) {
        for (; waiting > 0 && spreadTo < distance(x, y); spreadTo++) {
            int bucket = spreadTo % buckets.length;
            for (int i = 0; i < sizes[bucket]; i++) {
                spread(Tiles.x(buckets[bucket][i]), Tiles.y(buckets[bucket][i]));
            }
            waiting -= sizes[bucket];
            sizes[bucket] = 0;
        }
        for (int direction = 0; direction < DX.length; direction++) {
            if (canStep(x, y, direction)
                    && distance(x + DX[direction], y + DY[direction]) + cost(direction) == distance(x, y)) {
                page(x, y)[offset(x, y)] |= direction + 1;
                return direction;
            }
        }
        return -1;
    }

    private void spread(int x, int y) {
        if (distance(x, y) < spreadTo) {
            return;
        }
        for (int direction = 0; direction < DX.length; direction++) {
            if (canStep(x, y, direction)
                    && spreadTo + cost(direction) < distance(x + DX[direction], y + DY[direction])) {
                reach(x + DX[direction], y + DY[direction], spreadTo + cost(direction));
            }
        }
    }

    /** A diagonal step may not cut a wall's corner. */
    private boolean canStep(int x, int y, int direction) {
        return map.isOpen(x + DX[direction], y + DY[direction])
                && (direction < 4 || (map.isOpen(x + DX[direction], y) && map.isOpen(x, y + DY[direction])));
    }

    private static int cost(int direction) {
        return direction < 4 ? STRAIGHT : DIAGONAL;
    }

    private void reach(int x, int y, int distance) {
        int bucket = distance % buckets.length;
        if (sizes[bucket] == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], sizes[bucket] * 2);
        }
        buckets[bucket][sizes[bucket]++] = Tiles.of(x, y);
        waiting++;
        page(x, y)[offset(x, y)] = (distance + 1) << DIRECTION_BITS;
    }

    private int distance(int x, int y) {
        int number = number(x, y);
        return number == 0 ? UNSEEN : (number >> DIRECTION_BITS) - 1;
    }

    private int number(int x, int y) {
        int[] @Nullable [] row = pages[y / PAGE];
        int[] page = row == null ? null : row[x / PAGE];
        return page == null ? 0 : page[offset(x, y)];
    }

    private int[] page(int x, int y) {
        int[] @Nullable [] row = pages[y / PAGE];
        if (row == null) {
            row = new int[(map.width() + PAGE - 1) / PAGE][];
            pages[y / PAGE] = row;
        }
        int[] page = row[x / PAGE];
        if (page == null) {
            page = new int[PAGE * PAGE];
            row[x / PAGE] = page;
        }
        return page;
    }

    private static int offset(int x, int y) {
        return (y & (PAGE - 1)) * PAGE + (x & (PAGE - 1));
    }
}
