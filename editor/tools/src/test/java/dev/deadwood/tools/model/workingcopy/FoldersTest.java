package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Making, moving and deleting files and folders loses nothing, and can be undone before and after saving. */
class FoldersTest {
    private static final String WASP = "wasp.tree.json";

    @TempDir
    Path home;

    private Path folder;
    private WorkingCopy workingCopy;

    @BeforeEach
    void open() throws IOException {
        folder = home.resolve("project");
        Template.PATROL.create(folder);
        write("art/wasp.png", "picture");
        write("art/.keep/note", "hidden");
        write("art/mine.tree.json", "// mine\r\n{\"note\": \"art\", \"root\": {\"id\": \"a\", \"type\": \"idle\"}}");
        write("uses.item.json", "{\"note\": \"art/wasp.png\"}");
        workingCopy = new WorkingCopy(folder);
    }

    @Test
    void anEmptyFolderIsMadeRenamedAndDeletedOnSaving() {
        edit(tree -> tree.createFolder("", "新的"));
        assertThat(workingCopy.unsaved()).containsExactly("新的/");
        assertThat(ProjectFolder.resolve(folder, "新的")).doesNotExist();
        workingCopy.save();
        assertThat(ProjectFolder.resolve(folder, "新的")).isEmptyDirectory();
        edit(tree -> tree.rename("新的", "new"));
        workingCopy.save();
        assertThat(new WorkingCopy(folder).tree().allFolders()).containsExactly("art", "new", "scenarios");
        edit(tree -> tree.delete(List.of("new")));
        workingCopy.save();
        assertThat(folder.resolve("new")).doesNotExist();
        assertThat(workingCopy.unsaved()).isEmpty();
    }

    @Test
    void aRenamedFolderTakesAllThatIsInItAndPathsInFilesFollow() throws IOException {
        Map<String, String> original = disk();
        edit(tree -> tree.rename("art", "pictures"));
        assertThat(disk()).isEqualTo(original);
        assertThat(workingCopy.locate("pictures/wasp.png")).hasContent("picture");
        assertThat(workingCopy.losingComments()).isEmpty();
        workingCopy.save();
        assertThat(disk())
                .containsEntry("pictures/wasp.png", "picture")
                .containsEntry("pictures/.keep/note", "hidden")
                .containsEntry("pictures/mine.tree.json", original.get("art/mine.tree.json"))
                .doesNotContainKey("art");
        assertThat(disk().get("uses.item.json")).contains("pictures/wasp.png");
        workingCopy.undo();
        workingCopy.save();
        assertThat(disk()).isEqualTo(original);
    }

    @Test
    void twoFoldersWithPicturesOfOneNameCanSwapNames() throws IOException {
        write("old/wasp.png", "older");
        workingCopy.reloadFromDisk(path -> true);
        edit(tree -> tree.rename("art", "between").rename("old", "art").rename("between", "old"));
        workingCopy.save();
        assertThat(disk()).containsEntry("art/wasp.png", "older").containsEntry("old/wasp.png", "picture");
        assertThat(workingCopy.unsaved()).isEmpty();
    }

    @Test
    void whatUndoCouldNotBringBackIsRefused() throws IOException {
        write("bad/conflict.tree.json", "<<<<<<<");
        write("scenarios/wasp.tree.json", "{}");
        workingCopy.reloadFromDisk(path -> true);
        assertRefused(tree -> tree.delete(List.of("art")), "is not one of Deadwood's own files");
        assertRefused(tree -> tree.delete(List.of("bad")), "until it can be read");
        assertRefused(tree -> tree.move(List.of("bad"), "art"), "until it can be read");
        assertRefused(tree -> tree.move(List.of(WASP), "scenarios"), "is there already");
        assertRefused(tree -> tree.move(List.of("art"), "art"), "into itself");
        assertRefused(tree -> tree.move(List.of("deadwood.json"), "art"), "must stay at the top");
        assertRefused(tree -> tree.createFolder("", "ART"), "is there already");
        assertRefused(tree -> tree.createFolder("", "../out"), "cannot be a file's name");
        assertRefused(tree -> tree.rename("art/wasp.png", "a.tree.json"), "Only Deadwood's own files");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkedFolderIsNeitherMovedNorEmptied() throws IOException {
        write("../linked/common.tree.json", "{}");
        Files.createSymbolicLink(folder.resolve("linked"), home.resolve("linked"));
        workingCopy.reloadFromDisk(path -> true);
        assertRefused(tree -> tree.move(List.of("linked"), "art"), "is a link");
        assertRefused(tree -> tree.delete(List.of("linked")), "Delete it in your file manager");
    }

    @Test
    void aFileThatArrivesMeanwhileIsNeitherDeletedNorReplaced() throws IOException {
        edit(tree -> tree.delete(List.of("scenarios")).move(List.of("art/wasp.png"), ""));
        write("scenarios/late.txt", "late");
        write("wasp.png", "in the way");
        workingCopy.reloadFromDisk(path -> true);
        assertThatThrownBy(workingCopy::save).hasMessageContaining("is in the way");
        assertThat(disk()).containsEntry("wasp.png", "in the way").containsEntry("art/wasp.png", "picture");
        Files.delete(folder.resolve("wasp.png"));
        workingCopy.save();
        assertThat(disk()).containsEntry("wasp.png", "picture").containsEntry("scenarios/late.txt", "late");
        assertThat(workingCopy.unsaved()).isEmpty();
    }

    @Test
    void unsavedMovesAreRecovered() throws Exception {
        edit(tree -> tree.rename("art", "pictures").createFolder("", "empty"));
        Path copy = new Recovery(home.resolve("recovery")).update(workingCopy).call();
        Files.writeString(
                copy,
                ((Json.Obj) JsonReader.parse(Files.readString(copy)))
                        .with("owner", "gone")
                        .toString());
        List<String> unsaved = workingCopy.unsaved();
        workingCopy = new WorkingCopy(folder);
        edit(Recovery.abandoned(home.resolve("recovery")).get(0)::applyTo);
        assertThat(workingCopy.unsaved()).isEqualTo(unsaved).contains("empty/", "pictures/wasp.png");
    }

    @Test
    void randomRearrangingKeepsEveryFileAndUndoingAllGivesTheOriginal() throws IOException {
        Map<String, String> original = disk();
        Random random = new Random(1);
        for (int i = 0; i < 150; i++) {
            try {
                edit(tree -> rearranged(tree, random));
            } catch (EditRefusedException refused) {
                continue;
            }
            if (random.nextInt(4) == 0) {
                workingCopy.save();
                assertThat(new WorkingCopy(folder).tree().folders())
                        .isEqualTo(workingCopy.tree().folders());
                assertThat(disk().values())
                        .contains("picture", "hidden", original.get("art/mine.tree.json"), original.get(WASP));
            }
        }
        workingCopy.save();
        assertThat(disk()).isNotEqualTo(original);
        while (workingCopy.nextUndo().isPresent()) {
            workingCopy.undo();
        }
        workingCopy.save();
        assertThat(disk()).isEqualTo(original);
    }

    private static ProjectTree rearranged(ProjectTree tree, Random random) {
        List<String> folders = new ArrayList<>(tree.allFolders());
        List<String> all = new ArrayList<>(folders);
        all.addAll(tree.folders().otherFiles().keySet());
        tree.project().files().forEach(file -> all.add(file.path()));
        String some = folders.get(random.nextInt(folders.size()));
        String name = "f" + random.nextInt(4);
        return switch (random.nextInt(4)) {
            case 0 -> tree.createFolder(ProjectPaths.parent(some), name);
            case 1 -> tree.rename(some, name);
            default -> tree.move(List.of(all.get(random.nextInt(all.size()))), random.nextInt(4) == 0 ? "" : some);
        };
    }

    private void edit(UnaryOperator<ProjectTree> change) {
        workingCopy.editTree(say("Edit"), change);
    }

    private void assertRefused(UnaryOperator<ProjectTree> change, String reason) {
        assertThatThrownBy(() -> edit(change))
                .isInstanceOf(EditRefusedException.class)
                .hasMessageContaining(reason);
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent().normalize());
        Files.writeString(folder.resolve(path).normalize(), text);
    }

    /** The text of each file by path, and "folder" for each folder. */
    private Map<String, String> disk() throws IOException {
        Map<String, String> found = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path each : all.toList()) {
                found.put(
                        ProjectFolder.pathIn(folder, each),
                        Files.isDirectory(each) ? "folder" : Files.readString(each));
            }
        }
        return found;
    }

    @Test
    void aChangeOnDiskFollowsAFileWhoseMoveIsNotYetSaved() throws IOException {
        edit(tree -> tree.move(List.of(WASP), "art"));
        write(WASP, "{\"note\": \"theirs\"}");
        workingCopy.reloadFromDisk(path -> fail("Only the other program has changed what is in " + path));
        workingCopy.save();

        assertThat(disk())
                .containsEntry("art/" + WASP, "{\"note\": \"theirs\"}")
                .doesNotContainKey(WASP);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFileThatWasMovedAndEditedHereAndChangedOnDiskEndsUpOnceAsChosen(boolean theirs) throws IOException {
        edit(tree -> tree.move(List.of(WASP), "art"));
        note("art/" + WASP, "mine");
        write(WASP, "{\"note\": \"theirs\"}");
        workingCopy.reloadFromDisk(path -> theirs);
        workingCopy.save();

        assertThat(disk()).doesNotContainKey(WASP);
        assertThat(disk().get("art/" + WASP)).contains(theirs ? "theirs" : "mine");
    }

    /** The question takes the focus, which enters what was being typed. */
    @Test
    void anEditThatIsMadeWhileAReloadAsksIsKept() throws IOException {
        note(WASP, "mine");
        write(WASP, "{\"note\": \"theirs\"}");
        write("monster.tree.json", "{\"note\": \"theirs\"}");
        workingCopy.reloadFromDisk(path -> {
            note("uses.item.json", "typed");
            note("monster.tree.json", "typed");
            return path.equals(WASP);
        });

        assertThat(Stream.of(WASP, "uses.item.json", "monster.tree.json"))
                .map(path ->
                        workingCopy.project().file(path).orElseThrow().json().text("note"))
                .containsExactly("theirs", "typed", "typed");
    }

    @Test
    void aMoveThatAnotherProgramMakesTooIsNoConflict() throws IOException {
        edit(tree -> tree.move(List.of(WASP), "art"));
        Files.move(folder.resolve(WASP), folder.resolve("art/" + WASP));
        workingCopy.reloadFromDisk(path -> fail("Both agree about " + path));

        assertThat(workingCopy.unsaved()).isEmpty();
    }

    @Test
    void aFileThatWasInTheWayShowsOnceTheMoveIsUndone() throws IOException {
        edit(tree -> tree.move(List.of("art/wasp.png"), ""));
        write("wasp.png", "in the way");
        workingCopy.reloadFromDisk(path -> true);
        workingCopy.undo();

        assertThat(workingCopy.tree().folders().otherFiles()).containsKeys("wasp.png", "art/wasp.png");
    }

    @Test
    void aFileThatCannotBeReadIsNotDeletedByUndoingItsArrival() throws IOException {
        write("conflict.tree.json", "<<<<<<<");
        workingCopy.reloadFromDisk(path -> true);
        workingCopy.undo();
        workingCopy.save();

        assertThat(disk()).containsEntry("conflict.tree.json", "<<<<<<<");
    }

    @Test
    void aFolderCannotBeNamedLikeOneOfTheProjectsFiles() {
        assertRefused(tree -> tree.createFolder("art", "deadwood.json"), "Only Deadwood's own files");
    }

    @Test
    void aPathThatIsWrittenWithBackslashesFollowsItsFile() {
        note("uses.item.json", "art\\wasp.png");
        edit(tree -> tree.rename("art", "pictures"));

        assertThat(workingCopy
                        .project()
                        .file("uses.item.json")
                        .orElseThrow()
                        .json()
                        .text("note"))
                .isEqualTo("pictures/wasp.png");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkedFolderIsNotTakenForANewOne() throws IOException {
        write("../linked/deep/common.tree.json", "{}");
        Files.createSymbolicLink(folder.resolve("linked"), home.resolve("linked"));
        workingCopy.reloadFromDisk(path -> true);
        edit(tree -> tree.createFolder("", "new"));

        assertThat(workingCopy.unsaved()).containsExactly("new/");
        workingCopy.save();
        assertThat(workingCopy.unsaved()).isEmpty();
    }

    @Test
    void aFileThatArrivesNamesAMovedPictureByItsNewPath() throws IOException {
        edit(tree -> tree.rename("art", "pictures"));
        write("late.item.json", "{\"note\": \"art/wasp.png\"}");
        workingCopy.reloadFromDisk(path -> true);
        workingCopy.save();

        assertThat(disk().get("late.item.json")).contains("pictures/wasp.png");
    }

    private void note(String path, String text) {
        workingCopy.edit(say("Note"), project -> Documents.change(project, path, json -> json.with("note", text)));
    }
}
