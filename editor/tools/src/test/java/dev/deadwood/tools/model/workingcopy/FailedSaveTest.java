package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.cli.Headless;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whatever stops a save, the file is whole. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class FailedSaveTest {
    private static final String OLD = "{\"note\": \"old\"}";
    private static final int LONG = 2_000_000;

    @TempDir
    Path folder;

    private Path file;

    /** Saves one long note after another in the folder that it is run in, until that fails. */
    public static void main(String[] arguments) {
        WorkingCopy workingCopy = new WorkingCopy(Path.of(""));
        try {
            for (int round = 0; ; round++) {
                write(workingCopy, String.valueOf(round % 10).repeat(LONG));

                workingCopy.save();
            }
        } catch (EditRefusedException refusal) {
            System.out.println(refusal.reason() + " " + workingCopy.unsaved());
        }
    }

    @BeforeEach
    void startWithAnOldFile() throws IOException {
        Files.writeString(folder.resolve("deadwood.json"), "{}");
        file = Files.writeString(folder.resolve("t.tree.json"), OLD);
    }

    @RepeatedTest(3)
    void aProcessIsKilledWhileItWrites() throws Exception {
        try (WatchService watch = folder.getFileSystem().newWatchService()) {
            folder.register(watch, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
            Process saver = new ProcessBuilder(Programs.java(FailedSaveTest.class))
                    .directory(folder.toFile())
                    .start();
            watch.take();
            saver.destroyForcibly().waitFor();
        }
        assertThat(Source.read("t", Files.readAllBytes(file))
                        .json()
                        .text("note")
                        .length())
                .isIn("old".length(), LONG);
        assertThat(ProjectCheck.load(folder).files()).hasSize(2);
    }

    /** A limit on the size of files makes a write fail partway, as a full disk does. */
    @Test
    void thereIsNoRoom() {
        assertThat(Programs.run(
                                folder,
                                "sh",
                                "-c",
                                "ulimit -f 256; exec \"$@\"",
                                "sh",
                                Programs.java(FailedSaveTest.class))
                        .output())
                .contains("t.tree.json was not saved", "[t.tree.json]");
        assertThat(file).hasContent(OLD);
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }

    /** Root may write anywhere, so it gives that right up. */
    @Test
    void theFolderIsReadOnly() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-xr-xr-x"));
        List<String> powerless =
                Files.isWritable(folder) ? List.of("setpriv", "--bounding-set=-dac_override") : List.of();
        assertThat(Programs.run(folder, powerless, Programs.java(FailedSaveTest.class))
                        .output())
                .contains("you may not write there", "[t.tree.json]");
        assertThat(file).hasContent(OLD);
    }

    private static void write(WorkingCopy workingCopy, String note) {
        workingCopy.edit(
                say("Edit"), project -> Documents.change(project, "t.tree.json", json -> json.with("note", note)));
    }

    @Test
    void aFolderThatCannotBeListedIsReported() throws IOException {
        Path locked = Files.createDirectory(folder.resolve("locked"));
        Files.setPosixFilePermissions(locked, Set.of());
        List<String> powerless = Files.isReadable(locked)
                ? List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search")
                : List.of();
        assertThat(Programs.run(folder, powerless, Programs.java(Headless.class), "check", ".")
                        .output())
                .contains("locked:1:1: warning: This folder cannot be read");
    }
}
