package dev.deadwood.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class PathfinderTest {
    private static final int SIDE = 40;

    @Property(tries = 60, seed = "1")
    void aWalkerThatIsPushedAboutFollowsItsPathToAnyConnectedPlace(@ForAll long seed) {
        Random random = new Random(seed);
        Grid map = new Grid(SIDE, SIDE, tile -> random.nextInt(10) >= 3);
        Pathfinder pathfinder = new Pathfinder(map);
        Point goal = new Point(random.nextDouble(SIDE), random.nextDouble(SIDE));
        Set<List<Integer>> connected = tilesConnectedTo(goal, map);

        for (int walker = 0; walker < 5; walker++) {
            Point at = new Point(random.nextDouble(SIDE), random.nextDouble(SIDE));
            boolean reachable = connected.contains(tileOf(at));
            assertThat(pathfinder.hasPath(at.x(), at.y(), goal.x(), goal.y())).isEqualTo(reachable);
            Statistics.collect(reachable);
            TilePath path =
                    reachable ? pathfinder.find(List.of(at), goal.x(), goal.y()).get(0) : null;
            for (int legs = 0; reachable && !pathfinder.isDirect(at.x(), at.y(), goal.x(), goal.y(), 0.3); legs++) {
                path = pathfinder.follow(path, at.x(), at.y(), goal.x(), goal.y(), 0.3);
                assertThat(map.isClear(at.x(), at.y(), path.nextX(), path.nextY()))
                        .isTrue();
                assertThat(legs).isLessThan(SIDE * SIDE);
                Point pushed =
                        new Point(path.nextX() + random.nextDouble(-1, 1), path.nextY() + random.nextDouble(-1, 1));
                boolean isPushed =
                        random.nextBoolean() && map.isClear(path.nextX(), path.nextY(), pushed.x(), pushed.y());
                at = isPushed ? pushed : new Point(path.nextX(), path.nextY());
            }
        }
        Statistics.coverage(walkers -> {
            walkers.check(true).count(count -> count > 50);
            walkers.check(false).count(count -> count > 50);
        });
    }

    @Property(tries = 40, seed = "2")
    void pathsAreAsShortAsDijkstrasOnMapsOfAnyShapeAndClutter(@ForAll long seed) {
        Random random = new Random(seed);
        int width = 1 + random.nextInt(200);
        int height = 1 + random.nextInt(140);
        double clutter = 0.4 * Math.pow(random.nextDouble(), 3);
        Grid map = new Grid(
                width,
                height,
                tile -> tile == 0
                        || (random.nextDouble() > clutter && (tile % width != 64 || random.nextInt(20) == 0)));
        int[] costs = costsFromTheCorner(map);
        Pathfinder pathfinder = new Pathfinder(map);
        JumpPointSearch search = new JumpPointSearch(map, ScanLines.rowsOf(map), ScanLines.columnsOf(map));
        FlowField field = new FlowField(map, 0);

        for (int i = 0; i < 40; i++) {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            int least = costs[y * width + x];
            assertThat(pathfinder.hasPath(x, y, 0, 0)).isEqualTo(least < Integer.MAX_VALUE);
            if (least < Integer.MAX_VALUE) {
                assertThat(search.search(0, Tiles.of(x, y))).isEqualTo(least);
                assertThat(search.search(Tiles.of(x, y), 0)).isEqualTo(least);
                assertThat(costAlong(search.corners(), map)).isEqualTo(least);
                int[] shared = field.cornersFrom(Tiles.of(x, y));
                int end = shared[shared.length - 1];
                assertThat(costAlong(shared, map) + costs[Tiles.y(end) * width + Tiles.x(end)])
                        .isBetween(least, least + least / 100);
            }
        }
    }

    @Test
    void aShortSearchDoesTheSameWorkOnAnyMap() {
        assertThat(Stream.of(256, 2048)
                        .map(side -> {
                            Grid map = new Grid(
                                    side,
                                    side,
                                    tile -> tile % side != side / 2 || Math.abs(tile / side - side / 2) > 3);
                            JumpPointSearch search =
                                    new JumpPointSearch(map, ScanLines.rowsOf(map), ScanLines.columnsOf(map));
                            search.search(Tiles.of(side / 2 - 2, side / 2), Tiles.of(side / 2 + 2, side / 2));
                            return search.work();
                        })
                        .distinct())
                .singleElement()
                .matches(work -> work < 100);
    }

    @Test
    void aBrokenDoorJoinsTwoRoomsAndLeavesTheWholeMapAsItWas() {
        Tile door = new Tile(Tile.Kind.DOOR, false, "door", 0, 0, false, 0);
        TileMap whole = new TileMap(3, 1, List.of(Tile.GRASS, door, Tile.GRASS));

        TileMap broken = whole.breaking(List.of(1));

        assertThat(new Pathfinder(broken.ways(Space.Route.USUAL)).hasPath(0, 0, 2, 0))
                .isTrue();
        assertThat(new Pathfinder(whole.ways(Space.Route.USUAL)).hasPath(0, 0, 2, 0))
                .isFalse();
        assertThat(List.of(whole.at(1, 0).kind(), broken.at(1, 0).kind()))
                .containsExactly(Tile.Kind.DOOR, Tile.Kind.GROUND);
        assertThat(broken.ways(Space.Route.THROUGH_DOORS)).isSameAs(whole.ways(Space.Route.THROUGH_DOORS));
    }

    /** It also checks that the widest body has room from each corner to the next. */
    private static int costAlong(int[] corners, Grid map) {
        int cost = 0;
        for (int i = 1; i < corners.length; i++) {
            int from = corners[i - 1];
            assertThat(map.hasStraightPath(
                            Tiles.x(from) + 0.5,
                            Tiles.y(from) + 0.5,
                            Tiles.x(corners[i]) + 0.5,
                            Tiles.y(corners[i]) + 0.5,
                            0.45))
                    .isTrue();
            cost += Tiles.cost(from, corners[i]);
        }
        return cost;
    }

    private static int[] costsFromTheCorner(Grid map) {
        int[] costs = new int[map.width() * map.height()];
        Arrays.fill(costs, Integer.MAX_VALUE);
        Queue<int[]> open = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[2]));
        open.add(new int[] {0, 0, 0});
        while (!open.isEmpty()) {
            int[] at = open.remove();
            if (at[2] < costs[at[1] * map.width() + at[0]]) {
                costs[at[1] * map.width() + at[0]] = at[2];
                for (int side = 0; side < 8; side++) {
                    int x = at[0] + FlowField.dx(side);
                    int y = at[1] + FlowField.dy(side);
                    if (map.isOpen(x, y) && map.isOpen(x, at[1]) && map.isOpen(at[0], y)) {
                        open.add(new int[] {x, y, at[2] + (side < 4 ? Tiles.STRAIGHT : Tiles.DIAGONAL)});
                    }
                }
            }
        }
        return costs;
    }

    /** A plain flood fill, to check the pathfinder against. */
    private static Set<List<Integer>> tilesConnectedTo(Point goal, Grid map) {
        Set<List<Integer>> found = new HashSet<>();
        Deque<List<Integer>> open = new ArrayDeque<>(List.of(tileOf(goal)));
        while (!open.isEmpty()) {
            List<Integer> tile = open.remove();
            int x = tile.get(0);
            int y = tile.get(1);
            if (map.isOpenAt(x + 0.5, y + 0.5) && found.add(tile)) {
                open.addAll(List.of(List.of(x + 1, y), List.of(x - 1, y), List.of(x, y + 1), List.of(x, y - 1)));
            }
        }
        return found;
    }

    private static List<Integer> tileOf(Point place) {
        return List.of((int) place.x(), (int) place.y());
    }
}
