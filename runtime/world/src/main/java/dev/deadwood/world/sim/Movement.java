package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.DeathProgress;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Grid;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;

/** Applies the steps that creatures intend, lets bodies slide and fall, then pushes overlapping ones apart. */
final class Movement {
    /** The furthest that a crowd or a knockback moves a body in a tick. Being under a tile, it cannot carry one through a wall. */
    private static final double HARDEST_PUSH = 0.4;

    /** The share of a knock that is left which a body slides in each tick. */
    private static final double SLIDE = 0.25;

    private static final double SMALLEST_SLIDE = 0.02;
    private static final double FATAL_KNOCK = 1.2;
    private static final double GRAVITY = 9.8;

    private final LifeSimulation life;
    private final TileMap map;

    Movement(LifeSimulation life, TileMap map) {
        this.life = life;
        this.map = map;
    }

    void apply(Separation separation) {
        List<SimulatedBeing> all = life.beings();
        separation.resize(all.size());
        life.ranges.share(all.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                SimulatedBeing being = all.get(i);
                if (being.mount() == Entity.NONE_ID) {
                    move(BodyMotion.of(being));
                }
                separation.note(i, BodyMotion.of(being));
            }
        });
        separation.settle(map, life.ranges);
        life.ranges.share(all.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                if (separation.pushX[i] != 0 || separation.pushY[i] != 0) {
                    shift(all.get(i), separation.pushX[i], separation.pushY[i]);
                }
            }
        });
    }

    private void move(BodyMotion actor) {
        SimulatedBeing being = actor.being;
        SimulatedBeing rider = life.find(being.rider());
        actor.obey();
        if (rider != null) {
            BodyMotion.of(rider).obey();
        }
        BodyMotion driver = rider != null && (BodyMotion.of(rider).stepX != 0 || BodyMotion.of(rider).stepY != 0)
                ? BodyMotion.of(rider)
                : actor;
        /* Storing a reference costs a collector barrier. */
        if (!actor.obstacle.equals(Point.NOWHERE)) {
            actor.obstacle = Point.NOWHERE;
        }
        if (being.isAlive()) {
            step(actor, driver.stepX, driver.stepY);
        }
        if (rider != null) {
            follow(BodyMotion.of(rider), actor);
        }
        being.turn(actor.lookX, actor.lookY);
        actor.forgetIntents();
        slide(actor);
        fall(actor);
    }

    private static void follow(BodyMotion rider, BodyMotion mount) {
        rider.obstacle = mount.obstacle;
        rider.slideX = 0;
        rider.slideY = 0;
        rider.being.turn(mount.being.facingX(), mount.being.facingY());
        rider.being.turn(rider.lookX, rider.lookY);
        rider.forgetIntents();
    }

    private void step(BodyMotion actor, double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length == 0) {
            return;
        }
        SimulatedBeing being = actor.being;
        double aheadX = being.x() + dx + dx / length * actor.clearance();
        double aheadY = being.y() + dy + dy / length * actor.clearance();
        being.turn(dx, dy);
        if (!fits(being, aheadX, aheadY, 0) && map.under(aheadX, aheadY).kind() == Tile.Kind.DOOR) {
            actor.obstacle = new Point(Math.floor(aheadX) + 0.5, Math.floor(aheadY) + 0.5);
        } else if (being.isAloft()
                ? map.contains(being.x() + dx, being.y() + dy)
                : ways(being).isClear(being.x(), being.y(), being.x() + dx, being.y() + dy)) {
            being.place(being.x() + dx, being.y() + dy);
            actor.walked += length;
        } else {
            /* It slides along the wall. */
            shift(actor.being, dx, dy);
        }
    }

    private void slide(BodyMotion actor) {
        DeathProgress dying = actor.being.dying();
        if (dying != null && dying.initialised() && dying.time() == 0) {
            actor.slideX += dying.hitDirection().x() * FATAL_KNOCK;
            actor.slideY += dying.hitDirection().y() * FATAL_KNOCK;
        }
        if (actor.slideX == 0 && actor.slideY == 0) {
            return;
        }
        double left = Point.length(actor.slideX, actor.slideY);
        double share = left < SMALLEST_SLIDE ? 1 : Math.min(SLIDE, HARDEST_PUSH / left);
        shift(actor.being, actor.slideX * share, actor.slideY * share);
        actor.slideX = share == 1 ? 0 : actor.slideX * (1 - share);
        actor.slideY = share == 1 ? 0 : actor.slideY * (1 - share);
    }

    private static void fall(BodyMotion actor) {
        if (actor.being.isAloft()) {
            actor.altitude = actor.being.stats().get(Measure.FLIGHT_HEIGHT);
            actor.fallSpeed = 0;
        } else if (actor.altitude > 0) {
            actor.fallSpeed += GRAVITY / World.TICKS_PER_SECOND;
            actor.altitude = Math.max(0, actor.altitude - actor.fallSpeed / World.TICKS_PER_SECOND);
        }
    }

    /** Moves a body against its will, along each axis on which it has room. */
    private void shift(SimulatedBeing being, double dx, double dy) {
        if (being.is(Measure.ANCHORED) || !Point.isSomewhere(dx, dy)) {
            return;
        }
        double scale = HARDEST_PUSH / Math.max(HARDEST_PUSH, Point.length(dx, dy));
        /* One that has walked right up to a wall only needs to keep its centre out of it. */
        double clearance = fits(being, being.x(), being.y(), TileMap.clearance(being.width()))
                ? TileMap.clearance(being.width())
                : 0;
        double x = fits(being, being.x() + dx * scale, being.y(), clearance) ? being.x() + dx * scale : being.x();
        being.place(x, fits(being, x, being.y() + dy * scale, clearance) ? being.y() + dy * scale : being.y());
    }

    private boolean fits(SimulatedBeing being, double x, double y, double clearance) {
        return (being.isAloft() || !being.collidesWithObstacles())
                ? map.contains(x, y)
                : ways(being).hasRoom(x, y, clearance);
    }

    private Grid ways(SimulatedBeing being) {
        return map.ways(Space.Route.of(being.is(Measure.OPENS_DOORS), false));
    }
}
