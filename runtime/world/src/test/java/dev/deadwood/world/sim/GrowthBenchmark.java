package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.node;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times ticks on one thread, to show how their cost grows with the number of creatures and the size of the map. It is run only by name. */
class GrowthBenchmark {
    private static final int TICKS = 200;

    private static final Map<String, String> BRAINS = Map.of(
            "wait", node("wait", "`seconds`: 1000"),
            "cross the wall",
                    Stage.once(
                            node("set", "`key`: `spot`, `value`: `=point(self.x, 256 - self.y)`"),
                            node("moveTo", "`to`: `=spot`, `speed`: 1")),
            "wander",
                    node(
                            "sequence",
                            "",
                            node("pickPoint", "`into`: `spot`, `range`: 30"),
                            node("moveTo", "`to`: `=spot`")),
            "count within 100 m", node("waitUntil", "`condition`: `=countNear(self, 100, '') < 0`"));

    @ParameterizedTest
    @CsvSource({
        "cross the wall, 2000, 256",
        "cross the wall, 200, 256",
        "cross the wall, 400, 256",
        "cross the wall, 4000, 256",
        "wander, 1000, 256",
        "wander, 1000, 2048",
        "wander, 10000, 2048",
        "count within 100 m, 1000, 256",
        "count within 100 m, 10000, 256",
        "wait, 10000, 1000",
        "wait, 100000, 1000"
    })
    void measure(String brain, int count, int side) {
        List<String> rows = new ArrayList<>(Collections.nCopies(side, "`" + ".".repeat(side) + "`"));
        rows.set(side / 2, "`" + "#".repeat(side - 5) + ".....`");
        World world = new Stage()
                .creature("c", "", BRAINS.get(brain))
                .with("`tiles`: " + rows)
                .with("`crowds`: [{`creature`: `c`, `count`: " + count + "}]")
                .run(0)
                .world;
        world.onEvent(null);
        double first = millis(world);
        System.out.printf(
                Locale.ROOT,
                "growth: %s, %d on a side of %d: %.3f ms a tick at first, then %.3f%n",
                brain,
                count,
                side,
                first,
                millis(world));
        assertThat(world.life().beings()).hasSize(count);
    }

    private static double millis(World world) {
        long start = System.nanoTime();
        Worlds.run(world, world.tickRate().seconds(TICKS));
        return (System.nanoTime() - start) / 1e6 / TICKS;
    }
}
