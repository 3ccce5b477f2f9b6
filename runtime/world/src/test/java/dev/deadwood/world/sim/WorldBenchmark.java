package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.world.plan.WorldSchema;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times the ticks of the large worlds: first while the JVM compiles, then once it has. It is run only by name. */
class WorldBenchmark {
    @ParameterizedTest
    @CsvSource({"village, siege-10k, 400", "horde, horde-10k, 400", "horde, horde-100k, 100"})
    void measure(String sample, String name, int ticks) {
        SourceProject project = Worlds.sample(sample);
        Set<String> hashes = new HashSet<>();
        for (int threads : new int[] {2, 1}) {
            World world =
                    new World(project, project.find(WorldSchema.KIND, name).orElseThrow(), 0, threads);
            System.out.printf(
                    Locale.ROOT,
                    "world: %s, %d threads, %.1f ms a tick at first, then %.1f; %d creatures%n",
                    name,
                    threads,
                    millis(world, ticks),
                    millis(world, ticks),
                    world.life().beings().size());
            hashes.add(world.snapshot().hash());
        }
        assertThat(hashes).hasSize(1);
    }

    private static double millis(World world, int ticks) {
        long start = System.nanoTime();
        Worlds.run(world, world.tickRate().seconds(ticks));
        return (System.nanoTime() - start) / 1e6 / ticks;
    }
}
