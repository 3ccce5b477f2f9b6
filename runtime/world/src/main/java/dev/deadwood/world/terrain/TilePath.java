package dev.deadwood.world.terrain;

import dev.deadwood.core.value.Point;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What is left of a walker's path: the tiles at which it turns, from the one that it is heading for. Immutable. */
public final class TilePath {
    /** A walker keeps no more of a long path, and searches again when it has passed these. */
    static final int MOST_CORNERS = 128;

    /** A path is kept until its goal has moved by this share of the distance to it. */
    private static final int TOLERANCE = 16;

    private final int goal;
    private final int[] corners;
    private final int first;

    TilePath(int goal, int[] corners) {
        this(goal, corners.length > MOST_CORNERS ? Arrays.copyOf(corners, MOST_CORNERS) : corners, 0);
    }

    private TilePath(int goal, int[] corners, int first) {
        this.goal = goal;
        this.corners = corners;
        this.first = first;
    }

    /** The path that {@link #points} gave, or nothing if those are not a path on this map. */
    public static Optional<TilePath> of(List<Point> points, TileMap map) {
        if (points.size() < 2 || !points.stream().allMatch(point -> map.contains(point.x(), point.y()))) {
            return Optional.empty();
        }
        int[] tiles = points.stream()
                .mapToInt(point -> Tiles.under(point.x(), point.y()))
                .toArray();
        return Optional.of(new TilePath(tiles[tiles.length - 1], Arrays.copyOf(tiles, tiles.length - 1)));
    }

    /** The middles of its corners, and then that of its goal. */
    public List<Point> points() {
        return IntStream.concat(Arrays.stream(corners, first, corners.length), IntStream.of(goal))
                .mapToObj(tile -> new Point(Tiles.x(tile) + 0.5, Tiles.y(tile) + 0.5))
                .toList();
    }

    /** The tile to head straight for. */
    public int next() {
        return corner(0);
    }

    /** The middle of the tile to head straight for. */
    public double nextX() {
        return Tiles.x(corner(0)) + 0.5;
    }

    public double nextY() {
        return Tiles.y(corner(0)) + 0.5;
    }

    /** Whether a way through a tile that has opened could be shorter, for a walker at this place. */
    public boolean mayBeShorterThrough(double x, double y, Point opened) {
        int at = Tiles.under(x, y);
        int door = Tiles.under(opened.x(), opened.y());
        long cost = Tiles.cost(at, corner(0)) + (long) Tiles.cost(corner(size() - 1), goal);
        for (int i = 1; i < size(); i++) {
            cost += Tiles.cost(corner(i - 1), corner(i));
        }
        return Tiles.cost(at, door) + Tiles.cost(door, goal) < cost;
    }

    int size() {
        return corners.length - first;
    }

    int corner(int index) {
        return corners[first + index];
    }

    /** Whether it still serves a walker on one tile whose goal is now on another. */
    boolean serves(int at, int newGoal) {
        return newGoal == goal || Tiles.cost(goal, newGoal) * TOLERANCE <= Tiles.cost(at, goal);
    }

    TilePath skipping(int count) {
        return count == 0 ? this : new TilePath(goal, corners, first + count);
    }

    /** This path, after corners that lead to its first. */
    TilePath after(int[] approach) {
        int[] joined = Arrays.copyOf(approach, approach.length + size() - 1);
        System.arraycopy(corners, first + 1, joined, approach.length, size() - 1);
        return new TilePath(goal, joined);
    }
}
