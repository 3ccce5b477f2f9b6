package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Computes how overlapping bodies push one another apart, from where all stood before any was pushed. */
final class Separation {
    /** A push goes a little to one side, so that two who meet head-on slide past each other. */
    private static final double SWERVE = 0.25;

    /** How many others one body is tested against in a row of cells, so that a heap of any size costs little. */
    private static final int MOST_NEIGHBOURS = 48;

    /** Those whose feet are further apart than this pass over one another. */
    private static final double HEADROOM = 1;

    /** Less is left by rounding, and would keep both bodies awake for ever. */
    private static final double SMALLEST_OVERLAP = 1e-9;
    /** With fewer than one body in this many awake, only their neighbours are looked at. */
    private static final int FEW = 8;

    /* By row of the table. */
    double[] pushX = {};
    double[] pushY = {};
    private boolean[] isPressed = {};

    private final BodyTable bodies;
    private final SpatialHash nearby = new SpatialHash();
    private double[] sortedRadii = {};
    private double widest;
    private int[] pressedRows = {};
    private int sortedLayout = -1;
    private int sortedRows;

    Separation(BodyTable bodies) {
        this.bodies = bodies;
    }

    /** Computes the pushes, and returns the rows of the bodies that others may be pushing. Any other is left alone until an awake body comes near. */
    int[] settle(TileMap map, List<SimulatedBeing> awake, ParallelRanges ranges) {
        boolean areFew = awake.size() * FEW < bodies.size;
        if (!areFew || sortedLayout != bodies.layoutVersion() || sortedRows != bodies.size) {
            sort(map);
        } else {
            // Whoever has moved is awake.
            awake.forEach(being -> follow(BodyMotion.of(being).row));
        }
        if (areFew) {
            BitSet places = placesNear(awake);
            places.stream().forEach(this::push);
            return places.stream()
                    .map(place -> nearby.bodies[place])
                    .filter(row -> isPressed[row])
                    .toArray();
        }
        Arrays.fill(isPressed, false);
        ranges.share(nearby.size, (from, to) -> {
            for (int place = from; place < to; place++) {
                push(place);
            }
        });
        int count = 0;
        for (int row = 0; row < bodies.size; row++) {
            pressedRows[count] = row;
            count += isPressed[row] ? 1 : 0;
        }
        return Arrays.copyOf(pressedRows, count);
    }

    private void follow(int row) {
        if (row >= 0 && bodies.has(row, BodyTable.SOLID)) {
            nearby.move(row, bodies.xs[row], bodies.ys[row], sortedRadii);
        }
    }

    private void sort(TileMap map) {
        sortedLayout = bodies.layoutVersion();
        sortedRows = bodies.size;
        if (pushX.length < bodies.size) {
            pushX = new double[bodies.xs.length];
            pushY = new double[pushX.length];
            isPressed = new boolean[pushX.length];
            sortedRadii = new double[pushX.length];
            pressedRows = new int[pushX.length];
        }
        nearby.sort(map, bodies, row -> bodies.has(row, BodyTable.SOLID));
        widest = 0;
        for (int place = 0; place < nearby.size; place++) {
            sortedRadii[place] = bodies.radii[nearby.bodies[place]];
            widest = sortedRadii[place] > widest ? sortedRadii[place] : widest;
        }
    }

    private BitSet placesNear(List<SimulatedBeing> awake) {
        BitSet places = new BitSet();
        for (SimulatedBeing being : awake) {
            double reach = being.width() / 2 + widest;
            for (int row = nearby.row(being.y() - reach); row <= nearby.row(being.y() + reach); row++) {
                places.set(nearby.start(row, being.x() - reach), nearby.end(row, being.x() + reach));
            }
        }
        return places;
    }

    private void push(int place) {
        int self = nearby.bodies[place];
        double x = nearby.xs[place];
        double y = nearby.ys[place];
        double radius = sortedRadii[place];
        double reach = radius + widest;
        double sumX = 0;
        double sumY = 0;
        boolean pressed = false;
        for (int row = nearby.row(y - reach); row <= nearby.row(y + reach); row++) {
            int end = nearby.end(row, x + reach);
            int start = nearby.start(row, x - reach);
            int first = Math.max(start, Math.min(place - MOST_NEIGHBOURS / 2, end - MOST_NEIGHBOURS));
            pressed |= end - start > MOST_NEIGHBOURS;
            for (int i = first; i < Math.min(end, first + MOST_NEIGHBOURS); i++) {
                double dx = x - nearby.xs[i];
                double dy = y - nearby.ys[i];
                double touching = radius + sortedRadii[i];
                if (dx * dx + dy * dy > touching * touching || i == place) {
                    continue;
                }
                int other = nearby.bodies[i];
                double distance = Math.sqrt(dx * dx + dy * dy);
                double overlap = touching - distance;
                if (overlap > SMALLEST_OVERLAP) {
                    double push = overlap * giveWay(self, other);
                    pressed |= push > 0;
                    double awayX = distance == 0 ? Integer.compare(self, other) : dx / distance;
                    double awayY = distance == 0 ? 0 : dy / distance;
                    sumX += (awayX - SWERVE * awayY) * push;
                    sumY += (awayY + SWERVE * awayX) * push;
                }
            }
        }
        isPressed[self] = pressed;
        if (pressed) {
            pushX[self] = sumX;
            pushY[self] = sumY;
        }
    }

    /** The share of an overlap by which one body makes way for another. The dead make none for the living. */
    private double giveWay(int self, int other) {
        if (Math.abs(bodies.altitudes[self] - bodies.altitudes[other]) > HEADROOM
                || (bodies.has(other, BodyTable.ALIVE) && !bodies.has(self, BodyTable.ALIVE))) {
            return 0;
        }
        return bodies.has(other, BodyTable.ANCHORED)
                        || bodies.has(other, BodyTable.ALIVE) != bodies.has(self, BodyTable.ALIVE)
                ? 1
                : bodies.radii[other] / (bodies.radii[self] + bodies.radii[other]);
    }
}
