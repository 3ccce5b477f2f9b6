package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Timer;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Time;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A timer for a node's code. It holds when it started, so an edit of a fixed length applies to a timer that is running. A length
 * that is computed is kept from the start, under a name that an edit of its expression changes.
 *
 * @param started one more than the start time, so that 0 is a timer that never started
 */
public record NodeTimer(
        MemoryCell started,
        Evaluator.Num seconds,
        long fixedLength,
        @Nullable MemoryCell length) implements Timer {
    /** {@code cells} makes the words that it needs; {@code source} is how the length is written. */
    public NodeTimer(Expression seconds, String source, Function<String, MemoryCell> cells) {
        this(
                cells.apply("started"),
                seconds.number(),
                seconds.constant() instanceof Double fixed ? Time.micros(fixed) : 0,
                seconds.constant() == null ? cells.apply("length " + source) : null);
    }

    @Override
    public void start(Run run) {
        started.set(run, run.now() + 1);
        if (length != null) {
            length.set(run, Time.micros(seconds.number((RunState) run)));
        }
    }

    @Override
    public boolean isUp(Run run) {
        return started.get(run) == 0 || run.now() >= end(run);
    }

    /** The seconds until it is up, as text. */
    public String left(RunState run) {
        return Values.text(isUp(run) ? 0.0 : (end(run) - run.now()) / 1e6);
    }

    private long end(Run run) {
        return started.get(run) - 1 + (length == null ? fixedLength : length.get(run));
    }
}
