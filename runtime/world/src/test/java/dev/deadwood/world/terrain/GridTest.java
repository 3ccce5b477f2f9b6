package dev.deadwood.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class GridTest {
    @Property(tries = 50, seed = "1")
    void aStraightWayIsOneThatAllFourCornersHave(@ForAll int seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(150, 20, tile -> random.nextInt(60) > 0);

        for (int i = 0; i < 400; i++) {
            double x = random.nextDouble(-1, 151);
            double y = random.nextDouble(-1, 21);
            double toX = i % 5 == 0 ? x : x + random.nextDouble(-80, 80) * random.nextDouble();
            double toY = i % 7 == 0 ? y : y + random.nextDouble(-6, 6);
            double radius = random.nextDouble(0.45);
            boolean corners = Stream.of(-radius, radius)
                    .allMatch(dx -> Stream.of(-radius, radius)
                            .allMatch(dy -> grid.isClear(x + dx, y + dy, toX + dx, toY + dy)));

            assertThat(grid.hasStraightPath(x, y, toX, toY, radius))
                    .as("%s, %s to %s, %s", x, y, toX, toY)
                    .isEqualTo(corners);
            Statistics.collect(corners);
        }
        Statistics.coverage(ways -> {
            ways.check(true).percentage(percent -> percent > 10);
            ways.check(false).percentage(percent -> percent > 10);
        });
    }

    @Property(tries = 20, seed = "1")
    void aPlaceIsSpaciousIfItsTileAndThoseAroundAreOpen(@ForAll int seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(130, 9, tile -> random.nextInt(20) > 0);
        for (int y = -1; y <= 9; y++) {
            for (int x = -1; x <= 130; x++) {
                boolean allOpen = true;
                for (int near = 0; near < 9; near++) {
                    allOpen &= grid.isOpen(x + near % 3 - 1, y + near / 3 - 1);
                }
                assertThat(grid.isSpaciousAt(x + 0.5, y + 0.5))
                        .as("%s, %s", x, y)
                        .isEqualTo(allOpen);
            }
        }
    }
}
