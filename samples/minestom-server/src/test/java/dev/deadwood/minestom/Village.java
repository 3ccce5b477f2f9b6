package dev.deadwood.minestom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.project.Project;
import dev.deadwood.tools.cli.DeadwoodCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The village as {@code deadwood export} writes it, made once for all tests. */
final class Village {
    static final Path BUNDLE = Path.of("target", "test-export", "bundle.json");
    static final Project EXPORT = export();

    private Village() {}

    private static Project export() {
        Path source = Path.of(System.getProperty("deadwood.root"), "samples", "village");
        Path folder = BUNDLE.getParent();
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages);
        String[] command = {"export", source.toString(), "--to", "bundle", "--out", folder.toString(), "--force"};
        int status = DeadwoodCommand.run(Village.class, project -> 1, out, out, command);
        assertThat(status).as(messages.toString()).isZero();
        try {
            return Project.fromBundle(Files.readAllBytes(BUNDLE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
