package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.workingcopy.Recovery;
import dev.deadwood.tools.model.workingcopy.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work is never lost. */
class OpenProjectTest {
    private static final String TREE = "wasp.tree.json";

    @TempDir
    Path home;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private Path folder;
    private OpenProject openProject;

    @BeforeEach
    void openASample() {
        Texts.use(Locale.ENGLISH);
        folder = home.resolve("项目 one");
        Template.PATROL.create(folder);
        openProject = newOpenProject();
        openProject.open(folder);
    }

    @AfterEach
    void close() {
        assertThat(dialogs.presses).isEmpty();
        dialogs.presses.add("Don't save");
        openProject.close();
    }

    @Test
    void closingWithChangesAsks() {
        note("mine");

        dialogs.presses.add("Cancel");
        assertThat(openProject.close()).isFalse();
        dialogs.presses.add("Save");
        assertThat(openProject.close()).isTrue();

        assertThat(folder.resolve(TREE)).content().contains("\"mine\"");
        assertThat(home.resolve("settings/recovery")).isEmptyDirectory();
    }

    @Test
    void aFailedSaveSaysWhyAndKeepsTheProjectOpen() throws IOException {
        model().edit(
                        say("Add"),
                        project -> project.with(SourceFile.of("sub/new.tree.json", FileFormat.TREE, Json.Obj.EMPTY))
                                .without(TREE));
        Files.writeString(folder.resolve("sub"), "a file where the folder should be");

        dialogs.presses.addAll(List.of("Save", "OK"));

        assertThat(openProject.close()).isFalse();
        assertThat(dialogs.asked.get(1)).contains("sub/new.tree.json was not saved", "is in the way");
        assertThat(folder.resolve(TREE)).exists();
    }

    @Test
    void workIsOfferedAfterTheProcessIsKilledButNotWhileItRuns() throws IOException {
        note("未保存");
        assertThat(Recovery.abandoned(home.resolve("settings/recovery"))).isEmpty();
        try (Stream<Path> copies = Files.list(home.resolve("settings/recovery"))) {
            Path copy = copies.findFirst().orElseThrow();
            Files.writeString(
                    copy,
                    ((Json.Obj) JsonReader.parse(Files.readString(copy)))
                            .with("owner", "a process that is gone")
                            .toString());
        }

        openProject = newOpenProject();
        dialogs.presses.add("Recover");
        openProject.start(Optional.empty());

        assertThat(note()).isEqualTo("未保存");
        assertThat(model().workingCopy().unsaved()).containsExactly(TREE);
    }

    @Test
    void aFileChangedOnDiskReloadsOrAsksIfItWasEditedHere() throws IOException {
        Files.writeString(folder.resolve(TREE), "{\"note\": \"theirs\"}");
        openProject.reloadFromDisk();
        assertThat(note()).isEqualTo("theirs");

        note("mine");
        Files.writeString(folder.resolve(TREE), "{\"note\": \"theirs again\"}");
        dialogs.presses.add("Load theirs");
        openProject.save();
        assertThat(note()).isEqualTo("theirs again");

        model().undo();
        assertThat(note()).isEqualTo("mine");
    }

    @Test
    void commentsAreDroppedOnlyAfterAsking() throws IOException {
        Files.writeString(folder.resolve(TREE), "{ // why\n}");
        openProject.reloadFromDisk();
        note("mine");

        dialogs.presses.add("Cancel");
        assertThat(openProject.save()).isFalse();
        assertThat(folder.resolve(TREE)).content().contains("// why");
        dialogs.presses.add("Save without them");
        assertThat(openProject.save()).isTrue();
    }

    @Test
    void aFileFromANewerVersionIsNeverOverwritten() throws IOException {
        note("mine");
        Files.writeString(folder.resolve(TREE), "{\"format\": 2}");

        dialogs.presses.addAll(List.of("Keep mine", "OK"));

        assertThat(openProject.save()).isFalse();
        assertThat(folder.resolve(TREE)).hasContent("{\"format\": 2}");
    }

    @Test
    void aBrokenFileDoesNotStopTheRestAndIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("monster.tree.json"), "<<<<<<< HEAD");

        openProject.open(folder);
        note("mine");

        assertThat(openProject.save()).isTrue();
        assertThat(folder.resolve("monster.tree.json")).hasContent("<<<<<<< HEAD");
    }

    private OpenProject newOpenProject() {
        return new OpenProject(new Settings(home.resolve("settings")), dialogs, ScriptedDialogs.THREADS);
    }

    private ProjectModel model() {
        return openProject.model.get().orElseThrow();
    }

    private void note(String text) {
        model().edit(say("Note"), project -> Documents.change(project, TREE, json -> json.with("note", text)));
    }

    private String note() {
        return model().project.get().file(TREE).orElseThrow().json().text("note");
    }
}
