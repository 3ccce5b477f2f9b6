package dev.deadwood.world.sim;

import dev.deadwood.core.space.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Creatures sorted into square cells, so that a search looks only nearby. Rebuilt whenever they have moved. */
final class SpatialHash {
    private static final double CELL = 2;

    private final int columns;
    private final int rows;

    /** Where each cell's creatures start in {@link #sorted}; a row's cells follow one another. */
    private final int[] starts;

    private Actor[] sorted = {};
    private double widest;

    SpatialHash(TileMap map) {
        columns = (int) Math.ceil(map.width() / CELL);
        rows = (int) Math.ceil(map.height() / CELL);
        starts = new int[columns * rows + 1];
    }

    void rebuild(List<Actor> actors) {
        if (sorted.length != actors.size()) {
            sorted = new Actor[actors.size()];
        }
        Arrays.fill(starts, 0);
        widest = 0;
        for (Actor actor : actors) {
            starts[cell(actor)]++;
            widest = Math.max(widest, actor.radius());
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = actors.size() - 1; i >= 0; i--) {
            sorted[--starts[cell(actors.get(i))]] = actors.get(i);
        }
    }

    /** Calls {@code visit} for every other creature that may touch this one, in a fixed order. */
    void forEachNeighbour(Actor actor, BiConsumer<Actor, Actor> visit) {
        double reach = actor.radius() + widest;
        for (int row = row(actor.y - reach); row <= row(actor.y + reach); row++) {
            for (int i = starts[row * columns + column(actor.x - reach)];
                    i < starts[row * columns + column(actor.x + reach) + 1];
                    i++) {
                if (sorted[i] != actor) {
                    visit.accept(actor, sorted[i]);
                }
            }
        }
    }

    /** As {@link Space#nearest}. Rows are searched outwards, and each find narrows what is left to search. */
    <C> int nearest(Actor from, double range, Space.Filter<C> filter, C context) {
        int best = Entity.NONE_ID;
        double limit = range;
        int home = row(from.y);
        for (int step = 0; step <= 2 * Math.max(home - row(from.y - limit), row(from.y + limit) - home); step++) {
            int row = step % 2 == 0 ? home - step / 2 : home + (step + 1) / 2;
            if (row < 0 || row >= rows) {
                continue;
            }
            int end = starts[row * columns + column(from.x + limit) + 1];
            for (int i = starts[row * columns + column(from.x - limit)]; i < end; i++) {
                Actor other = sorted[i];
                double distance = Point.length(other.x - from.x, other.y - from.y);
                boolean nearer = distance < limit || (distance == limit && (best == Entity.NONE_ID || other.id < best));
                if (nearer && other != from && filter.accepts(context, other.id)) {
                    best = other.id;
                    limit = distance;
                }
            }
        }
        return best;
    }

    private int cell(Actor actor) {
        return row(actor.y) * columns + column(actor.x);
    }

    private int column(double x) {
        return (int) Math.max(0, Math.min(columns - 1, x / CELL));
    }

    private int row(double y) {
        return (int) Math.max(0, Math.min(rows - 1, y / CELL));
    }
}
