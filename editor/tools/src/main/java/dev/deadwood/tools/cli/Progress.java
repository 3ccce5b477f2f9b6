package dev.deadwood.tools.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.DoublePredicate;

/** Says on standard error how far a long job is, every few seconds. */
final class Progress implements DoublePredicate {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final PrintWriter err;
    private final long started = System.nanoTime();
    private long last = started;

    Progress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public boolean test(double done) {
        long now = System.nanoTime();
        if (now - last > QUIET_NANOS && done > 0) {
            last = now;
            err.printf(
                    Locale.ROOT,
                    "%d%%, about %.0f s left%n",
                    (int) (done * 100),
                    (now - started) / 1e9 * (1 - done) / done);
            err.flush();
        }
        return true;
    }

    double seconds() {
        return (System.nanoTime() - started) / 1e9;
    }
}
