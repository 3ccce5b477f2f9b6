package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.terrain.Grid;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import dev.deadwood.world.terrain.Tiles;

/**
 * Applies the steps that creatures intend, lets bodies slide and fall, then pushes overlapping ones apart. A long tick is done in
 * several passes, so that at a low rate nobody skips a wall, a door or another body.
 */
final class Movement {
    /** The fewest passes in a second. The three numbers below are for a pass of that length, and are scaled for a shorter one. */
    private static final int PASSES_A_SECOND = 20;

    /** The furthest that a crowd or a knockback moves a body in a pass. Since it is less than a tile, it cannot carry one through a wall. */
    static final double HARDEST_PUSH = 0.4;

    /** The share of a knock that is left which a body slides in a pass. */
    private static final double SLIDE = 0.25;

    /** Less than this is finished in one pass. */
    private static final double SMALLEST_SLIDE = 0.02;

    /** A step or a push that is shorter than this leaves a body, with its clearance, within the tiles around it. */
    private static final double SHORT_STEP = 0.5;

    private static final double TINY_STEP = 1e-9;
    private static final double DEATH_KNOCKBACK = 1.2;
    private static final double GRAVITY = 9.8;
    /** The share of its steered speed at which a creature sneaks. */
    private static final double SNEAKING_PACE = 0.4;

    private final LifeSimulation life;
    private final BeingTable bodies;
    private final MotionTable motions;
    private final Separation separation;
    private final TileMap map;

    /** What stops a walker that opens no doors. */
    private final Grid strictest;

    private final TickRate rate;
    private final int passes;

    /** How long a pass is, as a share of the longest. */
    private final double passLength;

    private final double hardestPush;
    private final double slideShare;

    Movement(LifeSimulation life, MotionTable motions, Separation separation, TileMap map, TickRate rate) {
        this.life = life;
        this.motions = motions;
        bodies = life.table;
        this.separation = separation;
        this.map = map;
        strictest = map.ways(Space.Route.USUAL);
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
        int[] awake = life.awakeRows();
        life.ranges().share(life.awakeCount(), (from, to) -> {
            for (int i = from; i < to; i++) {
                advance(awake[i], pass);
            }
        });
        separation.settle(map, awake, life.awakeCount(), life.ranges(), this::makeWay);
    }

    private void advance(int row, int pass) {
        boolean doesMore =
                motions.doesMoreThanWalk[row] || bodies.has(row, Traits.RIDING | Traits.RIDDEN | Traits.JUST_DEAD);
        if (!doesMore) {
            walk(row, row, pass);
            fall(row);
            if (pass == passes - 1) {
                motions.forgetStep(row);
            }
        } else if (!bodies.has(row, Traits.RIDING)) {
            move(row, pass);
        }
        boolean falls = motions.altitudes[row] != 0 && !bodies.has(row, Traits.ALOFT);
        if (motions.isWalking[row]
                || falls
                || motions.corners[row] != MotionTable.NONE
                || (doesMore && !isAtRest(row))) {
            bodies.wakeBody(row);
        }
    }

    /** Whether a tick with no intents would leave a body that neither walks nor falls as it is. */
    private boolean isAtRest(int row) {
        return motions.slideXs[row] == 0
                && motions.slideYs[row] == 0
                && motions.obstacles[row] == null
                && motions.steerings[row] == null;
    }

    private void makeWay(int row, double dx, double dy) {
        bodies.wakeBody(row);
        if (dx != 0 || dy != 0) {
            shift(row, dx * passLength, dy * passLength);
        }
    }

    private void move(int row, int pass) {
        int rider = riderOf(row);
        obeySteering(row);
        if (rider != BeingTable.NO_ROW) {
            obeySteering(rider);
        }
        // Storing a reference costs a collector barrier.
        if (pass == 0 && motions.obstacles[row] != null) {
            motions.obstacles[row] = null;
        }
        int driver = rider != BeingTable.NO_ROW && hasStep(rider) ? rider : row;
        walk(row, driver, pass);
        if (rider != BeingTable.NO_ROW) {
            motions.leaveCourse(row, MotionTable.NONE);
            follow(rider, row);
            look(rider, pass);
        }
        look(row, pass);
        if (pass == 0 && bodies.has(row, Traits.JUST_DEAD)) {
            knock(row);
        }
        slide(row);
        fall(row);
        motions.doesMoreThanWalk[row] = pass < passes - 1 || !isAtRest(row);
    }

    private int riderOf(int row) {
        SimulatedBeing rider =
                bodies.has(row, Traits.RIDDEN) ? life.find(bodies.being(row).rider()) : null;
        return rider == null ? BeingTable.NO_ROW : rider.row();
    }

    private boolean hasStep(int row) {
        return motions.stepXs[row] != 0 || motions.stepYs[row] != 0;
    }

    /** Puts the step that it is steered to take in the place of its own. */
    private void obeySteering(int row) {
        Point steering = motions.steerings[row];
        if (steering != null) {
            motions.leaveCourse(row, MotionTable.NONE);
            double length = Point.length(steering.x(), steering.y());
            double pace = motions.isSneaking[row] ? SNEAKING_PACE : 1;
            double speed = bodies.being(row).stats().get(Measure.STEERED_SPEED)
                    * bodies.being(row).speedFactor()
                    * pace;
            double share = length == 0 ? 0 : speed / rate.perSecond() / length;
            motions.stepXs[row] = steering.x() * share;
            motions.stepYs[row] = steering.y() * share;
        }
    }

    private void follow(int rider, int mount) {
        motions.obstacles[rider] = motions.obstacles[mount];
        motions.doesMoreThanWalk[rider] = true;
        motions.isWalking[rider] = false;
        motions.slideXs[rider] = 0;
        motions.slideYs[rider] = 0;
        bodies.turn(rider, bodies.being(mount).facingX(), bodies.being(mount).facingY());
    }

    /** This is the last of its intents. */
    private void look(int row, int pass) {
        if (motions.lookXs[row] != 0 || motions.lookYs[row] != 0) {
            bodies.turn(row, motions.lookXs[row], motions.lookYs[row]);
        }
        if (pass == passes - 1) {
            motions.forgetIntents(row);
        }
    }

    /** The driver is the body itself, or its rider. */
    private void walk(int row, int driver, int pass) {
        double dx = motions.stepXs[driver];
        double dy = motions.stepYs[driver];
        motions.isWalking[row] = bodies.has(row, Traits.ALIVE) && (dx != 0 || dy != 0);
        if (!motions.isWalking[row]) {
            return;
        }
        /* The parts of a tiny step could be rounded away, and the walker would never quite arrive. */
        if (passes > 1 && Math.abs(dx) + Math.abs(dy) >= TINY_STEP) {
            step(row, driver, dx / passes, dy / passes);
        } else if (pass == 0) {
            step(row, driver, dx, dy);
        }
    }

    private void step(int row, int driver, double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length == 0 || !Double.isFinite(length)) {
            return;
        }
        double x = bodies.xs[row];
        double y = bodies.ys[row];
        double facingX = dx / length;
        double facingY = dy / length;
        bodies.setFacing(row, facingX, facingY);
        if (length < SHORT_STEP && strictest.isSpaciousAt(x, y)) {
            bodies.place(row, x + dx, y + dy);
            motions.metresWalked[row] += length;
            return;
        }
        double clearance = TileMap.clearance(bodies.widths[row]);
        double aheadX = x + dx + facingX * clearance;
        double aheadY = y + dy + facingY * clearance;
        if (!bodies.has(row, Traits.ALOFT | Traits.PASSES_OBSTACLES)
                && !ways(row).isOpenAt(aheadX, aheadY)
                && map.under(aheadX, aheadY).kind() == Tile.Kind.DOOR) {
            motions.obstacles[row] = new Point(Math.floor(aheadX) + 0.5, Math.floor(aheadY) + 0.5);
            motions.doesMoreThanWalk[row] = true;
            if (!motions.routes[driver].throughDoors()) {
                motions.checkedFrom[driver] = MotionTable.NONE;
            }
        } else if (bodies.has(row, Traits.ALOFT)
                ? map.contains(x + dx, y + dy)
                : ways(row).isClear(x, y, x + dx, y + dy)) {
            bodies.place(row, x + dx, y + dy);
            motions.metresWalked[row] += length;
        } else {
            /* It slides along the wall. */
            shift(row, dx, dy);
            motions.checkedFrom[driver] = MotionTable.NONE;
        }
    }

    private void knock(int row) {
        Point direction = requireNonNull(bodies.being(row).dying()).hitDirection();
        motions.knock(row, direction.x() * DEATH_KNOCKBACK, direction.y() * DEATH_KNOCKBACK);
    }

    private void slide(int row) {
        double dx = motions.slideXs[row];
        double dy = motions.slideYs[row];
        if (dx == 0 && dy == 0) {
            return;
        }
        double left = Point.length(dx, dy);
        double share = left < SMALLEST_SLIDE
                ? Math.min(1, SMALLEST_SLIDE * passLength / left)
                : Math.min(slideShare, hardestPush / left);
        shift(row, dx * share, dy * share);
        motions.slideXs[row] = share == 1 ? 0 : dx * (1 - share);
        motions.slideYs[row] = share == 1 ? 0 : dy * (1 - share);
    }

    private void fall(int row) {
        if (bodies.has(row, Traits.ALOFT)) {
            motions.altitudes[row] = bodies.flightHeights[row];
            motions.fallSpeeds[row] = 0;
        } else if (motions.altitudes[row] > 0) {
            int passesASecond = rate.perSecond() * passes;
            motions.fallSpeeds[row] += GRAVITY / passesASecond;
            motions.altitudes[row] = Math.max(0, motions.altitudes[row] - motions.fallSpeeds[row] / passesASecond);
        }
    }

    /** Moves a body against its will, along each axis on which it has room. */
    private void shift(int row, double dx, double dy) {
        if (bodies.has(row, Traits.ANCHORED) || !Point.isSomewhere(dx, dy)) {
            return;
        }
        double length = Point.length(dx, dy);
        double scale = length > hardestPush ? hardestPush / length : 1;
        double x = bodies.xs[row];
        double y = bodies.ys[row];
        motions.leaveCourse(row, Tiles.under(x, y));
        if (strictest.isSpaciousAt(x, y)) {
            bodies.place(row, x + dx * scale, y + dy * scale);
            return;
        }
        double wanted = TileMap.clearance(bodies.widths[row]);
        /* One that has walked right up to a wall only needs to keep its centre out of it. */
        double clearance = fits(row, x, y, wanted) ? wanted : 0;
        double newX = fits(row, x + dx * scale, y, clearance) ? x + dx * scale : x;
        bodies.place(row, newX, fits(row, newX, y + dy * scale, clearance) ? y + dy * scale : y);
    }

    private boolean fits(int row, double x, double y, double clearance) {
        return bodies.has(row, Traits.ALOFT | Traits.PASSES_OBSTACLES)
                ? map.contains(x, y)
                : ways(row).hasRoom(x, y, clearance);
    }

    private Grid ways(int row) {
        return map.ways(Space.Route.of(bodies.has(row, Traits.OPENS_DOORS), false));
    }
}
