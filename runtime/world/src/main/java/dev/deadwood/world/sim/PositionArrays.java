package dev.deadwood.world.sim;

/** The positions of all creatures in id order, as plain arrays. Passes over these are far quicker than over the creatures themselves. */
final class PositionArrays {
    int size;
    int[] ids = {};
    double[] xs = {};
    double[] ys = {};

    /** Readies it for so many. Its arrays are kept, since making large ones in every tick burdens the collector. */
    void resize(int count) {
        size = count;
        if (count > ids.length) {
            ids = new int[count + count / 4];
            xs = new double[ids.length];
            ys = new double[ids.length];
        }
    }

    void note(int index, int id, double x, double y) {
        ids[index] = id;
        xs[index] = x;
        ys[index] = y;
    }
}
