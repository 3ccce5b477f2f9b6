package dev.deadwood.world.sim;

import java.util.function.IntConsumer;

/** Finds each pair of overlapping bodies once, for one thread. Bodies are named by their places in the grid. */
final class OverlapFinder {
    /** How many others one body is tested against in a strip of cells, so that a heap of any size costs little. */
    private static final int MOST_NEIGHBOURS = 32;

    /** How many pairs are found before they are handed on. Each loop then has few branches that a crowd would make unpredictable. */
    private static final int BATCH = 256;

    private final BodyGrid grid;
    private final SpatialHash hash;
    private final IntConsumer crowded;
    private final Overlaps overlaps;
    private final int batch;
    private final long[] found;
    private int count;

    /** Is given each pair, with the body that it was found from first. */
    interface Overlaps {
        void accept(int own, int other);
    }

    /** {@code crowded} is given each body that has too many neighbours to test, some of which may overlap it. */
    OverlapFinder(BodyGrid grid, IntConsumer crowded, Overlaps overlaps) {
        this.grid = grid;
        this.crowded = crowded;
        this.overlaps = overlaps;
        hash = grid.hash;
        batch = Math.min(BATCH, hash.size);
        found = new long[batch + Math.min(MOST_NEIGHBOURS, hash.size)];
    }

    /** A body of usual size looks only at those that come after it. */
    void findFrom(int place) {
        if (isLarge(place)) {
            findAround(place);
            return;
        }
        double x = hash.xs[place];
        double y = hash.ys[place];
        double reach = grid.radii[place] + grid.largestUsualRadius;
        int right = hash.column(x + reach) + 1;
        int home = hash.strip(y);
        int last = hash.strip(y + reach);
        findAmong(place, place + 1, limit(place, place + 1, hash.firstIn(home, right), MOST_NEIGHBOURS));
        for (int strip = home + 1; strip <= last; strip++) {
            int from = hash.start(strip, x - reach);
            findAmong(place, from, limit(place, from, hash.firstIn(strip, right), MOST_NEIGHBOURS));
        }
    }

    private void findAround(int place) {
        double x = hash.xs[place];
        double y = hash.ys[place];
        double reach = grid.radii[place] + grid.widest / 2;
        int most = MOST_NEIGHBOURS * (int) Math.ceil(2 * reach);
        for (int strip = hash.strip(y - reach); strip <= hash.strip(y + reach); strip++) {
            int from = hash.start(strip, x - reach);
            int to = limit(place, from, hash.end(strip, x + reach), most);
            for (int next = from; next < to; next += MOST_NEIGHBOURS) {
                findAmong(place, next, Math.min(to, next + MOST_NEIGHBOURS));
            }
        }
    }

    /** Where a body stops looking through a range. */
    private int limit(int place, int from, int to, int most) {
        if (to - from <= most) {
            return to;
        }
        crowded.accept(place);
        return from + most;
    }

    private void findAmong(int place, int from, int to) {
        double x = hash.xs[place];
        double y = hash.ys[place];
        double radius = grid.radii[place];
        int size = count;
        for (int other = from; other < to; other++) {
            double dx = x - hash.xs[other];
            double dy = y - hash.ys[other];
            double touching = radius + grid.radii[other];
            found[size] = ((long) place << Integer.SIZE) | other;
            // The sign bit says whether they overlap.
            size += (int) (Double.doubleToRawLongBits(dx * dx + dy * dy - touching * touching) >>> (Long.SIZE - 1));
        }
        count = size;
        if (size >= batch) {
            flush();
        }
    }

    /** Hands on the pairs that it has found so far. */
    void flush() {
        for (int i = 0; i < count; i++) {
            int own = (int) (found[i] >> Integer.SIZE);
            int other = (int) found[i];
            // A large body finds its own pairs. Of two, the first does.
            if (!isLarge(other) || (isLarge(own) && own < other)) {
                overlaps.accept(own, other);
            }
        }
        count = 0;
    }

    private boolean isLarge(int place) {
        return grid.radii[place] > grid.largestUsualRadius;
    }
}
