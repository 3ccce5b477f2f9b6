package dev.deadwood.world.terrain;

/** A tile's column and row packed into one number, and the cost of steps between tiles. */
public final class Tiles {
    /** Their ratio is the square root of 2 to five digits. */
    static final int STRAIGHT = 70;

    static final int DIAGONAL = 99;

    private Tiles() {}

    static int of(int x, int y) {
        return (x << Short.SIZE) | y;
    }

    /** The place must be on the map. */
    public static int under(double x, double y) {
        return of((int) x, (int) y);
    }

    public static int x(int tile) {
        return tile >> Short.SIZE;
    }

    public static int y(int tile) {
        return (short) tile;
    }

    /** The cost of the shortest path between two tiles if nothing is in the way. */
    static int cost(int from, int to) {
        int across = Math.abs(x(to) - x(from));
        int down = Math.abs(y(to) - y(from));
        return STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
    }
}
