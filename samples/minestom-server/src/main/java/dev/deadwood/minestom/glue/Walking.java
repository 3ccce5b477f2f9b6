package dev.deadwood.minestom.glue;

import static dev.deadwood.minestom.glue.Entities.pos;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.Map;
import net.minestom.server.ServerFlag;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.pathfinding.Navigator;

/** Walks over Minestom's own {@link Navigator}, which finds the path and moves the entity. */
record Walking(Entities entities, Blocks blocks, Map<Long, Request> walks) implements Navigation {
    /** Minestom ends a walk on entering the last block of its path, which may be this far from the goal. */
    private static final double LAST_BLOCK = 1.5;

    @Override
    public void request(long walker, Request request) {
        walks.put(walker, request);
        double metresPerTick = request.speed() / ServerFlag.SERVER_TICKS_PER_SECOND;
        entities.get(walker).getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(metresPerTick);
        navigator(walker).reset();
        navigator(walker).setPathTo(pos(request.to()));
    }

    @Override
    public Progress poll(long walker) {
        Request walk = requireNonNull(walks.get(walker));
        Point goal = walk.target() == Entity.NONE_ID ? walk.to() : entities.position(walk.target());
        if (goal.isSomewhere() && goal.distanceTo(walk.to()) > 1) {
            request(walker, new Request(goal, walk.target(), walk.speed(), walk.within(), walk.route()));
        }
        // The navigator takes up a new path in the entity's next tick.
        return switch (navigator(walker).getState()) {
            case CALCULATING, COMPUTED, BEST_EFFORT -> Progress.PENDING;
            case FOLLOWING -> Progress.MOVING;
            default -> entities.position(walker).distanceTo(goal) <= LAST_BLOCK ? Progress.ARRIVED : Progress.FAILED;
        };
    }

    @Override
    public void stop(long walker) {
        walks.remove(walker);
        entities.find(walker).ifPresent(entity -> navigator(walker).reset());
    }

    @Override
    public boolean canReach(long walker, Point to, Space.Route route) {
        return blocks.canStand(walker, to, 0) && !(route.avoidsWater() && blocks.waterDepth(walker, to) > 0);
    }

    private Navigator navigator(long walker) {
        return ((EntityCreature) entities.get(walker)).getNavigator();
    }
}
