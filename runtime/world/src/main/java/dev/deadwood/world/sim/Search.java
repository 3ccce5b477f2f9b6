package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** One search around a place, which is offered the bodies that may be in range. */
abstract class Search {
    final double x;
    final double y;

    /** How far it still needs to look. */
    double limit;

    private final BeingTable bodies;

    /** The rows that have the tag. */
    private final BitSet wanted;

    /** Finds the nearest that a filter accepts, the lowest id among equals. */
    static final class Nearest<C> extends Search {
        long best = Entity.NONE_ID;

        private final Surroundings.Filter<C> filter;
        private final C context;

        Nearest(
                BeingTable bodies,
                BitSet wanted,
                double x,
                double y,
                double range,
                Surroundings.Filter<C> filter,
                C context) {
            super(bodies, wanted, x, y, range);
            this.filter = filter;
            this.context = context;
        }

        @Override
        void take(BeingTable bodies, int row, double distance) {
            long id = bodies.ids[row];
            if ((distance < limit || best == Entity.NONE_ID || id < best) && filter.accepts(context, id)) {
                best = id;
                limit = distance;
            }
        }
    }

    /** Finds all in range, in no useful order. */
    static final class All extends Search {
        final List<Being> found = new ArrayList<>();

        All(BeingTable bodies, BitSet wanted, double x, double y, double range) {
            super(bodies, wanted, x, y, range);
        }

        @Override
        void take(BeingTable bodies, int row, double distance) {
            found.add(bodies.being(row));
        }
    }

    private Search(BeingTable bodies, BitSet wanted, double x, double y, double range) {
        this.bodies = bodies;
        this.wanted = wanted;
        this.x = x;
        this.y = y;
        limit = range;
    }

    /** Offers it a body that has the tag, and is at this distance. */
    final void offer(int row, double distance) {
        if (distance <= limit && bodies.has(row, Traits.INDEXED)) {
            take(bodies, row, distance);
        }
    }

    /** Offers it any body. */
    final void offer(int row) {
        if (wanted.get(row)) {
            offer(row, Point.length(bodies.xs[row] - x, bodies.ys[row] - y));
        }
    }

    abstract void take(BeingTable bodies, int row, double distance);
}
