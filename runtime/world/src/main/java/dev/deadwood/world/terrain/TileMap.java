package dev.deadwood.world.terrain;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tiles of a world, with x to the right and y down. Everything outside is wall. Immutable. */
public final class TileMap {
    /** Any body fits through a gap of one tile. */
    private static final double WIDEST_CLEARANCE = 0.45;

    private final int width;
    private final int height;
    private final Tile[] tiles;
    private final Set<Integer> broken;
    private final Grid sight;
    private final Grid[] ways;
    private final float[] lamplight;

    public TileMap(int width, int height, List<Tile> rowByRow) {
        this.width = width;
        this.height = height;
        tiles = rowByRow.toArray(Tile[]::new);
        broken = Set.of();
        sight = new Grid(width, height, tile -> !tiles[tile].blocksSight());
        ways = Stream.of(Space.Route.values())
                .map(route -> new Grid(width, height, tile -> !tiles[tile].blocks(route)))
                .toArray(Grid[]::new);
        lamplight = Lighting.spread(width, tiles);
    }

    /** Light is spread once, and passes doors whether or not they are broken. */
    private TileMap(TileMap unbroken, Set<Integer> doors) {
        width = unbroken.width;
        height = unbroken.height;
        tiles = unbroken.tiles;
        broken = doors;
        UnaryOperator<Grid> opened = grid -> grid.opening(doors.stream().mapToInt(Integer::intValue));
        sight = opened.apply(unbroken.sight);
        ways = Stream.of(Space.Route.values())
                .map(route -> route.throughDoors() ? unbroken.ways(route) : opened.apply(unbroken.ways(route)))
                .toArray(Grid[]::new);
        lamplight = unbroken.lamplight;
    }

    /** This map, which has no broken doors, with those on these tiles broken. A tile's number is {@code y * width + x}. */
    public TileMap breaking(Collection<Integer> doors) {
        return doors.isEmpty() ? this : new TileMap(this, Set.copyOf(doors));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Tile at(int x, int y) {
        Tile tile = x < 0 || y < 0 || x >= width || y >= height ? Tile.WALL : tiles[y * width + x];
        return tile.kind() == Tile.Kind.DOOR && sight.isOpen(x, y) ? tile.broken() : tile;
    }

    public Tile under(double x, double y) {
        return at(Grid.floor(x), Grid.floor(y));
    }

    public boolean contains(double x, double y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public Grid sight() {
        return sight;
    }

    @SuppressWarnings("EnumOrdinal")
    public Grid ways(Space.Route route) {
        return ways[route.ordinal()];
    }

    /** Whether any creature could stand at the place. */
    public boolean isOpenAt(double x, double y) {
        return ways(Space.Route.USUAL).isOpenAt(x, y);
    }

    /** Whether a body of this width fits at the place, clear of walls and doors. */
    public boolean canStand(double x, double y, double width) {
        return ways(Space.Route.USUAL).hasRoom(x, y, clearance(width));
    }

    /** How far a body of this width keeps from walls. */
    public static double clearance(double width) {
        return width < 2 * WIDEST_CLEARANCE ? width / 2 : WIDEST_CLEARANCE;
    }

    /** For each tile of an area that has room for a body of this width, a place there that is within the area. */
    public Stream<Point> standingPlaces(Area area, double bodyWidth) {
        int left = Math.max(0, Grid.floor(area.left()));
        int right = Math.min(width - 1, Grid.floor(area.right()));
        return IntStream.rangeClosed(
                        Math.max(0, Grid.floor(area.top())), Math.min(height - 1, Grid.floor(area.bottom())))
                .boxed()
                .flatMap(y -> IntStream.rangeClosed(left, right)
                        .mapToObj(x -> new Point(
                                Math.max(area.left(), Math.min(area.right(), x + 0.5)),
                                Math.max(area.top(), Math.min(area.bottom(), y + 0.5)))))
                .filter(place -> canStand(place.x(), place.y(), bodyWidth));
    }

    /** The light at a place, from 0 to 15, when the sun shines with a strength from 0 to 1. */
    public double light(double x, double y, double daylight) {
        return contains(x, y)
                ? Math.max(
                        lamplight[Grid.floor(y) * width + Grid.floor(x)],
                        Lighting.ofSky(daylight, under(x, y).roof()))
                : 0;
    }

    /** The height of the ground, which slopes evenly between the middles of tiles. */
    public double ground(double x, double y) {
        int left = Grid.floor(x - 0.5);
        int top = Grid.floor(y - 0.5);
        double across = x - 0.5 - left;
        double down = y - 0.5 - top;
        return (level(left, top) * (1 - across) + level(left + 1, top) * across) * (1 - down)
                + (level(left, top + 1) * (1 - across) + level(left + 1, top + 1) * across) * down;
    }

    /** How many metres the ground rises in a metre, along each axis. */
    public Point slope(double x, double y) {
        return new Point(ground(x + 0.5, y) - ground(x - 0.5, y), ground(x, y + 0.5) - ground(x, y - 0.5));
    }

    private double level(int x, int y) {
        return at(Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y)))
                .height();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TileMap map
                && map.width == width
                && map.broken.equals(broken)
                && Arrays.equals(map.tiles, tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }
}
