package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.world.terrain.TileMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The solid bodies in a spatial hash, where they stood before the latest pushes, with what separating them needs to know. Searches of a crowd use it too. */
final class BodyGrid {
    /** A body that is this many times as wide as the average is large. It finds all its pairs itself, so that the others need not look so far. */
    private static final double LARGE = 1.5;

    private static final double CELLS_A_BODY = 1;

    final SpatialHash hash = new SpatialHash();

    /* By place in the hash. */
    double[] radii = {};
    double[] altitudes = {};
    int[] traits = {};

    double widest;
    double largestUsualRadius;

    private final BeingTable bodies;
    private final MotionTable motions;
    private int[] rows = {};
    private int[] notSolid = {};
    private int notSolidCount;
    private int sortedShapes = -1;
    private int sortedRows;
    private int settledPositions = -1;
    private int version;

    BodyGrid(BeingTable bodies, MotionTable motions) {
        this.bodies = bodies;
        this.motions = motions;
    }

    /** Whether nobody has moved since the latest pushes, so that each body is within one push of where the hash has it. */
    boolean isCurrent() {
        return settledPositions == bodies.positionsVersion();
    }

    /** A number that is another once the hash may have changed. */
    int version() {
        return version;
    }

    /** The rows of those that searches can find and that are not in the hash, in order. */
    IntStream others() {
        return IntStream.concat(Arrays.stream(notSolid, 0, notSolidCount), IntStream.range(sortedRows, bodies.size));
    }

    /** Whether a body has come, gone or changed its width since the last sort. */
    boolean hasOtherShapes() {
        return sortedShapes != bodies.shapesVersion();
    }

    /** The bodies have been pushed. */
    void noteSettled() {
        settledPositions = bodies.positionsVersion();
        version++;
    }

    /** Has it sort afresh, since rows have moved or the files have changed. */
    void forget() {
        sortedShapes = -1;
        settledPositions = -1;
    }

    /** Moves one body to where it now stands, as sorting afresh would. */
    void follow(int row) {
        if (bodies.has(row, Traits.SOLID)) {
            int place = hash.move(row, bodies.xs[row], bodies.ys[row], List.of(radii, altitudes, traits));
            read(place, place + 1);
        }
    }

    void sort(TileMap map, ParallelRanges ranges) {
        sortedShapes = bodies.shapesVersion();
        sortedRows = bodies.size;
        if (rows.length < bodies.size) {
            rows = new int[bodies.xs.length];
            notSolid = new int[rows.length];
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
        hash.sort(map, bodies, rows, count, CELLS_A_BODY, ranges);
        ranges.share(count, this::read);
    }

    /** Copies what it needs of the bodies at some places, so that neighbours' values are side by side. */
    private void read(int from, int to) {
        hash.readPositions(bodies, from, to);
        for (int place = from; place < to; place++) {
            int row = hash.bodies[place];
            radii[place] = bodies.widths[row] / 2;
            altitudes[place] = motions.altitudes[row];
            traits[place] = bodies.traits[row];
        }
    }

    /** Adds the places of all that may touch a body. */
    void addPlacesNear(int body, BitSet places) {
        double x = bodies.xs[body];
        double y = bodies.ys[body];
        double reach = (bodies.widths[body] + widest) / 2;
        for (int strip = hash.strip(y - reach); strip <= hash.strip(y + reach); strip++) {
            places.set(hash.start(strip, x - reach), hash.end(strip, x + reach));
        }
    }
}
