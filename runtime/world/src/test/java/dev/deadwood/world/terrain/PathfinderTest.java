package dev.deadwood.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class PathfinderTest {
    private static final int SIDE = 40;

    @Property(tries = 60, seed = "1")
    void waypointsLeadToAnyConnectedPlaceAndAWarmCacheGivesTheSameOnes(@ForAll long seed) {
        Random random = new Random(seed);
        Grid map = new TileMap(
                        SIDE,
                        SIDE,
                        Stream.generate(() -> random.nextInt(10) < 3 ? Tile.WALL : Tile.GRASS)
                                .limit(SIDE * SIDE)
                                .toList())
                .ways(Space.Route.USUAL);
        Pathfinder warm = new Pathfinder(map);
        Point goal = new Point(random.nextDouble(SIDE), random.nextDouble(SIDE));
        Set<List<Integer>> connected = tilesConnectedTo(goal, map);
        for (int walker = 0; walker < 5; walker++) {
            Point at = new Point(random.nextDouble(SIDE), random.nextDouble(SIDE));
            boolean reachable = connected.contains(tileOf(at));
            assertThat(warm.hasPath(at.x(), at.y(), goal.x(), goal.y())).isEqualTo(reachable);
            Statistics.collect(reachable);
            Pathfinder cold = new Pathfinder(map);
            for (int legs = 0; reachable && !at.equals(goal); legs++) {
                Point next = warm.waypoint(at.x(), at.y(), goal.x(), goal.y(), 0.3);
                assertThat(next).isEqualTo(cold.waypoint(at.x(), at.y(), goal.x(), goal.y(), 0.3));
                assertThat(map.isClear(at.x(), at.y(), next.x(), next.y())).isTrue();
                assertThat(legs).isLessThan(SIDE * SIDE);
                at = next;
            }
        }
        Statistics.coverage(walkers -> {
            walkers.check(true).count(count -> count > 50);
            walkers.check(false).count(count -> count > 50);
        });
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
