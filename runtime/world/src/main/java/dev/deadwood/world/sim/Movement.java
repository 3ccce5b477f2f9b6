package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.death.Dying;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Grid;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.List;

/** Applies the steps that creatures intend, lets bodies slide and fall, then pushes overlapping ones apart. */
final class Movement {
    /** The furthest that a crowd or a blow moves a body in a tick. Being under a tile, it cannot carry one through a wall. */
    private static final double HARDEST_PUSH = 0.4;

    /** A push goes a little to one side, so that two who meet head-on slide past each other. */
    private static final double SWERVE = 0.25;

    /** How many others one body is tested against in a row of cells, so that a heap of any size costs little. */
    private static final int MOST_NEIGHBOURS = 48;

    /** The share of a knock that is left which a body slides in each tick. */
    private static final double SLIDE = 0.25;

    private static final double SMALLEST_SLIDE = 0.02;
    private static final double FATAL_KNOCK = 1.2;
    private static final double GRAVITY = 9.8;

    /** Those whose feet are further apart than this pass over one another. */
    private static final double HEADROOM = 1;

    private final Life life;
    private final TileMap map;

    Movement(Life life, TileMap map) {
        this.life = life;
        this.map = map;
    }

    void apply() {
        List<Being> solid = new ArrayList<>(life.beings().size());
        double widest = 0;
        for (Being being : life.beings()) {
            if (being.mount() == Entity.NONE_ID) {
                move(Actor.of(being));
            }
            if (being.collidesWithCreatures()) {
                solid.add(being);
                widest = Math.max(widest, being.stats().width() / 2);
            }
        }
        SpatialHash nearby = new SpatialHash(map, solid);
        /* Pushes are worked out from the index, which holds where all stood before any was pushed. */
        for (int i = 0; i < solid.size(); i++) {
            separate(nearby, i, widest);
        }
    }

    private void move(Actor actor) {
        Being being = actor.being;
        Being rider = life.find(being.rider());
        actor.obey();
        if (rider != null) {
            Actor.of(rider).obey();
        }
        Actor driver =
                rider != null && (Actor.of(rider).stepX != 0 || Actor.of(rider).stepY != 0) ? Actor.of(rider) : actor;
        actor.obstacle = Point.NOWHERE;
        if (being.isAlive()) {
            step(actor, driver.stepX, driver.stepY);
        }
        if (rider != null) {
            follow(Actor.of(rider), actor);
        }
        being.turn(actor.lookX, actor.lookY);
        actor.forgetIntents();
        slide(actor);
        fall(actor);
    }

    private static void follow(Actor rider, Actor mount) {
        rider.obstacle = mount.obstacle;
        rider.slideX = 0;
        rider.slideY = 0;
        rider.being.turn(mount.being.facingX(), mount.being.facingY());
        rider.being.turn(rider.lookX, rider.lookY);
        rider.forgetIntents();
    }

    private void step(Actor actor, double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length == 0) {
            return;
        }
        Being being = actor.being;
        double aheadX = being.x() + dx + dx / length * actor.clearance();
        double aheadY = being.y() + dy + dy / length * actor.clearance();
        being.turn(dx, dy);
        if (map.under(aheadX, aheadY).kind() == Tile.Kind.DOOR && !fits(being, aheadX, aheadY, 0)) {
            actor.obstacle = new Point(Math.floor(aheadX) + 0.5, Math.floor(aheadY) + 0.5);
        } else if (being.isAloft()
                ? map.contains(being.x() + dx, being.y() + dy)
                : ways(being).isClear(being.x(), being.y(), being.x() + dx, being.y() + dy)) {
            being.place(being.x() + dx, being.y() + dy);
            actor.walked += length;
        } else {
            /* It slides along the wall. */
            shift(actor, dx, dy);
        }
    }

    private void slide(Actor actor) {
        Dying dying = actor.being.dying();
        if (dying != null && dying.initialised() && dying.time() == 0) {
            actor.slideX += dying.hitDirection().x() * FATAL_KNOCK;
            actor.slideY += dying.hitDirection().y() * FATAL_KNOCK;
        }
        if (actor.slideX == 0 && actor.slideY == 0) {
            return;
        }
        double left = Point.length(actor.slideX, actor.slideY);
        double share = left < SMALLEST_SLIDE ? 1 : Math.min(SLIDE, HARDEST_PUSH / left);
        shift(actor, actor.slideX * share, actor.slideY * share);
        actor.slideX = share == 1 ? 0 : actor.slideX * (1 - share);
        actor.slideY = share == 1 ? 0 : actor.slideY * (1 - share);
    }

    private static void fall(Actor actor) {
        if (actor.being.isAloft()) {
            actor.altitude = actor.being.stats().get(Measure.FLIGHT_HEIGHT);
            actor.fallSpeed = 0;
        } else if (actor.altitude > 0) {
            actor.fallSpeed += GRAVITY / World.TICKS_PER_SECOND;
            actor.altitude = Math.max(0, actor.altitude - actor.fallSpeed / World.TICKS_PER_SECOND);
        }
    }

    private void separate(SpatialHash nearby, int index, double widest) {
        Actor actor = Actor.of(nearby.beings[index]);
        double x = nearby.xs[index];
        double y = nearby.ys[index];
        double reach = actor.radius() + widest;
        double pushX = 0;
        double pushY = 0;
        for (int row = nearby.row(y - reach); row <= nearby.row(y + reach); row++) {
            int start = nearby.start(row, x - reach);
            int end = nearby.end(row, x + reach);
            int first = Math.max(start, Math.min(index - MOST_NEIGHBOURS / 2, end - MOST_NEIGHBOURS));
            for (int i = first; i < Math.min(end, first + MOST_NEIGHBOURS); i++) {
                double dx = x - nearby.xs[i];
                double dy = y - nearby.ys[i];
                if (i == index || dx * dx + dy * dy >= reach * reach) {
                    continue;
                }
                Actor other = Actor.of(nearby.beings[i]);
                double distance = Point.length(dx, dy);
                double push = Math.max(0, actor.radius() + other.radius() - distance) * giveWay(actor, other);
                double awayX = distance == 0 ? Integer.compare(actor.being.id(), other.being.id()) : dx / distance;
                double awayY = distance == 0 ? 0 : dy / distance;
                pushX += (awayX - SWERVE * awayY) * push;
                pushY += (awayY + SWERVE * awayX) * push;
            }
        }
        if (pushX != 0 || pushY != 0) {
            shift(actor, pushX, pushY);
        }
    }

    /** The share of an overlap by which one body makes way for another. The dead make none for the living. */
    private static double giveWay(Actor actor, Actor other) {
        if (Math.abs(actor.altitude - other.altitude) > HEADROOM || (other.being.isAlive() && !actor.being.isAlive())) {
            return 0;
        }
        return other.being.stats().is(Measure.ANCHORED) || other.being.isAlive() != actor.being.isAlive()
                ? 1
                : other.radius() / (actor.radius() + other.radius());
    }

    /** Moves a body against its will, along each axis on which it has room. */
    private void shift(Actor actor, double dx, double dy) {
        Being being = actor.being;
        if (being.stats().is(Measure.ANCHORED) || !Point.isSomewhere(dx, dy)) {
            return;
        }
        double scale = HARDEST_PUSH / Math.max(HARDEST_PUSH, Point.length(dx, dy));
        /* One that has walked right up to a wall only needs to keep its centre out of it. */
        double clearance = fits(being, being.x(), being.y(), actor.clearance()) ? actor.clearance() : 0;
        double x = fits(being, being.x() + dx * scale, being.y(), clearance) ? being.x() + dx * scale : being.x();
        being.place(x, fits(being, x, being.y() + dy * scale, clearance) ? being.y() + dy * scale : being.y());
    }

    private boolean fits(Being being, double x, double y, double clearance) {
        return (being.isAloft() || !being.collidesWithObstacles())
                ? map.contains(x, y)
                : ways(being).hasRoom(x, y, clearance);
    }

    private Grid ways(Being being) {
        return map.ways(Space.Route.of(being.stats().is(Measure.OPENS_DOORS), false));
    }
}
