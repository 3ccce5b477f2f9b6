package dev.deadwood.app;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.model.Threads;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.workingcopy.Template;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import javafx.scene.control.TextField;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Times the real window on projects of 200 and 2,000 files. It asserts nothing about time, and is run only by name. */
class BrowserBenchmark extends EditorRobot {
    @Override
    Threads threads() {
        return Threads.standard();
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 2000})
    void measure(int files) throws IOException {
        Path folder = home.resolve("large");
        Template.EMPTY.create(folder);
        for (int i = 0; i < files / 2; i++) {
            Path group = Files.createDirectories(folder.resolve("group" + i % 10));
            Files.writeString(group.resolve("beast" + i + ".creature.json"), "{\"brain\": \"beast" + i + "\"}");
            Files.writeString(
                    group.resolve("beast" + i + ".tree.json"), "{\"root\": {\"id\": \"a\", \"type\": \"idle\"}}");
        }
        open(folder);
        TextField filter = lookup("#files-filter").query();
        report(files, "filter", round -> filter.setText(round % 2 == 0 ? "beast1" : "beast"));
        assertThat(lookup("#file-list").queryListView().getItems()).hasSize(files + 10);
        report(
                files,
                "edit a file",
                round -> model().edit(
                                say("Edit"),
                                project -> Documents.change(
                                        project, "group0/beast0.tree.json", json -> json.with("note", "n" + round))));
        report(
                files,
                "move a tenth of the files",
                round -> model().editTree(
                                say("Move"),
                                tree -> round % 2 == 0
                                        ? tree.move(List.of("group1"), "group2")
                                        : tree.move(List.of("group2/group1"), "")));
        report(files, "undo a move", round -> model().undo());
        report(files, "look for changes on disk", round -> window.openProject.reloadFromDisk());
    }

    /** Prints the median of the processor time that the window's thread takes, up to the end of its layout. */
    private void report(int files, String what, IntConsumer action) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long[] nanos = new long[10];
        for (int i = 0; i < nanos.length; i++) {
            int round = i;
            interact(() -> {
                long start = clock.getCurrentThreadCpuTime();
                action.accept(round);
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                nanos[round] = clock.getCurrentThreadCpuTime() - start;
            });
        }
        Arrays.sort(nanos);
        System.out.printf(Locale.ROOT, "%5d files: %-28s %6.1f ms%n", files, what, nanos[nanos.length / 2] / 1e6);
    }
}
