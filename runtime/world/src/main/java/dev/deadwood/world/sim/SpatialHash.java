package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Some of the creatures' positions, sorted into square cells, so that a search looks only nearby. A strip is a line of cells along x. */
final class SpatialHash {

    private static final double SMALLEST_CELL = 1;

    /** Widens a test of squares, so that it passes all that a test of distances would. */
    private static final double ROUNDING = 1 + 1e-9;

    /* In the order of the cells. */
    int size;
    /** Each a row of the table that was sorted. */
    int[] bodies = {};

    double[] xs = {};
    double[] ys = {};

    private double cellsAMetre;
    private int columns;
    private int strips;

    /** Where each cell's creatures start; a strip's cells follow one another. */
    private int[] starts = {};

    /** By row of the table. */
    private int[] cells = {};

    private int[] places = {};

    /** Sorts the first {@code count} of some rows of the table, which are in order. Cells are sized so that there are about so many for each. */
    void sort(TileMap map, BeingTable all, int[] members, int count, double cellsABody, ParallelRanges ranges) {
        size = count;
        if (bodies.length < size) {
            bodies = new int[size + size / 4];

            xs = new double[bodies.length];
            ys = new double[bodies.length];
        }
        if (cells.length < all.size) {
            cells = new int[all.xs.length];
            places = new int[cells.length];
        }
        double cellArea = (double) map.width() * map.height() / (Math.max(1, size) * cellsABody);
        cellsAMetre = 1 / Math.max(SMALLEST_CELL, Math.sqrt(cellArea));
        columns = (int) Math.ceil(map.width() * cellsAMetre);
        strips = (int) Math.ceil(map.height() * cellsAMetre);
        int cellCount = columns * strips;
        starts = starts.length <= cellCount ? new int[cellCount + cellCount / 4 + 1] : starts;
        Arrays.fill(starts, 0, cellCount + 1, 0);

        ranges.share(size, (from, to) -> {
            for (int i = from; i < to; i++) {
                cells[members[i]] = cellAt(all.xs[members[i]], all.ys[members[i]]);
            }
        });
        for (int i = 0; i < size; i++) {
            starts[cells[members[i]]]++;
        }
        int sum = 0;
        for (int cell = 0; cell <= cellCount; cell++) {
            sum += starts[cell];
            starts[cell] = sum;
        }
        for (int i = size - 1; i >= 0; i--) {
            int place = --starts[cells[members[i]]];
            bodies[place] = members[i];
            places[members[i]] = place;
        }
    }

    /** Where the last sort put one of its bodies. It is of no use after a {@link #move}. */
    int placeOf(int row) {
        return places[row];
    }

    /** Fills in the positions at some places, which must be done for all after a sort. Threads may fill different ones at once. */
    void readPositions(BeingTable all, int from, int to) {
        for (int place = from; place < to; place++) {
            xs[place] = all.xs[bodies[place]];
            ys[place] = all.ys[bodies[place]];
        }
    }

    /**
     * Moves one of its bodies to where sorting afresh would put it, and returns that place, at which the caller must fill in its values.
     *
     * @param alongside arrays with a value for each place, which are kept in step
     */
    int move(int body, double x, double y, List<Object> alongside) {
        int oldCell = cells[body];
        int newCell = cellAt(x, y);
        int from = Arrays.binarySearch(bodies, starts[oldCell], starts[oldCell + 1], body);
        if (newCell == oldCell) {
            return from;
        }
        int before = -Arrays.binarySearch(bodies, starts[newCell], starts[newCell + 1], body) - 1;
        int to = newCell > oldCell ? before - 1 : before;
        for (int cell = Math.min(oldCell, newCell) + 1; cell <= Math.max(oldCell, newCell); cell++) {
            starts[cell] += newCell > oldCell ? -1 : 1;
        }
        Consumer<Object> shift = column -> System.arraycopy(
                column, from < to ? from + 1 : to, column, from < to ? from : to + 1, Math.abs(to - from));
        List.of(bodies, xs, ys).forEach(shift);
        alongside.forEach(shift);
        cells[body] = newCell;
        bodies[to] = body;
        return to;
    }

    /**
     * Offers a search each body that may be within its limit. Strips are searched outwards, and each find may narrow what is left.
     *
     * @param slack 0 if these are the bodies that it wants, as they stand; else how far they may have moved since they were sorted
     */
    void offerTo(Search search, double slack) {
        double x = search.x;
        double y = search.y;
        int home = strip(y);
        double reach = search.limit + slack;
        for (int step = 0; step <= 2 * Math.max(home - strip(y - reach), strip(y + reach) - home); step++) {
            int strip = step % 2 == 0 ? home - step / 2 : home + (step + 1) / 2;
            int end = strip < 0 || strip >= strips ? 0 : end(strip, x + reach);
            for (int i = end == 0 ? 0 : start(strip, x - reach); i < end; i++) {
                double square = (xs[i] - x) * (xs[i] - x) + (ys[i] - y) * (ys[i] - y);
                if (square <= reach * reach * ROUNDING) {
                    if (slack == 0) {
                        search.offer(bodies[i], Math.sqrt(square));
                    } else {
                        search.offer(bodies[i]);
                    }
                    reach = search.limit + slack;
                }
            }
        }
    }

    /** How many are within range. Only the cells that the circle's edge crosses are looked into. */
    int count(double x, double y, double range) {
        int count = 0;
        double cell = 1 / cellsAMetre;
        for (int strip = strip(y - range); strip <= strip(y + range); strip++) {
            // A strip's edges are widened a little, so that rounding can only cause more to be looked at.
            double toMiddle = Math.abs((strip + 0.5) * cell - y);
            double outer = halfChord(range, Math.max(0, toMiddle - 0.501 * cell)) + 0.001;
            double inner = halfChord(range, toMiddle + 0.501 * cell) - 0.001;
            int first = start(strip, x - outer);
            int end = end(strip, x + outer);
            int firstInside = Math.min(end, end(strip, x - inner));
            int endInside = Math.max(firstInside, start(strip, x + inner));
            count += countOneByOne(first, firstInside, x, y, range)
                    + (endInside - firstInside)
                    + countOneByOne(endInside, end, x, y, range);
        }
        return count;
    }

    private static double halfChord(double radius, double offset) {
        return offset < radius ? Math.sqrt(radius * radius - offset * offset) : 0;
    }

    private int countOneByOne(int from, int to, double x, double y, double range) {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += Point.length(xs[i] - x, ys[i] - y) <= range ? 1 : 0;
        }
        return count;
    }

    /** The place of the first creature in a strip's cells from {@code x} on. */
    int start(int strip, double x) {
        return firstIn(strip, column(x));
    }

    /** The place after the last creature in a strip's cells up to {@code x}. */
    int end(int strip, double x) {
        return firstIn(strip, column(x) + 1);
    }

    /** The place of the first creature from a cell on. */
    int firstIn(int strip, int column) {
        return starts[strip * columns + column];
    }

    int strip(double y) {
        return Math.max(0, Math.min(strips - 1, (int) (y * cellsAMetre)));
    }

    private int cellAt(double x, double y) {
        return strip(y) * columns + column(x);
    }

    int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x * cellsAMetre)));
    }
}
