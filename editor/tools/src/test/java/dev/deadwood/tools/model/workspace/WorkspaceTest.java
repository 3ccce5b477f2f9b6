package dev.deadwood.tools.model.workspace;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.reference.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @Property(tries = 30, seed = "1")
    void everyStateSavesAndReloadsEqualAndUndoingAllGivesTheOriginalBytes(@ForAll long seed) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "workspace").resolve("project");
        (seed % 8 == 0 ? Template.VILLAGE : Template.PATROL).create(folder);
        Files.writeString(
                folder.resolve("messy.tree.json"), "\uFEFF// mine\r\n{\"root\":{\"type\":\"idle\",\"id\":\"a\",},}");
        Map<String, String> original = bytes(folder);
        Workspace workspace = new Workspace(folder);
        RandomEdits designer = new RandomEdits(seed);

        for (int i = 0; i < 50; i++) {
            try {
                workspace.edit(say("Edit"), designer::next);
            } catch (EditRefusedException refused) {
                assertThat(workspace.unsaved()).isEmpty();
                continue;
            }
            workspace.save();
            SourceProject reloaded = ProjectCheck.load(folder);
            assertThat(contents(reloaded)).isEqualTo(contents(workspace.project()));
            assertThat(ProjectCheck.problems(reloaded))
                    .isEqualTo(ProjectCheck.problems(workspace.project()))
                    .noneMatch(problem -> problem.toString().contains("is used twice"));
        }
        Map<String, String> last = bytes(folder);

        while (workspace.nextUndo().isPresent()) {
            workspace.undo();
        }
        workspace.save();
        assertThat(bytes(folder)).isEqualTo(original).isNotEqualTo(last);

        while (workspace.nextRedo().isPresent()) {
            workspace.redo();
        }
        workspace.save();
        assertThat(bytes(folder)).isEqualTo(last);
    }

    @Test
    void aRenameThatChangesOnlyTheCaseKeepsTheFile(@TempDir Path folder) {
        Template.PATROL.create(folder);
        Workspace workspace = new Workspace(folder);

        workspace.edit(say("Rename"), project -> Renames.file(project, "wasp.tree.json", "Wasp"));
        workspace.save();

        assertThat(ProjectCheck.load(folder).library().trees()).containsOnlyKeys("Wasp", "monster");
        assertThat(workspace.unsaved()).isEmpty();
    }

    @Test
    void aNewProjectNeverGoesIntoAFolderThatHoldsAnything(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("deadwood.json"), "mine");

        assertThatThrownBy(() -> Template.EMPTY.create(folder)).isInstanceOf(EditRefusedException.class);
        assertThat(folder.resolve("deadwood.json")).hasContent("mine");
    }

    private static Map<String, Json.Obj> contents(SourceProject project) {
        return project.files().stream().collect(Collectors.toMap(SourceFile::path, SourceFile::json));
    }

    private static Map<String, String> bytes(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString(), Files.readString(file));
            }
        }
        return files;
    }
}
