package dev.deadwood.tools.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** What a command line printed, and its exit status. */
public record Terminal(int status, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("deadwood.root"));

    public static Terminal run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = DeadwoodCommand.run(
                Headless.class,
                project -> 0,
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Terminal(status, out.toString(), err.toString());
    }
}
