package dev.deadwood.core.internal.support;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Shares a pass over many things among threads. Each part is a range of them, so that results join up in order. */
public final class ParallelRanges {
    /** Fewer than this are not worth waking a thread for. */
    private static final int SMALLEST_PART = 256;

    private static final int SMALLEST_COSTLY_PART = 4;
    /** More parts than threads, so that one that is done early helps the others. */
    private static final int PARTS_A_THREAD = 16;

    /** An executor may drop a task without a word, so a helper is started once in this many passes whatever became of the last. */
    private static final int RETRY_PASSES = 1000;

    /** Does all on the calling thread. */
    public static final ParallelRanges ALONE = new ParallelRanges(Runnable::run, 1);

    private final Executor executor;
    private final int threads;

    /** 1 for each helper that has been started and has not ended. */
    private final AtomicIntegerArray isHelping;

    private volatile @Nullable SharedPass latest;
    private volatile boolean expectsMore;
    private int passes;

    /** The work on the things from one index up to another. */
    @FunctionalInterface
    public interface Job {
        void run(int from, int to);
    }

    /** The calling thread counts as one of {@code threads}, and the executor supplies the others. */
    public ParallelRanges(Executor executor, int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("There must be at least one thread, not " + threads);
        }
        this.executor = requireNonNull(executor);
        this.threads = threads;
        isHelping = new AtomicIntegerArray(threads);
    }

    /** Whether a pass over so many things would use more than the calling thread. */
    public boolean splits(int count) {
        return partsOf(count) > 1;
    }

    /** Runs a job on every part of {@code count} things, and returns when all are done. It never waits for a busy executor. */
    public void share(int count, Job job) {
        share(count, partsOf(count), job);
    }

    /** As {@link #share}, for things that each take as long as hundreds of creatures do. */
    public void shareCostly(int count, Job job) {
        share(
                count,
                threads == 1 ? 1 : (int) Math.min((long) threads * PARTS_A_THREAD, count / SMALLEST_COSTLY_PART),
                job);
    }

    /** While passes follow closely, as in a tick, a helper waits a moment for the next. Waking a thread costs as much as a small pass. */
    public void expectMore(boolean isSo) {
        if (threads > 1) {
            expectsMore = isSo;
        }
    }

    private void share(int count, int parts, Job job) {
        if (parts <= 1) {
            job.run(0, count);
            return;
        }
        SharedPass pass = new SharedPass(count, parts, Math.min(threads, parts), job);
        latest = pass;
        passes++;
        for (int helper = 1; helper < Math.min(threads, parts); helper++) {
            start(helper);
        }
        pass.work(0);
        latest = null;
        pass.finish();
    }

    private void start(int helper) {
        if (isHelping.getAndSet(helper, 1) != 0 && passes % RETRY_PASSES != 0) {
            return;
        }
        Thread caller = Thread.currentThread();
        try {
            executor.execute(() -> help(helper, !Thread.currentThread().equals(caller)));
        } catch (RejectedExecutionException fullOrShutDown) {
            // The calling thread does the rest.
            isHelping.set(helper, 0);
        }
    }

    private void help(int helper, boolean mayWait) {
        SharedPass done = null;
        int spins = 0;
        do {
            SharedPass pass = latest;
            if (pass != null && pass != done) {
                pass.work(helper);
                done = pass;
                spins = 0;
            } else {
                SharedPass.pause();
            }
        } while (mayWait && expectsMore && spins++ < SharedPass.MOST_SPINS);
        isHelping.set(helper, 0);
    }

    /** As {@link #share}, with what each part yields, in order. */
    public <T> List<T> gather(int count, BiFunction<Integer, Integer, T> job) {
        if (!splits(count)) {
            return List.of(job.apply(0, count));
        }
        Map<Integer, T> results = Collections.synchronizedMap(new TreeMap<>());
        share(count, (from, to) -> results.put(from, job.apply(from, to)));
        return List.copyOf(results.values());
    }

    private int partsOf(int count) {
        return threads == 1 ? 1 : (int) Math.min((long) threads * PARTS_A_THREAD, count / SMALLEST_PART);
    }
}
