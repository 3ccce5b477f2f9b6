package dev.deadwood.app.model;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Platform;

/** Where work is done. Tests give one executor that runs everything at once. */
public record Threads(Executor ui, Executor checker, Executor simulation, Executor disk) {
    public static Threads standard() {
        return new Threads(Platform::runLater, daemon("checker"), daemon("simulation"), daemon("disk"));
    }

    private static Executor daemon(String name) {
        return Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
