package dev.deadwood.core.internal.support;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One job on many things, whose parts threads take in turn. */
final class SharedPass {
    /** How often a thread looks whether its wait is over before it gives up its core. That is about a millisecond. */
    static final int MOST_SPINS = 2000;

    private final int count;
    private final int parts;
    private final int workers;
    private final ParallelRanges.Job job;
    private final AtomicIntegerArray isTaken;
    private final Semaphore done = new Semaphore(0);
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    SharedPass(int count, int parts, int workers, ParallelRanges.Job job) {
        this.count = count;
        this.parts = parts;
        this.workers = workers;
        this.job = job;
        isTaken = new AtomicIntegerArray(parts);
    }

    /** The thread that is waited for may be on the same core. */
    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it.
    static void pause() {
        Thread.yield();
    }

    /** Each thread starts at its own share in every pass, which is then still in its cache, and goes on to what the others have left. */
    void work(int worker) {
        for (int i = 0; i < parts; i++) {
            int part = (worker * parts / workers + i) % parts;
            if (isTaken.get(part) != 0 || isTaken.getAndSet(part, 1) != 0) {
                continue;
            }
            try {
                job.run((int) ((long) count * part / parts), (int) ((long) count * (part + 1) / parts));
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
            } finally {
                done.release();
            }
        }
    }

    /** Waits for the parts that other threads have taken, and throws what the first to fail threw. */
    void finish() {
        int spins = 0;
        while (done.availablePermits() < parts && spins < MOST_SPINS) {
            spins++;
            pause();
        }
        done.acquireUninterruptibly(parts);
        if (failure.get() instanceof RuntimeException thrown) {
            throw thrown;
        }
        if (failure.get() instanceof Error thrown) {
            throw thrown;
        }
    }
}
