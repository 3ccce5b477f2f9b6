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
    /** The furthest that a crowd or a knockback moves a body in a tick. Since it is less than a tile, it cannot carry one through a wall. */
    private static final double HARDEST_PUSH = 0.4;

    /** The share of a knock that is left which a body slides in each tick. */
    private static final double SLIDE = 0.25;

    private static final double SMALLEST_SLIDE = 0.02;
    private static final double DEATH_KNOCKBACK = 1.2;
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
        life.ranges().share(all.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                SimulatedBeing being = all.get(i);
                if (being.mount() == Entity.NONE_ID) {
                    move(BodyMotion.of(being));
                }
                separation.note(i, BodyMotion.of(being));
            }
        });
        separation.settle(map, life.ranges());
        life.ranges().share(all.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                if (separation.pushX[i] != 0 || separation.pushY[i] != 0) {
                    shift(all.get(i), separation.pushX[i], separation.pushY[i]);
                }
            }
        });
    }

    private void move(BodyMotion motion) {
        SimulatedBeing being = motion.being;
        SimulatedBeing rider = life.find(being.rider());
        motion.applyIntents();
        if (rider != null) {
            BodyMotion.of(rider).applyIntents();
        }
        BodyMotion driver = rider != null && (BodyMotion.of(rider).stepX != 0 || BodyMotion.of(rider).stepY != 0)
                ? BodyMotion.of(rider)
                : motion;
        /* Storing a reference costs a collector barrier. */
        if (!motion.obstacle.equals(Point.NOWHERE)) {
            motion.obstacle = Point.NOWHERE;
        }
        motion.walking = being.isAlive() && (driver.stepX != 0 || driver.stepY != 0);
        if (being.isAlive()) {
            step(motion, driver.stepX, driver.stepY);
        }
        if (rider != null) {
            follow(BodyMotion.of(rider), motion);
        }
        being.turn(motion.lookX, motion.lookY);
        motion.forgetIntents();
        slide(motion);
        fall(motion);
    }

    private static void follow(BodyMotion rider, BodyMotion mount) {
        rider.obstacle = mount.obstacle;
        rider.walking = false;
        rider.slideX = 0;
        rider.slideY = 0;
        rider.being.turn(mount.being.facingX(), mount.being.facingY());
        rider.being.turn(rider.lookX, rider.lookY);
        rider.forgetIntents();
    }

    private void step(BodyMotion motion, double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length == 0) {
            return;
        }
        SimulatedBeing being = motion.being;
        double aheadX = being.x() + dx + dx / length * motion.clearance();
        double aheadY = being.y() + dy + dy / length * motion.clearance();
        being.turn(dx, dy);
        if (!fits(being, aheadX, aheadY, 0) && map.under(aheadX, aheadY).kind() == Tile.Kind.DOOR) {
            motion.obstacle = new Point(Math.floor(aheadX) + 0.5, Math.floor(aheadY) + 0.5);
        } else if (being.isAloft()
                ? map.contains(being.x() + dx, being.y() + dy)
                : ways(being).isClear(being.x(), being.y(), being.x() + dx, being.y() + dy)) {
            being.place(being.x() + dx, being.y() + dy);
            motion.walked += length;
        } else {
            /* It slides along the wall. */
            shift(motion.being, dx, dy);
        }
    }

    private void slide(BodyMotion motion) {
        DeathProgress dying = motion.being.dying();
        if (dying != null && dying.initialised() && dying.time() == 0) {
            motion.slideX += dying.hitDirection().x() * DEATH_KNOCKBACK;
            motion.slideY += dying.hitDirection().y() * DEATH_KNOCKBACK;
        }
        if (motion.slideX == 0 && motion.slideY == 0) {
            return;
        }
        double left = Point.length(motion.slideX, motion.slideY);
        double share = left < SMALLEST_SLIDE ? 1 : Math.min(SLIDE, HARDEST_PUSH / left);
        shift(motion.being, motion.slideX * share, motion.slideY * share);
        motion.slideX = share == 1 ? 0 : motion.slideX * (1 - share);
        motion.slideY = share == 1 ? 0 : motion.slideY * (1 - share);
    }

    private static void fall(BodyMotion motion) {
        if (motion.being.isAloft()) {
            motion.altitude = motion.being.stats().get(Measure.FLIGHT_HEIGHT);
            motion.fallSpeed = 0;
        } else if (motion.altitude > 0) {
            motion.fallSpeed += GRAVITY / World.TICKS_PER_SECOND;
            motion.altitude = Math.max(0, motion.altitude - motion.fallSpeed / World.TICKS_PER_SECOND);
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
