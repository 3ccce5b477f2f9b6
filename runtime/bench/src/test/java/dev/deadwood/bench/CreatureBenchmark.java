package dev.deadwood.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Times whole creatures through the public API. The C# and TypeScript benchmarks play the same ticks, and print the same sum of
 * positions. It is run only by name.
 */
class CreatureBenchmark {
    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 10;

    /** The ticks of a round, times the creatures. */
    private static final int ROUND_SIZE = 100_000;

    private final ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @ParameterizedTest
    @CsvSource({"roaming, 200", "hunting, 200", "guarding, 200", "roaming, 2000", "hunting, 2000", "guarding, 2000"})
    void measure(String name, int count) {
        CreatureGame game = new CreatureGame(name, count);
        int ticks = ROUND_SIZE / count;
        game.play(WARM_UP_ROUNDS * ticks);
        long best = Long.MAX_VALUE;
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int round = 0; round < ROUNDS; round++) {
            long start = thread.getCurrentThreadCpuTime();
            game.play(ticks);
            best = Math.min(best, thread.getCurrentThreadCpuTime() - start);
        }
        long bytes = (thread.getCurrentThreadAllocatedBytes() - before) / ROUNDS / ticks;
        System.out.printf(
                Locale.ROOT,
                "%s %d: %.0f us and %d bytes a tick, sum %.6f%n",
                name,
                count,
                best / 1e3 / ticks,
                bytes,
                game.sumOfPositions());
        assertThat(game.life.beings()).hasSizeGreaterThanOrEqualTo(count);
    }
}
