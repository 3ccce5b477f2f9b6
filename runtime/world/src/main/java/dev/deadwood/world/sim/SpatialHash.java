package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Some of the creatures' positions, sorted into square cells, so that a search looks only nearby. */
final class SpatialHash {
    private static final double SMALLEST_CELL = 2;

    /** In the order of the cells. Here an id is an index in the positions that were sorted. */
    final PositionArrays sorted = new PositionArrays();

    private double cellsAMetre;
    private int columns;
    private int rows;

    /** Where each cell's creatures start; a row's cells follow one another. */
    private int[] starts = {};

    private int[] members = {};

    /** Sorts those whose index passes a test, in cells that are sized to hold about one each. */
    SpatialHash sort(TileMap map, PositionArrays all, IntPredicate wanted) {
        members = members.length < all.size ? new int[all.ids.length] : members;
        int count = 0;
        for (int i = 0; i < all.size; i++) {
            if (wanted.test(i)) {
                members[count++] = i;
            }
        }
        cellsAMetre = 1 / Math.max(SMALLEST_CELL, Math.sqrt((double) map.width() * map.height() / Math.max(1, count)));
        columns = (int) Math.ceil(map.width() * cellsAMetre);
        rows = (int) Math.ceil(map.height() * cellsAMetre);
        int cells = columns * rows;
        starts = starts.length <= cells ? new int[cells + cells / 4 + 1] : starts;
        Arrays.fill(starts, 0, cells + 1, 0);
        for (int i = 0; i < count; i++) {
            starts[cell(all, members[i])]++;
        }
        for (int cell = 1; cell <= cells; cell++) {
            starts[cell] += starts[cell - 1];
        }
        sorted.resize(count);
        for (int i = count - 1; i >= 0; i--) {
            sorted.note(--starts[cell(all, members[i])], members[i], all.xs[members[i]], all.ys[members[i]]);
        }
        return this;
    }

    /** As {@link Space#nearest}. Rows are searched outwards, and each find narrows what is left to search. */
    <C> @Nullable SimulatedBeing nearest(
            double x,
            double y,
            double range,
            IntFunction<@Nullable SimulatedBeing> beings,
            Space.Filter<C> filter,
            C context) {
        SimulatedBeing best = null;
        double limit = range;
        int home = row(y);
        for (int step = 0; step <= 2 * Math.max(home - row(y - limit), row(y + limit) - home); step++) {
            int row = step % 2 == 0 ? home - step / 2 : home + (step + 1) / 2;
            int end = row < 0 || row >= rows ? 0 : end(row, x + limit);
            for (int i = end == 0 ? 0 : start(row, x - limit); i < end; i++) {
                double distance = Point.length(sorted.xs[i] - x, sorted.ys[i] - y);
                SimulatedBeing being = distance <= limit ? beings.apply(sorted.ids[i]) : null;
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

    /** Gives the index of each that is within range, in no useful order. */
    void visit(double x, double y, double range, IntConsumer found) {
        for (int row = row(y - range); row <= row(y + range); row++) {
            for (int i = start(row, x - range); i < end(row, x + range); i++) {
                if (Point.length(sorted.xs[i] - x, sorted.ys[i] - y) <= range) {
                    found.accept(sorted.ids[i]);
                }
            }
        }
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

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x * cellsAMetre)));
    }

    private int cell(PositionArrays all, int index) {
        return row(all.ys[index]) * columns + column(all.xs[index]);
    }
}
