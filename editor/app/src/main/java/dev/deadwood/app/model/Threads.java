package dev.deadwood.app.model;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/**
 * Where work is done. Tests give executors that run everything at once.
 *
 * @param analysis rolls odds, records close-ups and runs scenarios
 * @param afterPause holds back the work that follows an edit, so that drawing the edit has the processor to itself
 */
public record Threads(
        Executor ui, Executor checker, Executor simulation, Executor disk, Executor analysis, Executor afterPause) {
    public static Threads standard() {
        Executor delayed = CompletableFuture.delayedExecutor(60, TimeUnit.MILLISECONDS, Runnable::run);
        return new Threads(
                Platform::runLater,
                daemon("checker"),
                daemon("simulation"),
                daemon("disk"),
                daemon("studies"),
                work -> Platform.runLater(() -> delayed.execute(work)));
    }

    private static Executor daemon(String name) {
        return Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
