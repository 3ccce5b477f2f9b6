package dev.deadwood.app.model;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Runs work on an executor, skipping any that newer work has overtaken while it waited. */
final class LatestOnlyExecutor {
    private final AtomicReference<@Nullable Runnable> waiting = new AtomicReference<>();
    private final Executor executor;

    LatestOnlyExecutor(Threads threads, Executor thread) {
        executor = work -> threads.afterPause().execute(() -> thread.execute(work));
    }

    /** One that does not wait for a pause. */
    LatestOnlyExecutor(Executor thread) {
        executor = thread;
    }

    /** Skips the work that is waiting, if there is any. */
    void cancel() {
        waiting.set(null);
    }

    void run(Runnable work) {
        waiting.set(work);
        executor.execute(() -> Optional.ofNullable(waiting.getAndSet(null)).ifPresent(Runnable::run));
    }
}
