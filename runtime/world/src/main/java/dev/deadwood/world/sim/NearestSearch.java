package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/** One call of {@link Space#nearest}: the best of the bodies that it has been offered. */
final class NearestSearch<C> {
    final double x;
    final double y;
    /** How far away the best is, or else the range. */
    double limit;

    long best = Entity.NONE_ID;

    private final BeingTable bodies;
    private final Surroundings.Filter<C> filter;
    private final C context;

    NearestSearch(BeingTable bodies, double x, double y, double range, Surroundings.Filter<C> filter, C context) {
        this.bodies = bodies;
        this.x = x;
        this.y = y;
        this.filter = filter;
        this.context = context;
        limit = range;
    }

    void offer(int row, double atX, double atY) {
        double distance = Point.length(atX - x, atY - y);
        if (distance <= limit && bodies.has(row, Traits.INDEXED)) {
            long id = bodies.ids[row];
            if ((distance < limit || best == Entity.NONE_ID || id < best) && filter.accepts(context, id)) {
                best = id;
                limit = distance;
            }
        }
    }
}
