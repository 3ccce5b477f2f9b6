package dev.deadwood.core.internal.creatures.system;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Shares a pass over many things among threads. Each part is a range of them, so that results join up in order. */
public final class ParallelRanges {
    /** Fewer than this are not worth waking a thread for. */
    private static final int SMALLEST_PART = 256;

    /** More parts than threads, so that one that is done early helps the others. */
    private static final int PARTS_A_THREAD = 16;

    /** Does all on the calling thread. */
    public static final ParallelRanges ALONE = new ParallelRanges(1);

    private final int threads;

    /** The work on the things from one index up to another. */
    @FunctionalInterface
    public interface Job {
        void run(int from, int to);
    }

    ParallelRanges(int threads) {
        this.threads = threads;
    }

    /** Runs a job on every part of {@code count} things, and returns when all are done. */
    public void share(int count, Job job) {
        int parts = threads == 1 ? 1 : Math.min(threads * PARTS_A_THREAD, count / SMALLEST_PART);
        if (parts <= 1) {
            job.run(0, count);
            return;
        }
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            for (int part = next.getAndIncrement(); part < parts; part = next.getAndIncrement()) {
                job.run((int) ((long) count * part / parts), (int) ((long) count * (part + 1) / parts));
            }
        });
    }

    /** As {@link #share}, with what each part yields, in order. */
    <T> List<T> gather(int count, BiFunction<Integer, Integer, T> job) {
        Map<Integer, T> results = Collections.synchronizedMap(new TreeMap<>());
        share(count, (from, to) -> results.put(from, job.apply(from, to)));
        return List.copyOf(results.values());
    }
}
