package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.world.terrain.TileMap;

/** Computes how overlapping bodies push one another apart, from where all stood before any was pushed. */
final class Separation {
    /** A push goes a little to one side, so that two who meet head-on slide past each other. */
    private static final double SWERVE = 0.25;

    /** How many others one body is tested against in a row of cells, so that a heap of any size costs little. */
    private static final int MOST_NEIGHBOURS = 48;

    /** Those whose feet are further apart than this pass over one another. */
    private static final double HEADROOM = 1;

    private static final byte SOLID = 1;
    private static final byte ALIVE = 2;
    private static final byte ANCHORED = 4;

    double[] pushX = {};
    double[] pushY = {};

    private final PositionArrays positions = new PositionArrays();
    private final SpatialHash nearby = new SpatialHash();
    private double[] radii = {};
    private double[] sortedRadii = {};
    private double[] altitudes = {};
    private byte[] state = {};

    /** Readies it for so many bodies, each of which must then be noted. */
    void resize(int count) {
        positions.resize(count);
        int room = positions.ids.length;
        if (room > state.length) {
            pushX = new double[room];
            pushY = new double[room];
            radii = new double[room];
            sortedRadii = new double[room];
            altitudes = new double[room];
            state = new byte[room];
        }
    }

    void note(int index, BodyMotion motion) {
        SimulatedBeing being = motion.being;
        positions.note(index, index, being.x(), being.y());
        radii[index] = being.width() / 2;
        altitudes[index] = motion.altitude;
        state[index] = (byte) ((being.collidesWithCreatures() ? SOLID : 0)
                | (being.isAlive() ? ALIVE : 0)
                | (being.is(Measure.ANCHORED) ? ANCHORED : 0));
        pushX[index] = 0;
        pushY[index] = 0;
    }

    void settle(TileMap map, ParallelRanges ranges) {
        nearby.sort(map, positions, index -> is(index, SOLID));
        double widest = sortRadii();
        ranges.share(nearby.sorted.size, (from, to) -> {
            for (int place = from; place < to; place++) {
                push(place, widest);
            }
        });
    }

    /** Lays the radii out in the order of the cells, and returns the greatest of any body. */
    private double sortRadii() {
        double widest = 0;
        for (int i = 0; i < positions.size; i++) {
            widest = radii[i] > widest ? radii[i] : widest;
        }
        for (int place = 0; place < nearby.sorted.size; place++) {
            sortedRadii[place] = radii[nearby.sorted.ids[place]];
        }
        return widest;
    }

    private void push(int place, double widest) {
        PositionArrays sorted = nearby.sorted;
        int self = sorted.ids[place];
        double x = sorted.xs[place];
        double y = sorted.ys[place];
        double radius = sortedRadii[place];
        double reach = radius + widest;
        double sumX = 0;
        double sumY = 0;
        for (int row = nearby.row(y - reach); row <= nearby.row(y + reach); row++) {
            int end = nearby.end(row, x + reach);
            int first = Math.max(
                    nearby.start(row, x - reach), Math.min(place - MOST_NEIGHBOURS / 2, end - MOST_NEIGHBOURS));
            for (int i = first; i < Math.min(end, first + MOST_NEIGHBOURS); i++) {
                double dx = x - sorted.xs[i];
                double dy = y - sorted.ys[i];
                double touching = radius + sortedRadii[i];
                if (dx * dx + dy * dy > touching * touching || i == place) {
                    continue;
                }
                int other = sorted.ids[i];
                double distance = Math.sqrt(dx * dx + dy * dy);
                double overlap = touching - distance;
                if (overlap > 0) {
                    double push = overlap * giveWay(self, other);
                    double awayX = distance == 0 ? Integer.compare(self, other) : dx / distance;
                    double awayY = distance == 0 ? 0 : dy / distance;
                    sumX += (awayX - SWERVE * awayY) * push;
                    sumY += (awayY + SWERVE * awayX) * push;
                }
            }
        }
        if (sumX != 0 || sumY != 0) {
            pushX[self] = sumX;
            pushY[self] = sumY;
        }
    }

    /** The share of an overlap by which one body makes way for another. The dead make none for the living. */
    private double giveWay(int self, int other) {
        if (Math.abs(altitudes[self] - altitudes[other]) > HEADROOM || (is(other, ALIVE) && !is(self, ALIVE))) {
            return 0;
        }
        return is(other, ANCHORED) || is(other, ALIVE) != is(self, ALIVE)
                ? 1
                : radii[other] / (radii[self] + radii[other]);
    }

    private boolean is(int index, byte trait) {
        return (state[index] & trait) != 0;
    }
}
