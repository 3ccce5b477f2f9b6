package dev.deadwood.world.sim;

import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creatures sorted into square cells, so that a search looks only nearby. It holds where they stood when it was made. */
final class SpatialHash {
    private static final double SMALLEST_CELL = 2;

    final Being[] beings;
    final double[] xs;
    final double[] ys;
    private final double cell;
    private final int columns;
    private final int rows;

    /** Where each cell's creatures start; a row's cells follow one another. */
    private final int[] starts;

    /** Cells are sized to hold about one creature each. */
    SpatialHash(TileMap map, List<Being> all) {
        cell = Math.max(SMALLEST_CELL, Math.sqrt((double) map.width() * map.height() / Math.max(1, all.size())));
        columns = (int) Math.ceil(map.width() / cell);
        rows = (int) Math.ceil(map.height() / cell);
        starts = new int[columns * rows + 1];
        beings = new Being[all.size()];
        xs = new double[all.size()];
        ys = new double[all.size()];
        int[] cells = new int[all.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = row(all.get(i).y()) * columns + column(all.get(i).x());
            starts[cells[i]]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        for (int i = cells.length - 1; i >= 0; i--) {
            int at = --starts[cells[i]];
            beings[at] = all.get(i);
            xs[at] = beings[at].x();
            ys[at] = beings[at].y();
        }
    }

    /** As {@link Space#nearest}. Rows are searched outwards, and each find narrows what is left to search. */
    <C> @Nullable Being nearest(double x, double y, double range, Space.Filter<C> filter, C context) {
        Being best = null;
        double limit = range;
        int home = row(y);
        for (int step = 0; step <= 2 * Math.max(home - row(y - limit), row(y + limit) - home); step++) {
            int row = step % 2 == 0 ? home - step / 2 : home + (step + 1) / 2;
            int end = row < 0 || row >= rows ? 0 : end(row, x + limit);
            for (int i = end == 0 ? 0 : start(row, x - limit); i < end; i++) {
                double distance = Point.length(xs[i] - x, ys[i] - y);
                if (isNearer(beings[i], distance, best, limit) && filter.accepts(context, beings[i])) {
                    best = beings[i];
                    limit = distance;
                }
            }
        }
        return best;
    }

    static boolean isNearer(Being being, double distance, @Nullable Being best, double limit) {
        return (distance < limit || (distance == limit && (best == null || being.id() < best.id())))
                && being.isIndexed();
    }

    /** Adds those within range, in no useful order. */
    void collect(double x, double y, double range, List<Being> found) {
        for (int row = row(y - range); row <= row(y + range); row++) {
            for (int i = start(row, x - range); i < end(row, x + range); i++) {
                if (Point.length(xs[i] - x, ys[i] - y) <= range && beings[i].isIndexed()) {
                    found.add(beings[i]);
                }
            }
        }
    }

    /** The index of the first creature in a row's cells from {@code x} on. */
    int start(int row, double x) {
        return starts[row * columns + column(x)];
    }

    /** The index after the last creature in a row's cells up to {@code x}. */
    int end(int row, double x) {
        return starts[row * columns + column(x) + 1];
    }

    int row(double y) {
        return (int) Math.max(0, Math.min(rows - 1, y / cell));
    }

    private int column(double x) {
        return (int) Math.max(0, Math.min(columns - 1, x / cell));
    }
}
