package dev.deadwood.core.internal.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelRangesTest {
    private static final int COUNT = 10_000;

    @Test
    void eachThingIsDoneOnceInEveryPassAndTheHelpersLeaveAfterwards() throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        ParallelRanges ranges = new ParallelRanges(pool, 3);
        int[] visits = new int[COUNT];
        ranges.expectMore(true);
        for (int pass = 0; pass < 200; pass++) {
            ranges.share(COUNT, (from, to) -> IntStream.range(from, to).forEach(i -> visits[i]++));
        }
        ranges.expectMore(false);
        pool.shutdown();

        assertThat(visits).containsOnly(200);
        assertThat(pool.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void anExecutorThatIsBusyIsNeitherWaitedForNorFlooded() {
        List<Runnable> queued = new ArrayList<>();
        ParallelRanges ranges = new ParallelRanges(queued::add, 3);
        for (int pass = 0; pass < 10; pass++) {
            assertThat(ranges.gather(COUNT, (from, to) -> to - from).stream()
                            .mapToInt(Integer::intValue)
                            .sum())
                    .isEqualTo(COUNT);
        }

        assertThat(queued).hasSize(2);
    }

    @Test
    void whatAPartThrowsReachesTheCaller() {
        ParallelRanges ranges = new ParallelRanges(Runnable::run, 2);

        assertThatThrownBy(() -> ranges.share(COUNT, (from, to) -> {
                    if (to == COUNT) {
                        throw new IllegalStateException("the last part");
                    }
                }))
                .hasMessage("the last part");
    }
}
