package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Some of the creatures' positions, sorted into square cells, so that a search looks only nearby. */
final class SpatialHash {
    private static final double SMALLEST_CELL = 2;

    /* In the order of the cells. */
    int size;
    /** Each a row of the table that was sorted. */
    int[] bodies = {};

    double[] xs = {};
    double[] ys = {};

    private double cellsAMetre;
    private int columns;
    private int rows;

    /** Where each cell's creatures start; a row's cells follow one another. */
    private int[] starts = {};

    private int[] members = {};
    /** By row of the table. */
    private int[] cells = {};

    /** Sorts those whose row passes a test, in cells that are sized to hold about one each. */
    void sort(TileMap map, BodyTable all, IntPredicate wanted) {
        if (members.length < all.size) {
            members = new int[all.xs.length];
            cells = new int[members.length];
        }
        size = 0;
        for (int body = 0; body < all.size; body++) {
            members[size] = body;
            size += wanted.test(body) ? 1 : 0;
        }
        if (bodies.length < size) {
            bodies = new int[size + size / 4];
            xs = new double[bodies.length];
            ys = new double[bodies.length];
        }
        cellsAMetre = 1 / Math.max(SMALLEST_CELL, Math.sqrt((double) map.width() * map.height() / Math.max(1, size)));
        columns = (int) Math.ceil(map.width() * cellsAMetre);
        rows = (int) Math.ceil(map.height() * cellsAMetre);
        int count = columns * rows;
        starts = starts.length <= count ? new int[count + count / 4 + 1] : starts;
        Arrays.fill(starts, 0, count + 1, 0);
        for (int i = 0; i < size; i++) {
            cells[members[i]] = cellAt(all.xs[members[i]], all.ys[members[i]]);
            starts[cells[members[i]]]++;
        }
        for (int cell = 1; cell <= count; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = size - 1; i >= 0; i--) {
            int place = --starts[cells[members[i]]];
            bodies[place] = members[i];
            xs[place] = all.xs[members[i]];
            ys[place] = all.ys[members[i]];
        }
    }

    /** Moves one of its bodies to where sorting afresh would put it. {@code alongside} has a value for each, and is kept in their order. */
    void move(int body, double x, double y, double[] alongside) {
        int oldCell = cells[body];
        int newCell = cellAt(x, y);
        int from = Arrays.binarySearch(bodies, starts[oldCell], starts[oldCell + 1], body);
        int to = from;
        if (newCell != oldCell) {
            int before = -Arrays.binarySearch(bodies, starts[newCell], starts[newCell + 1], body) - 1;
            to = newCell > oldCell ? before - 1 : before;
            for (int cell = Math.min(oldCell, newCell) + 1; cell <= Math.max(oldCell, newCell); cell++) {
                starts[cell] += newCell > oldCell ? -1 : 1;
            }
            double own = alongside[from];
            for (Object column : List.of(bodies, xs, ys, alongside)) {
                System.arraycopy(
                        column, from < to ? from + 1 : to, column, from < to ? from : to + 1, Math.abs(to - from));
            }
            cells[body] = newCell;
            bodies[to] = body;
            alongside[to] = own;
        }
        xs[to] = x;
        ys[to] = y;
    }

    /** As {@link Space#nearest}. Rows are searched outwards, and each find narrows what is left to search. */
    <C> @Nullable SimulatedBeing nearest(
            double x, double y, double range, @Nullable SimulatedBeing[] beings, Space.Filter<C> filter, C context) {
        SimulatedBeing best = null;
        double limit = range;
        int home = row(y);
        for (int step = 0; step <= 2 * Math.max(home - row(y - limit), row(y + limit) - home); step++) {
            int row = step % 2 == 0 ? home - step / 2 : home + (step + 1) / 2;
            int end = row < 0 || row >= rows ? 0 : end(row, x + limit);
            for (int i = end == 0 ? 0 : start(row, x - limit); i < end; i++) {
                double distance = Point.length(xs[i] - x, ys[i] - y);
                SimulatedBeing being = distance <= limit ? beings[bodies[i]] : null;
                if (being != null && isNearer(being, distance, best, limit) && filter.accepts(context, being)) {
                    best = being;
                    limit = distance;
                }
            }
        }
        return best;
    }

    static boolean isNearer(SimulatedBeing being, double distance, @Nullable SimulatedBeing best, double limit) {
        return (distance < limit || (distance == limit && (best == null || being.id() < best.id())))
                && being.isIndexed();
    }

    /** Gives the table's row of each that is within range, in no useful order. */
    void visit(double x, double y, double range, IntConsumer found) {
        for (int row = row(y - range); row <= row(y + range); row++) {
            for (int i = start(row, x - range); i < end(row, x + range); i++) {
                if (Point.length(xs[i] - x, ys[i] - y) <= range) {
                    found.accept(bodies[i]);
                }
            }
        }
    }

    /** How many are within range. Only the cells that the circle's edge crosses are looked into. */
    int count(double x, double y, double range) {
        int count = 0;
        double cell = 1 / cellsAMetre;
        for (int row = row(y - range); row <= row(y + range); row++) {
            // A row's edges are widened a little, so that rounding can only cause more to be looked at.
            double toMiddle = Math.abs((row + 0.5) * cell - y);
            double outer = halfChord(range, Math.max(0, toMiddle - 0.501 * cell)) + 0.001;
            double inner = halfChord(range, toMiddle + 0.501 * cell) - 0.001;
            int first = start(row, x - outer);
            int end = end(row, x + outer);
            int firstInside = Math.min(end, end(row, x - inner));
            int endInside = Math.max(firstInside, start(row, x + inner));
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

    /** The place of the first creature in a row's cells from {@code x} on. */
    int start(int row, double x) {
        return starts[row * columns + column(x)];
    }

    /** The place after the last creature in a row's cells up to {@code x}. */
    int end(int row, double x) {
        return starts[row * columns + column(x) + 1];
    }

    int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) (y * cellsAMetre)));
    }

    private int cellAt(double x, double y) {
        return row(y) * columns + column(x);
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x * cellsAMetre)));
    }
}
