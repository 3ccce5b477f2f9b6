package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.Prefetch;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Computes how overlapping bodies push one another apart, from where all stood before any was pushed. */
final class Separation {
    /** A push goes a little to one side, so that two who meet head-on slide past each other. */
    private static final double SWERVE = 0.25;

    /** Those whose feet are further apart than this pass over one another. */
    private static final double HEADROOM = 1;

    /** Less is left by rounding, and would keep both bodies awake for ever. */
    private static final double SMALLEST_OVERLAP = 1e-9;

    /** Pushes are added up as whole numbers, so that their order does not matter. */
    private static final double UNITS_A_METRE = 0x1p40;

    /** How many pushes are fetched at a time. */
    private static final int BATCH = 256;

    /** With fewer than one body in this many awake, only their neighbours are looked at. */
    private static final int FEW = 8;

    private final BeingTable bodies;
    private final BodyGrid grid;

    /** Two for each place in the grid: along x, then along y. */
    private long[] pushes = {};

    /** 1 or 0, so that it can be counted with no branch. */
    private byte[] isPressed = {};

    /** Is given each body that others may be pushing. Threads may give it different ones at once. */
    interface Pushed {
        void accept(int row, double dx, double dy);
    }

    Separation(BeingTable bodies, BodyGrid grid) {
        this.bodies = bodies;
        this.grid = grid;
    }

    /** A body that is not pushed is left alone until an awake one comes near. */
    void settle(TileMap map, int[] awake, int awakeCount, ParallelRanges ranges, Pushed pushed) {
        boolean areFew = awakeCount * FEW < bodies.size;
        if (!areFew || grid.hasOtherShapes()) {
            grid.sort(map, ranges);
        } else {
            // Whoever has moved or changed is awake.
            Arrays.stream(awake, 0, awakeCount).forEach(grid::follow);
        }
        if (isPressed.length < grid.hash.size) {
            isPressed = new byte[bodies.xs.length];
            pushes = new long[2 * isPressed.length];
        }
        if (areFew) {
            settleNear(awake, awakeCount, pushed);
        } else {
            settleAll(ranges, pushed);
        }
        grid.noteSettled();
    }

    /** Each thread pushes only the bodies in its own range of places, and leaves the other pairs until all are done. */
    private void settleAll(ParallelRanges ranges, Pushed pushed) {
        List<List<int[]>> leftOver = ranges.gather(grid.hash.size, (from, to) -> {
            clear(from, to);
            List<int[]> across = new ArrayList<>();
            OverlapFinder finder = new OverlapFinder(grid, this::keepAwake, (own, other) -> {
                if (other >= from && other < to) {
                    pushApart(own, other);
                } else {
                    across.add(new int[] {own, other});
                }
            });
            for (int place = from; place < to; place++) {
                finder.findFrom(place);
            }
            finder.flush();
            return across;
        });
        leftOver.forEach(pairs -> pairs.forEach(pair -> pushApart(pair[0], pair[1])));
        ranges.share(bodies.size, (from, to) -> handOut(from, to, pushed));
    }

    private void settleNear(int[] awake, int awakeCount, Pushed pushed) {
        BitSet places = new BitSet();
        Arrays.stream(awake, 0, awakeCount).forEach(row -> grid.addPlacesNear(row, places));
        places.stream().forEach(place -> clear(place, place + 1));
        OverlapFinder finder = new OverlapFinder(grid, this::keepAwake, this::pushApart);
        places.stream().forEach(finder::findFrom);
        finder.flush();
        places.stream().filter(place -> isPressed[place] != 0).forEach(place -> handOut(place, pushed));
    }

    private void keepAwake(int place) {
        isPressed[place] = 1;
    }

    /** It goes by rows, whose columns are then read in order. The pushes are fetched in loops with no branch, in which the processor waits for many at once. */
    private void handOut(int from, int to, Pushed pushed) {
        int[] pressed = new int[Math.min(BATCH, to - from)];
        for (int start = from; start < to; start += BATCH) {
            int count = 0;
            for (int row = start; row < Math.min(to, start + BATCH); row++) {
                if (bodies.has(row, Traits.SOLID)) {
                    pressed[count] = grid.hash.placeOf(row);
                    count += isPressed[grid.hash.placeOf(row)];
                }
            }
            long sum = 0;
            for (int i = 0; i < count; i++) {
                sum += pushes[2 * pressed[i]] + grid.hash.bodies[pressed[i]];
            }
            Prefetch.keep(sum);
            for (int i = 0; i < count; i++) {
                handOut(pressed[i], pushed);
            }
        }
    }

    private void handOut(int place, Pushed pushed) {
        pushed.accept(
                grid.hash.bodies[place], pushes[2 * place] / UNITS_A_METRE, pushes[2 * place + 1] / UNITS_A_METRE);
    }

    private void clear(int from, int to) {
        Arrays.fill(isPressed, from, to, (byte) 0);
        Arrays.fill(pushes, 2 * from, 2 * to, 0);
    }

    private void pushApart(int first, int second) {
        double dx = grid.hash.xs[first] - grid.hash.xs[second];
        double dy = grid.hash.ys[first] - grid.hash.ys[second];
        double distance = Math.sqrt(dx * dx + dy * dy);
        double touching = grid.radii[first] + grid.radii[second];
        double overlap = touching - distance;
        if (overlap <= SMALLEST_OVERLAP || Math.abs(grid.altitudes[first] - grid.altitudes[second]) > HEADROOM) {
            return;
        }
        if (distance == 0) {
            dx = Integer.compare(first, second);
            distance = 1;
        }
        double scale = overlap * UNITS_A_METRE / (distance * touching);
        double x = (dx - SWERVE * dy) * scale;
        double y = (dy + SWERVE * dx) * scale;
        addPush(first, x, y, giveWay(first, second, touching));
        addPush(second, -x, -y, giveWay(second, first, touching));
    }

    private void addPush(int place, double x, double y, double share) {
        pushes[2 * place] += (long) (x * share);
        pushes[2 * place + 1] += (long) (y * share);
        isPressed[place] = 1;
    }

    /** How much one body makes way for another, where {@code whole} is all of the overlap. The dead make none for the living. */
    private double giveWay(int place, int other, double whole) {
        boolean isAlive = (grid.traits[place] & Traits.ALIVE) != 0;
        boolean isOtherAlive = (grid.traits[other] & Traits.ALIVE) != 0;
        if (isAlive != isOtherAlive) {
            return isAlive ? whole : 0;
        }
        return (grid.traits[other] & Traits.ANCHORED) != 0 ? whole : grid.radii[other];
    }
}
