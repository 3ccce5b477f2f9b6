package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Computes how overlapping bodies push one another apart, from where all stood before any was pushed. */
final class Separation {
    /** A push goes a little to one side, so that two who meet head-on slide past each other. */
    private static final double SWERVE = 0.25;

    /** How many others one body is tested against in a strip of cells, so that a heap of any size costs little. Each has a bit of a long. */
    private static final int MOST_NEIGHBOURS = 48;

    /** Those whose feet are further apart than this pass over one another. */
    private static final double HEADROOM = 1;

    /** Less is left by rounding, and would keep both bodies awake for ever. */
    private static final double SMALLEST_OVERLAP = 1e-9;
    /** With fewer than one body in this many awake, only their neighbours are looked at. */
    private static final int FEW = 8;

    private static final double CELLS_A_BODY = 2;

    /* By row of the table. */
    double[] pushX = {};
    double[] pushY = {};
    private boolean[] isPressed = {};

    private final BeingTable bodies;
    private final MotionTable motions;
    private final SpatialHash nearby = new SpatialHash();
    /* By place in the hash. */
    private double[] radii = {};
    private double[] altitudes = {};
    private int[] traits = {};

    private double widest;
    private int[] rows = {};
    private int sortedShapes = -1;

    Separation(BeingTable bodies, MotionTable motions) {
        this.bodies = bodies;
        this.motions = motions;
    }

    /** Computes the pushes, and returns the rows of the bodies that others may be pushing. Any other is left alone until an awake body comes near. */
    int[] settle(TileMap map, int[] awake, int awakeCount, ParallelRanges ranges) {
        boolean areFew = awakeCount * FEW < bodies.size;
        if (!areFew || sortedShapes != bodies.shapesVersion()) {
            sort(map, ranges);
        } else {
            // Whoever has moved or changed is awake.
            Arrays.stream(awake, 0, awakeCount).forEach(this::follow);
        }
        if (areFew) {
            BitSet places = new BitSet();
            Arrays.stream(awake, 0, awakeCount).forEach(row -> addPlacesNear(row, places));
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
            rows[count] = row;
            count += isPressed[row] ? 1 : 0;
        }
        return Arrays.copyOf(rows, count);
    }

    private void follow(int row) {
        if (bodies.has(row, Traits.SOLID)) {
            int place = nearby.move(row, bodies.xs[row], bodies.ys[row], List.of(radii, altitudes, traits));
            read(place, place + 1);
        }
    }

    private void sort(TileMap map, ParallelRanges ranges) {
        sortedShapes = bodies.shapesVersion();
        if (pushX.length < bodies.size) {
            pushX = new double[bodies.xs.length];
            pushY = new double[pushX.length];
            isPressed = new boolean[pushX.length];
            radii = new double[pushX.length];
            altitudes = new double[pushX.length];
            traits = new int[pushX.length];
            rows = new int[pushX.length];
        }
        int count = 0;
        widest = 0;
        for (int row = 0; row < bodies.size; row++) {
            if (bodies.has(row, Traits.SOLID)) {
                rows[count++] = row;
                widest = bodies.widths[row] > widest ? bodies.widths[row] : widest;
            }
        }
        nearby.sort(map, bodies, rows, count, CELLS_A_BODY);
        ranges.share(count, this::read);
    }

    /** Copies what it needs of the bodies at some places, so that neighbours' values are side by side. */
    private void read(int from, int to) {
        nearby.readPositions(bodies, from, to);
        for (int place = from; place < to; place++) {
            int row = nearby.bodies[place];
            radii[place] = bodies.widths[row] / 2;
            altitudes[place] = motions.altitudes[row];
            traits[place] = bodies.traits[row];
        }
    }

    private void addPlacesNear(int body, BitSet places) {
        double x = bodies.xs[body];
        double y = bodies.ys[body];
        double reach = (bodies.widths[body] + widest) / 2;
        for (int strip = nearby.strip(y - reach); strip <= nearby.strip(y + reach); strip++) {
            places.set(nearby.start(strip, x - reach), nearby.end(strip, x + reach));
        }
    }

    private void push(int place) {
        double x = nearby.xs[place];
        double y = nearby.ys[place];
        double reach = radii[place] + widest / 2;
        int left = nearby.column(x - reach);
        int right = nearby.column(x + reach);
        int lastStrip = nearby.strip(y + reach);
        double sumX = 0;
        double sumY = 0;
        boolean pressed = false;
        for (int strip = nearby.strip(y - reach); strip <= lastStrip; strip++) {
            int first = nearby.firstIn(strip, left);
            int end = nearby.firstIn(strip, right + 1);
            if (end - first > MOST_NEIGHBOURS) {
                pressed = true;
                first = Math.max(first, Math.min(place - MOST_NEIGHBOURS / 2, end - MOST_NEIGHBOURS));
                end = first + MOST_NEIGHBOURS;
            }
            for (long bits = overlapping(place, first, end); bits != 0; bits &= bits - 1) {
                int other = first + Long.numberOfTrailingZeros(bits);
                double dx = x - nearby.xs[other];
                double dy = y - nearby.ys[other];
                double distance = Math.sqrt(dx * dx + dy * dy);
                double overlap = radii[place] + radii[other] - distance;
                double push = overlap > SMALLEST_OVERLAP ? overlap * giveWay(place, other) : 0;
                pressed |= push > 0;
                if (distance == 0) {
                    dx = Integer.compare(place, other);
                } else {
                    push /= distance;
                }
                sumX += (dx - SWERVE * dy) * push;
                sumY += (dy + SWERVE * dx) * push;
            }
        }
        int self = nearby.bodies[place];
        isPressed[self] = pressed;
        if (pressed) {
            pushX[self] = sumX;
            pushY[self] = sumY;
        }
    }

    /** A bit for each body from one place on, set if it overlaps the body at another. The loop has no branch, which a crowd would make unpredictable. */
    private long overlapping(int place, int first, int end) {
        double x = nearby.xs[place];
        double y = nearby.ys[place];
        double radius = radii[place];
        long bits = 0;
        for (int other = first; other < end; other++) {
            double dx = x - nearby.xs[other];
            double dy = y - nearby.ys[other];
            double touching = radius + radii[other];
            long isNegative = Double.doubleToRawLongBits(dx * dx + dy * dy - touching * touching) >>> (Long.SIZE - 1);
            bits |= isNegative << (other - first);
        }
        return place >= first && place < end ? bits & ~(1L << (place - first)) : bits;
    }

    /** The share of an overlap by which the body at one place makes way for that at another. The dead make none for the living. */
    private double giveWay(int place, int other) {
        boolean isAlive = (traits[place] & Traits.ALIVE) != 0;
        boolean isOtherAlive = (traits[other] & Traits.ALIVE) != 0;
        if (Math.abs(altitudes[place] - altitudes[other]) > HEADROOM || (isOtherAlive && !isAlive)) {
            return 0;
        }
        return (traits[other] & Traits.ANCHORED) != 0 || isOtherAlive != isAlive
                ? 1
                : radii[other] / (radii[place] + radii[other]);
    }
}
