package dev.deadwood.world.sim;

import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;

/** Applies the steps that creatures intend, then pushes overlapping bodies apart, never into a wall. */
final class Movement {
    /** The furthest that a crowd moves a body in a tick. Being under a tile, it cannot carry one through a wall. */
    private static final double HARDEST_PUSH = 0.4;

    /** A push goes a little to one side, so that two who meet head-on slide past each other. */
    private static final double SWERVE = 0.25;

    private final TileMap map;
    private final SpatialHash nearby;

    Movement(TileMap map, SpatialHash nearby) {
        this.map = map;
        this.nearby = nearby;
    }

    void apply(List<Actor> actors) {
        actors.forEach(this::step);
        nearby.rebuild(actors);
        // All pushes are summed before any is applied, so that none depends on the order.
        actors.forEach(actor -> nearby.forEachNeighbour(actor, Movement::addPush));
        actors.forEach(this::push);
    }

    private void step(Actor actor) {
        Intents intents = actor.intents;
        if (map.isOpenAt(actor.x + intents.stepX, actor.y + intents.stepY)) {
            actor.x += intents.stepX;
            actor.y += intents.stepY;
            actor.walked += Point.length(intents.stepX, intents.stepY);
        }
        actor.face(intents.stepX, intents.stepY);
        actor.face(intents.lookX, intents.lookY);
        intents.clear();
    }

    private static void addPush(Actor actor, Actor other) {
        double distance = Point.length(actor.x - other.x, actor.y - other.y);
        double overlap = actor.radius() + other.radius() - distance;
        if (overlap > 0) {
            double awayX = distance == 0 ? Integer.compare(actor.id, other.id) : (actor.x - other.x) / distance;
            double awayY = distance == 0 ? 0 : (actor.y - other.y) / distance;
            double share = overlap * other.radius() / (actor.radius() + other.radius());
            actor.intents.stepX += (awayX - SWERVE * awayY) * share;
            actor.intents.stepY += (awayY + SWERVE * awayX) * share;
        }
    }

    private void push(Actor actor) {
        Intents push = actor.intents;
        double scale = HARDEST_PUSH / Math.max(HARDEST_PUSH, Point.length(push.stepX, push.stepY));
        // One that has walked right up to a wall only needs to keep its centre out of it.
        double clearance = map.hasRoom(actor.x, actor.y, actor.clearance()) ? actor.clearance() : 0;
        if (map.hasRoom(actor.x + push.stepX * scale, actor.y, clearance)) {
            actor.x += push.stepX * scale;
        }
        if (map.hasRoom(actor.x, actor.y + push.stepY * scale, clearance)) {
            actor.y += push.stepY * scale;
        }
        push.clear();
    }
}
