package dev.deadwood.world.sim;

import java.util.ArrayList;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.Prefetch;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Computes how overlapping bodies push one another apart, from where all stood before any was pushed. Each pair is found once. */
final class Separation {
    /** A push goes a little to one side, so that two who meet head-on slide past each other. */
    private static final double SWERVE = 0.25;

    /** How many others one body is tested against in a strip of cells, so that a heap of any size costs little. */
    private static final int MOST_NEIGHBOURS = 32;

    /** How many pairs are found before they are pushed. Each loop then has few branches that a crowd would make unpredictable. */
    private static final int BATCH = 256;

    /** Those whose feet are further apart than this pass over one another. */
    private static final double HEADROOM = 1;

    /** Less is left by rounding, and would keep both bodies awake for ever. */
    private static final double SMALLEST_OVERLAP = 1e-9;

    /** Pushes are added up as whole numbers, so that their order does not matter. */
    private static final double UNITS_A_METRE = 0x1p40;

    /** With fewer than one body in this many awake, only their neighbours are looked at. */
    private static final int FEW = 8;

    /** A body that is this many times as wide as the average is large. It finds all its pairs itself, so that the others need not look so far. */
    private static final double LARGE = 1.5;

    private static final double CELLS_A_BODY = 1;

    /** The solid bodies, where they stood before the latest pushes. */
    final SpatialHash grid = new SpatialHash();

    private final BeingTable bodies;
    private final MotionTable motions;

    /* By place in the hash. */
    private double[] radii = {};
    private double[] altitudes = {};
    private int[] traits = {};

    /** Two for each place: along x, then along y. */
    private long[] pushes = {};

    /** 1 or 0, so that it can be counted with no branch. */
    private byte[] isPressed = {};

    private double widest;
    private double largestUsualRadius;
    private int[] rows = {};
    private int[] notSolid = {};
    private int notSolidCount;
    private int sortedShapes = -1;
    private int sortedRows;
    private int settledPositions = -1;
    private int version;

    /** Is given each body that others may be pushing. Threads may give it different ones at once. */
    interface Pushed {
        void accept(int row, double dx, double dy);
    }

    Separation(BeingTable bodies, MotionTable motions) {
        this.bodies = bodies;
        this.motions = motions;
    }

    /** Whether nobody has moved since the latest pushes, so that each body in {@link #grid} is within one push of where that has it. */
    boolean isCurrent() {
        return settledPositions == bodies.positionsVersion();
    }

    /** A number that is another once {@link #grid} may have changed. */
    int version() {
        return version;
    }

    /** The rows of those that searches can find and that are not in {@link #grid}, in order. */
    IntStream outsideGrid() {
        return IntStream.concat(Arrays.stream(notSolid, 0, notSolidCount), IntStream.range(sortedRows, bodies.size));
    }

    /** Has it sort afresh, since rows have moved or the files have changed. */
    void forget() {
        sortedShapes = -1;
        settledPositions = -1;
    }

    /** A body that is not pushed is left alone until an awake one comes near. */
    void settle(TileMap map, int[] awake, int awakeCount, ParallelRanges ranges, Pushed pushed) {
        boolean areFew = awakeCount * FEW < bodies.size;
        if (!areFew || sortedShapes != bodies.shapesVersion()) {
            sort(map, ranges);
        } else {
            // Whoever has moved or changed is awake.
            Arrays.stream(awake, 0, awakeCount).forEach(this::follow);
        }
        if (areFew) {
            settleNear(awake, awakeCount, pushed);
        } else {
            settleAll(ranges, pushed);
        }
        settledPositions = bodies.positionsVersion();
        version++;
    }

    private void settleAll(ParallelRanges ranges, Pushed pushed) {
        List<Pairs> parts = ranges.gather(grid.size, (from, to) -> {
            Pairs pairs = new Pairs(from, to);
            for (int place = from; place < to; place++) {
                pairs.findFrom(place);
            }
            pairs.push();
            return pairs;
        });
        parts.forEach(Pairs::pushBeyond);
        ranges.share(bodies.size, (from, to) -> handOut(from, to, pushed));
    }

    private void settleNear(int[] awake, int awakeCount, Pushed pushed) {
        BitSet places = new BitSet();
        Arrays.stream(awake, 0, awakeCount).forEach(row -> addPlacesNear(row, places));
        Pairs pairs = new Pairs(0, grid.size);
        places.stream().forEach(place -> clear(place, place + 1));
        places.stream().forEach(pairs::findFrom);
        pairs.push();
        places.stream().filter(place -> isPressed[place] != 0).forEach(place -> handOut(place, pushed));
    }

    /** It goes by rows, whose columns are then read in order. The pushes are fetched in loops with no branch, in which the processor waits for many at once. */
    private void handOut(int from, int to, Pushed pushed) {
        int[] pressed = new int[Math.min(BATCH, to - from)];
        for (int start = from; start < to; start += BATCH) {
            int count = 0;
            for (int row = start; row < Math.min(to, start + BATCH); row++) {
                if (bodies.has(row, Traits.SOLID)) {
                    pressed[count] = grid.placeOf(row);
                    count += isPressed[grid.placeOf(row)];
                }
            }
            long sum = 0;
            for (int i = 0; i < count; i++) {
                sum += pushes[2 * pressed[i]] + grid.bodies[pressed[i]];
            }
            Prefetch.keep(sum);
            for (int i = 0; i < count; i++) {
                handOut(pressed[i], pushed);
            }
        }
    }

    private void handOut(int place, Pushed pushed) {
        pushed.accept(grid.bodies[place], pushes[2 * place] / UNITS_A_METRE, pushes[2 * place + 1] / UNITS_A_METRE);
    }

    private void clear(int from, int to) {
        Arrays.fill(isPressed, from, to, (byte) 0);
        Arrays.fill(pushes, 2 * from, 2 * to, 0);
    }

    private void follow(int row) {
        if (bodies.has(row, Traits.SOLID)) {
            int place = grid.move(row, bodies.xs[row], bodies.ys[row], List.of(radii, altitudes, traits));
            read(place, place + 1);
        }
    }

    private void sort(TileMap map, ParallelRanges ranges) {
        sortedShapes = bodies.shapesVersion();
        sortedRows = bodies.size;
        if (rows.length < bodies.size) {
            rows = new int[bodies.xs.length];
            notSolid = new int[rows.length];
            pushes = new long[2 * rows.length];
            isPressed = new byte[rows.length];
            radii = new double[rows.length];
            altitudes = new double[rows.length];
            traits = new int[rows.length];
        }
        int count = 0;
        int others = 0;
        double width = 0;
        double widths = 0;
        for (int row = 0; row < bodies.size; row++) {
            int solid = bodies.has(row, Traits.SOLID) ? 1 : 0;
            rows[count] = row;
            count += solid;
            widths += solid * bodies.widths[row];
            notSolid[others] = row;
            others += bodies.has(row, Traits.INDEXED) ? 1 - solid : 0;
            if (bodies.widths[row] > width && solid == 1) {
                width = bodies.widths[row];
            }
        }
        widest = width;
        largestUsualRadius = Math.min(widest, LARGE * widths / Math.max(1, count)) / 2;
        notSolidCount = others;
        grid.sort(map, bodies, rows, count, CELLS_A_BODY, ranges);
        ranges.share(count, this::read);
    }

    /** Copies what it needs of the bodies at some places, so that neighbours' values are side by side. */
    private void read(int from, int to) {
        clear(from, to);
        grid.readPositions(bodies, from, to);
        for (int place = from; place < to; place++) {
            int row = grid.bodies[place];
            radii[place] = bodies.widths[row] / 2;
            altitudes[place] = motions.altitudes[row];
            traits[place] = bodies.traits[row];
        }
    }

    private void addPlacesNear(int body, BitSet places) {
        double x = bodies.xs[body];
        double y = bodies.ys[body];
        double reach = (bodies.widths[body] + widest) / 2;
        for (int strip = grid.strip(y - reach); strip <= grid.strip(y + reach); strip++) {
            places.set(grid.start(strip, x - reach), grid.end(strip, x + reach));
        }
    }

    private void pushApart(int first, int second) {
        double dx = grid.xs[first] - grid.xs[second];
        double dy = grid.ys[first] - grid.ys[second];
        double distance = Math.sqrt(dx * dx + dy * dy);
        double touching = radii[first] + radii[second];
        double overlap = touching - distance;
        if (overlap <= SMALLEST_OVERLAP || Math.abs(altitudes[first] - altitudes[second]) > HEADROOM) {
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
        boolean isAlive = (traits[place] & Traits.ALIVE) != 0;
        boolean isOtherAlive = (traits[other] & Traits.ALIVE) != 0;
        if (isAlive != isOtherAlive) {
            return isAlive ? whole : 0;
        }
        return (traits[other] & Traits.ANCHORED) != 0 ? whole : radii[other];
    }

    /** The overlapping pairs that one thread has found. It pushes only the bodies in a range of places, since the others are another thread's. */
    private final class Pairs {
        private final int start;
        private final int end;
        private final int batch;
private final long[] found;
        private int count;
        private final List<Long> beyond = new ArrayList<>();

        Pairs(int start, int end) {
            this.start = start;
            this.end = end;
batch = Math.min(BATCH, grid.size);
found = new long[batch + Math.min(MOST_NEIGHBOURS, grid.size)];
        }

        /** A body of usual size looks only at those that come after it. */
        void findFrom(int place) {
            if (radii[place] > largestUsualRadius) {
                findAround(place);
                return;
            }
            double x = grid.xs[place];
            double y = grid.ys[place];
            double reach = radii[place] + largestUsualRadius;
            int right = grid.column(x + reach) + 1;
            int home = grid.strip(y);
            int last = grid.strip(y + reach);
            findAmong(place, place + 1, limit(place, place + 1, grid.firstIn(home, right), MOST_NEIGHBOURS));
            for (int strip = home + 1; strip <= last; strip++) {
                int from = grid.start(strip, x - reach);
                findAmong(place, from, limit(place, from, grid.firstIn(strip, right), MOST_NEIGHBOURS));
            }
        }

        private void findAround(int place) {
            double x = grid.xs[place];
            double y = grid.ys[place];
            double reach = radii[place] + widest / 2;
            int most = MOST_NEIGHBOURS * (int) Math.ceil(2 * reach);
            for (int strip = grid.strip(y - reach); strip <= grid.strip(y + reach); strip++) {
                int from = grid.start(strip, x - reach);
                int to = limit(place, from, grid.end(strip, x + reach), most);
                for (int next = from; next < to; next += MOST_NEIGHBOURS) {
                    findAmong(place, next, Math.min(to, next + MOST_NEIGHBOURS));
                }
            }
        }

        /** Where a body stops looking through a range. Those that it misses may overlap it, so it must not fall asleep. */
        private int limit(int place, int from, int to, int most) {
            if (to - from <= most) {
                return to;
            }
            isPressed[place] = 1;
            return from + most;
        }

        private void findAmong(int place, int from, int to) {
            double x = grid.xs[place];
            double y = grid.ys[place];
            double radius = radii[place];
            int size = count;
            for (int other = from; other < to; other++) {
                double dx = x - grid.xs[other];
                double dy = y - grid.ys[other];
                double touching = radius + radii[other];
                found[size] = ((long) place << Integer.SIZE) | other;
                // The sign bit says whether they overlap.
                size += (int) (Double.doubleToRawLongBits(dx * dx + dy * dy - touching * touching) >>> (Long.SIZE - 1));
            }
            count = size;
            if (size >= batch) {
                push();
            }
        }

        void push() {
            for (int i = 0; i < count; i++) {
                int finder = (int) (found[i] >> Integer.SIZE);
                int other = (int) found[i];
                if (radii[other] > largestUsualRadius && (other <= finder || radii[finder] <= largestUsualRadius)) {
                    // The other finds this pair.
                    continue;
                }
                if (other >= start && other < end) {
                    pushApart(finder, other);
                } else {
                    beyond.add(found[i]);
                }
            }
            count = 0;
        }

        /** Once all threads are done. */
        void pushBeyond() {
            for (long pair : beyond) {
pushApart((int) (pair >> Integer.SIZE), (int) pair);
}
        }
    }
}
