package dev.deadwood.app;

import dev.deadwood.tools.cli.DeadwoodCommand;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Runs the command line. It is not an {@code Application}, so that JavaFX can be on the class path. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(DeadwoodCommand.run(project -> 0, out, err, arguments));
    }
}
