package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.analysis.check.ProjectChecker;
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

class WorkingCopyTest {
    @Property(tries = 30, seed = "1")
    void everyStateSavesAndReloadsEqualAndUndoingAllGivesTheOriginalBytes(@ForAll long seed) throws IOException {
        Path folder =
                Files.createTempDirectory(Path.of("target"), "workingCopy").resolve("project");
        (seed % 8 == 0 ? Template.VILLAGE : Template.PATROL).create(folder);
        Files.writeString(
                folder.resolve("messy.tree.json"), "\uFEFF// mine\r\n{\"root\":{\"type\":\"idle\",\"id\":\"a\",},}");
        Map<String, String> original = bytes(folder);
        WorkingCopy workingCopy = new WorkingCopy(folder);
        RandomEdits designer = new RandomEdits(seed);
        ProjectChecker checker = new ProjectChecker();

        for (int i = 0; i < 50; i++) {
            try {
                workingCopy.edit(say("Edit"), designer::next);
            } catch (EditRefusedException refused) {
                assertThat(workingCopy.unsaved()).isEmpty();
                continue;
            }
            workingCopy.save();
            SourceProject reloaded = ProjectCheck.load(folder);
            assertThat(contents(reloaded)).isEqualTo(contents(workingCopy.project()));
            assertThat(ProjectCheck.problems(reloaded))
                    .isEqualTo(checker.problems(workingCopy.project()))
                    .noneMatch(problem -> problem.toString().contains("is used twice"));
        }
        Map<String, String> last = bytes(folder);

        while (workingCopy.nextUndo().isPresent()) {
            workingCopy.undo();
        }
        workingCopy.save();
        assertThat(bytes(folder)).isEqualTo(original).isNotEqualTo(last);

        while (workingCopy.nextRedo().isPresent()) {
            workingCopy.redo();
        }
        workingCopy.save();
        assertThat(bytes(folder)).isEqualTo(last);
    }

    @Test
    void aRenameThatChangesOnlyTheCaseKeepsTheFile(@TempDir Path folder) {
        Template.PATROL.create(folder);
        WorkingCopy workingCopy = new WorkingCopy(folder);

        workingCopy.edit(say("Rename"), project -> Renames.file(project, "wasp.tree.json", "Wasp"));
        workingCopy.save();

        assertThat(ProjectCheck.load(folder).library().trees()).containsOnlyKeys("Wasp", "monster");
        assertThat(workingCopy.unsaved()).isEmpty();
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
