package dev.deadwood.tools.run.sweep;

import dev.deadwood.tools.run.scenario.ScenarioWorld;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * Shares a sweep's runs among threads. A run depends only on its values and its seed, so the number of threads changes no result. A thread
 * keeps to one combination, which it has compiled, and joins another's only when none is left to start.
 */
public final class SweepRunner {
    private static final int PROGRESS_MILLIS = 50;

    private final SweepResults results;
    private final Sweep sweep;
    private final int end;

    /** The index of the next seed of each combination that has been started and has any left. */
    private final Map<Integer, Integer> started = new HashMap<>();

    private int next;
    private volatile boolean isStopped;

    private SweepRunner(SweepResults results, int from, int end) {
        this.results = results;
        this.end = end;
        sweep = results.sweep;
        next = from;
    }

    /** Runs all of a sweep on all cores. Nothing is returned if {@code goOn} has stopped it. */
    public static Optional<SweepResults> run(Sweep sweep, DoublePredicate goOn) {
        SweepResults results = new SweepResults(sweep);
        return run(results, 0, sweep.combinations(), Runtime.getRuntime().availableProcessors(), goOn)
                ? Optional.of(results)
                : Optional.empty();
    }

    /**
     * Runs the combinations from {@code from} up to {@code end}, and returns whether all have been run.
     *
     * @param goOn is told now and then, on the calling thread, what share is done. It can stop the runs
     * @throws ProblemException if a combination has errors
     */
    public static boolean run(SweepResults results, int from, int end, int threads, DoublePredicate goOn) {
        SweepRunner runner = new SweepRunner(results, from, end);
        ExecutorService pool = Executors.newFixedThreadPool(threads, SweepRunner::newThread);
        double runs = (double) (end - from) * results.sweep.seeds();
        try {
            CompletableFuture<Void> all = CompletableFuture.allOf(IntStream.range(0, threads)
                    .mapToObj(any -> CompletableFuture.runAsync(runner::work, pool))
                    .toArray(CompletableFuture[]::new));
            pool.shutdown();
            while (!pool.awaitTermination(PROGRESS_MILLIS, TimeUnit.MILLISECONDS)) {
                if (!goOn.test(results.runsDone() / runs)) {
                    runner.isStopped = true;
                }
            }
            all.join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        } catch (InterruptedException interrupted) {
            runner.isStopped = true;
            Thread.currentThread().interrupt();
        }
        return !runner.isStopped;
    }

    /** They give way to an editor's window. */
    @SuppressWarnings("ThreadPriorityCheck") // No result depends on it.
    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "sweep");
        thread.setDaemon(true);
        thread.setPriority(Thread.MIN_PRIORITY);
        return thread;
    }

    private void work() {
        try {
            for (int combination = takeCombination(); combination >= 0 && !isStopped; combination = takeCombination()) {
                runSeeds(combination);
            }
        } catch (RuntimeException failure) {
            isStopped = true;
            throw failure;
        }
    }

    private void runSeeds(int combination) {
        ScenarioWorld world = sweep.world(combination);
        for (int index = takeSeed(combination); index >= 0; index = takeSeed(combination)) {
            if (!world.run(sweep.firstSeed() + index, frame -> false, done -> !isStopped)) {
                return;
            }
            results.add(combination, index, world);
        }
        results.addFaults(combination, world.faults());
    }

    /** The next to start, else the one with most seeds left; -1 if all is done. */
    private synchronized int takeCombination() {
        if (next < end) {
            started.put(next, 0);
            return next++;
        }
        return started.entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(-1);
    }

    /** -1 if it has none left. */
    private synchronized int takeSeed(int combination) {
        Integer index = started.remove(combination);
        if (index == null) {
            return -1;
        }
        if (index + 1 < sweep.seeds()) {
            started.put(combination, index + 1);
        }
        return index;
    }
}
