package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoublePredicate;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Long work on a thread of its own, which reports how far it is and can be stopped. Starting it again stops the earlier work. */
public final class Job<T> {
    /** The share that is done; negative while nothing runs. */
    public final DoubleProperty progress = new SimpleDoubleProperty(-1);

    public final ObjectProperty<Optional<T>> result = new SimpleObjectProperty<>(Optional.empty());

    /** Why the latest work could not be done. */
    public final ObjectProperty<Optional<Message>> refusal = new SimpleObjectProperty<>(Optional.empty());

    private final Executor ui;
    private final AtomicInteger version = new AtomicInteger();

    /** It tells {@code goOn} the share that is done, and gives nothing if that has stopped it. */
    interface Work<T> {
        Optional<T> run(DoublePredicate goOn);
    }

    Job(Threads threads) {
        ui = threads.ui();
    }

    public boolean isRunning() {
        return progress.get() >= 0;
    }

    public void stop() {
        version.incrementAndGet();
        progress.set(-1);
    }

    void start(Work<T> work) {
        int mine = version.incrementAndGet();
        result.set(Optional.empty());
        refusal.set(Optional.empty());
        progress.set(0);
        Thread thread = new Thread(() -> run(work, mine), "balance");
        thread.setDaemon(true);
        thread.start();
    }

    private void run(Work<T> work, int mine) {
        AtomicInteger shown = new AtomicInteger();
        try {
            Optional<T> made = work.run(done -> {
                int step = (int) (done * 200);
                if (shown.getAndSet(step) != step) {
                    ifCurrent(mine, () -> progress.set(done));
                }
                return version.get() == mine;
            });
            ifCurrent(mine, () -> result.set(made));
        } catch (EditRefusedException refused) {
            ifCurrent(mine, () -> refusal.set(Optional.of(refused.reason())));
        } catch (ProblemException broken) {
            Problem first = broken.problems().get(0);
            ifCurrent(
                    mine,
                    () -> refusal.set(Optional.of(say("{0}: {1}", first.place().file(), first.message()))));
        } finally {
            ifCurrent(mine, () -> progress.set(-1));
        }
    }

    private void ifCurrent(int mine, Runnable change) {
        ui.execute(() -> {
            if (version.get() == mine) {
                change.run();
            }
        });
    }
}
