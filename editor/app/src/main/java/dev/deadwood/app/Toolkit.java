package dev.deadwood.app;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import javafx.application.Platform;

/** Starts JavaFX, which prints pages of stack traces when it cannot start. */
final class Toolkit {
    private Toolkit() {}

    /** Returns one sentence that says why it could not be started; nothing if it was. */
    static Optional<String> start() {
        PrintStream console = System.err;
        ByteArrayOutputStream held = new ByteArrayOutputStream();
        System.setErr(new PrintStream(held, true, StandardCharsets.UTF_8));
        try {
            Platform.startup(() -> {});
            console.print(held.toString(StandardCharsets.UTF_8));
            return Optional.empty();
        } catch (UnsupportedOperationException noDisplay) {
            return Optional.of("The editor needs a display and, on Linux, GTK 3 (" + noDisplay.getMessage() + ").");
        } catch (RuntimeException | LinkageError noNatives) {
            return Optional.of("This Deadwood has no JavaFX that runs on " + System.getProperty("os.name") + " "
                    + System.getProperty("os.arch") + ", so build it on this machine to use the editor.");
        } finally {
            System.setErr(console);
        }
    }
}
