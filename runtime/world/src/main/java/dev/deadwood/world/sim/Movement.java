package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.DeathProgress;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.terrain.Grid;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Applies the steps that creatures intend, lets bodies slide and fall, then pushes overlapping ones apart. A long tick is done in
 * several passes, so that at a low rate nobody skips a wall, a door or another body.
 */
final class Movement {
    /** The fewest passes in a second. The three numbers below are for a pass of that length, and are scaled for a shorter one. */
    private static final int PASSES_A_SECOND = 20;

    /** The furthest that a crowd or a knockback moves a body in a pass. Since it is less than a tile, it cannot carry one through a wall. */
    private static final double HARDEST_PUSH = 0.4;

    /** The share of a knock that is left which a body slides in a pass. */
    private static final double SLIDE = 0.25;

    /** Less than this is finished in one pass. */
    private static final double SMALLEST_SLIDE = 0.02;

    private static final double TINY_STEP = 1e-9;
    private static final double DEATH_KNOCKBACK = 1.2;
    private static final double GRAVITY = 9.8;
    private static final int AHEAD = 32;

    private final LifeSimulation life;
    private final BodyTable bodies;
    private final Separation separation;
    private final TileMap map;
    private final TickRate rate;
    private final int passes;

    /** How long a pass is, as a share of the longest. */
    private final double passLength;

    private final double hardestPush;
    private final double slideShare;

    int touched;

    Movement(LifeSimulation life, BodyTable bodies, Separation separation, TileMap map, TickRate rate) {
        this.life = life;
        this.bodies = bodies;
        this.separation = separation;
        this.map = map;
        this.rate = rate;
        passes = (int) Math.ceil((double) PASSES_A_SECOND / rate.perSecond());
        passLength = (double) PASSES_A_SECOND / (rate.perSecond() * passes);
        hardestPush = HARDEST_PUSH * passLength;
        /* Within 1% of 1 - (1 - SLIDE) ^ passLength. Math.pow may give other bits on another machine. */
        slideShare = SLIDE * passLength / (1 - SLIDE * (1 - passLength) / 2);
    }

    void apply() {
        for (int pass = 0; pass < passes; pass++) {
            apply(pass);
        }
    }

    private void apply(int pass) {
        List<SimulatedBeing> awake = life.awakeBeings();
        life.ranges().share(awake.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                if ((i - from) % AHEAD == 0) {
                    touch(i, Math.min(to, i + AHEAD), awake::get);
                }
                advance(BodyMotion.of(awake.get(i)), pass);
            }
        });
        int[] pressed = separation.settle(map, awake, life.ranges());
        life.ranges().share(pressed.length, (from, to) -> {
            for (int i = from; i < to; i++) {
                if ((i - from) % AHEAD == 0) {
                    touch(i, Math.min(to, i + AHEAD), index -> requireNonNull(bodies.beings[pressed[index]]));
                }
                makeWay(pressed[i]);
            }
        });
    }

    /** A crowd's time goes to waiting for memory. A short loop lets the processor wait for many bodies at once. */
    private void touch(int from, int to, IntFunction<SimulatedBeing> beings) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += beings.apply(i).touch();
        }
        for (int i = from; i < to; i++) {
            sum += BodyMotion.of(beings.apply(i)).touch();
        }
        // This stops the JVM from dropping the reads, with hardly a write that threads would contend for.
        if (sum == 1) {
            touched++;
        }
    }

    private void advance(BodyMotion motion, int pass) {
        if (motion.path != null && motion.goalTicks != life.ticks()) {
            motion.path = null;
        }
        if (motion.being.mount() == Entity.NONE_ID) {
            move(motion, pass);
        }
        bodies.update(motion);
        if (!motion.isAtRest()) {
            motion.being.wake();
        }
    }

    private void makeWay(int row) {
        SimulatedBeing being = requireNonNull(bodies.beings[row]);
        being.wake();
        if (separation.pushX[row] != 0 || separation.pushY[row] != 0) {
            shift(being, separation.pushX[row] * passLength, separation.pushY[row] * passLength);
        }
    }

    private void move(BodyMotion motion, int pass) {
        SimulatedBeing being = motion.being;
        SimulatedBeing rider = life.find(being.rider());
        motion.applyIntents(rate);
        if (rider != null) {
            BodyMotion.of(rider).applyIntents(rate);
        }
        BodyMotion driver = rider != null && (BodyMotion.of(rider).stepX != 0 || BodyMotion.of(rider).stepY != 0)
                ? BodyMotion.of(rider)
                : motion;
        /* Storing a reference costs a collector barrier. */
        if (pass == 0 && !motion.obstacle.equals(Point.NOWHERE)) {
            motion.obstacle = Point.NOWHERE;
        }
        motion.walking = being.isAlive() && (driver.stepX != 0 || driver.stepY != 0);
        if (being.isAlive()) {
            /* The parts of a tiny step could be rounded away, and the walker would never quite arrive. */
            int parts = Math.abs(driver.stepX) + Math.abs(driver.stepY) < TINY_STEP ? 1 : passes;
            if (pass < parts) {
                step(motion, driver.stepX / parts, driver.stepY / parts);
            }
        }
        if (rider != null) {
            follow(BodyMotion.of(rider), motion);
        }
        being.turn(motion.lookX, motion.lookY);
        if (pass == passes - 1) {
            motion.forgetIntents();
            if (rider != null) {
                BodyMotion.of(rider).forgetIntents();
            }
        }
        if (pass == 0) {
            knockIfJustDead(motion);
        }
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

    private static void knockIfJustDead(BodyMotion motion) {
        DeathProgress dying = motion.being.dying();
        if (dying != null && dying.initialised() && dying.time() == 0) {
            motion.slideX += dying.hitDirection().x() * DEATH_KNOCKBACK;
            motion.slideY += dying.hitDirection().y() * DEATH_KNOCKBACK;
        }
    }

    private void slide(BodyMotion motion) {
        if (motion.slideX == 0 && motion.slideY == 0) {
            return;
        }
        double left = Point.length(motion.slideX, motion.slideY);
        double share = left < SMALLEST_SLIDE
                ? Math.min(1, SMALLEST_SLIDE * passLength / left)
                : Math.min(slideShare, hardestPush / left);
        shift(motion.being, motion.slideX * share, motion.slideY * share);
        motion.slideX = share == 1 ? 0 : motion.slideX * (1 - share);
        motion.slideY = share == 1 ? 0 : motion.slideY * (1 - share);
    }

    private void fall(BodyMotion motion) {
        if (motion.being.isAloft()) {
            motion.altitude = motion.being.stats().get(Measure.FLIGHT_HEIGHT);
            motion.fallSpeed = 0;
        } else if (motion.altitude > 0) {
            int passesASecond = rate.perSecond() * passes;
            motion.fallSpeed += GRAVITY / passesASecond;
            motion.altitude = Math.max(0, motion.altitude - motion.fallSpeed / passesASecond);
        }
    }

    /** Moves a body against its will, along each axis on which it has room. */
    private void shift(SimulatedBeing being, double dx, double dy) {
        if (being.is(Measure.ANCHORED) || !Point.isSomewhere(dx, dy)) {
            return;
        }
        double scale = hardestPush / Math.max(hardestPush, Point.length(dx, dy));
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
