package dev.deadwood.tools.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The command line as a process of its own, with no editor. */
public final class Headless {
    private Headless() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        System.exit(DeadwoodCommand.run(Headless.class, project -> 1, out, out, arguments));
    }
}
