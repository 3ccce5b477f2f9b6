package dev.deadwood.world.sim;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.world.plan.WorldSchema;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times the ticks of the large worlds: first while the JVM compiles, then on one thread and two in turn. It is run only by name. */
class WorldBenchmark {
    private static final int TICKS_A_TURN = 20;

    @ParameterizedTest
    @CsvSource({"village, siege-10k, 600", "horde, horde-10k, 1500", "horde, horde-100k, 300"})
    void measure(String sample, String name, int ticks) {
        SourceProject project = Worlds.sample(sample);
        World world = new World(project, project.find(WorldSchema.KIND, name).orElseThrow(), 0, 2);
        double first = millis(world, ticks);
        double[] sums = new double[2];
        int turns = ticks / TICKS_A_TURN;
        for (int turn = 0; turn < turns; turn++) {
            // Each has the first half of a turn as often as the other, since waves come at fixed times.
            for (int side : turn % 2 == 0 ? new int[] {0, 1} : new int[] {1, 0}) {
                world.life().useThreads(ForkJoinPool.commonPool(), side + 1);
                sums[side] += millis(world, TICKS_A_TURN);
            }
        }
        System.out.printf(
                Locale.ROOT,
                "world: %s, %.1f ms a tick at first, then %.1f on one thread and %.1f on two; %d creatures%n",
                name,
                first,
                sums[0] / turns,
                sums[1] / turns,
                world.life().beings().size());
    }

    private static double millis(World world, int ticks) {
        long start = System.nanoTime();
        Worlds.run(world, world.tickRate().seconds(ticks));
        return (System.nanoTime() - start) / 1e6 / ticks;
    }
}
