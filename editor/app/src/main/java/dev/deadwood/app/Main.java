package dev.deadwood.app;

import dev.deadwood.tools.cli.DeadwoodCommand;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;

/** Runs the command line. It is not an {@code Application}, so that JavaFX can be on the class path. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        OptionalInt relaunched = Relaunch.run(arguments);
        if (relaunched.isPresent()) {
            System.exit(relaunched.getAsInt());
        }
        System.setProperty("java.awt.headless", "true");
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        try {
            System.exit(DeadwoodCommand.run(
                    Main.class, project -> openEditor(project, err), out, err, Relaunch.typedArguments(arguments)));
        } catch (OutOfMemoryError full) {
            err.println("This needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB that Java was given. Give it more, as in java -Xmx2g -jar deadwood.jar.");
            System.exit(1);
        }
    }

    private static int openEditor(Optional<Path> project, PrintWriter err) {
        Optional<String> failure = startQuietly();
        if (failure.isPresent()) {
            err.println(failure.get() + " The commands still work: see deadwood --help.");
            return 1;
        }
        Application.launch(
                EditorApplication.class,
                project.stream()
                        .map(folder -> folder.toAbsolutePath().toString())
                        .toArray(String[]::new));
        return 0;
    }

    /** JavaFX warns whenever it is on the class path, which is where a single jar must have it. */
    private static Optional<String> startQuietly() {
        Logger log = Logger.getLogger("javafx");
        log.setLevel(Level.SEVERE);
        try {
            return Toolkit.start();
        } finally {
            // The logging system keeps loggers, and so their levels, only weakly.
            Reference.reachabilityFence(log);
        }
    }
}
