package dev.deadwood.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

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
        for (int walker = 0; walker < 5; walker++) {
            Point at = new Point(random.nextDouble(SIDE), random.nextDouble(SIDE));
            Pathfinder cold = new Pathfinder(map);
            for (int legs = 0; warm.hasWay(at.x(), at.y(), goal.x(), goal.y()) && !at.equals(goal); legs++) {
                Point next = warm.waypoint(at.x(), at.y(), goal.x(), goal.y(), 0.3);

                assertThat(next).isEqualTo(cold.waypoint(at.x(), at.y(), goal.x(), goal.y(), 0.3));
                assertThat(map.isClear(at.x(), at.y(), next.x(), next.y())).isTrue();
                assertThat(legs).isLessThan(SIDE * SIDE);
                at = next;
            }
        }
    }
}
