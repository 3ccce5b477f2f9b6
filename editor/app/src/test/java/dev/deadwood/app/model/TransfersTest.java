package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransfersTest {
    @TempDir
    Path home;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private ProjectModel model;

    @BeforeEach
    void openASample() {
        Texts.use(Locale.ENGLISH);
        Template.PATROL.create(home.resolve("patrol"));
        model = new ProjectModel(new WorkingCopy(home.resolve("patrol")), ScriptedDialogs.THREADS);
    }

    @Test
    void anExportHoldsUnsavedEditsAndCanBeRepeatedWithNoQuestion() throws IOException {
        dialogs.paths.add(home.resolve("out"));
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        change("root", Json.Obj.EMPTY.with("id", "a").with("type", "idle").with("label", "not yet saved"));
        model.transfers.exportAgain(dialogs);

        assertThat(home.resolve("out/bundle.json")).content().contains("not yet saved");
        try (Stream<Path> paths = Files.walk(home.resolve("out"))) {
            long written = paths.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith(".deadwood-export.json"))
                    .count();
            assertThat(dialogs.asked).singleElement().asString().startsWith("Exported Wrote " + written + " files");
        }
    }

    @Test
    void theLanguagesOfAnExportAreRememberedWithItsFolder() {
        Path out = home.resolve("out");
        dialogs.paths.addAll(List.of(out, out, home.resolve("trees"), home.resolve("other")));
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        assertThat(out.resolve("java")).isNotEmptyDirectory();

        dialogs.languages.add(Optional.of(Set.of(TargetLanguage.CSHARP)));
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        model.transfers.exportAgain(dialogs);
        model.transfers.export(Export.Format.BTCPP, dialogs);
        model.transfers.export(Export.Format.BUNDLE, dialogs);

        for (Path folder : List.of(out, home.resolve("other"))) {
            assertThat(folder.resolve("csharp")).isNotEmptyDirectory();
            assertThat(folder.resolve("java")).doesNotExist();
            assertThat(folder.resolve("typescript")).doesNotExist();
        }
    }

    @Test
    void theVersionOfMinecraftIsAskedForAndKeptForTheNextExport() {
        model.edit(
                say("Add"),
                project -> project.with(SourceFile.of("spoils.loot.json", FileFormat.LOOT, Json.Obj.EMPTY)));
        dialogs.presses.addAll(List.of("Cancel", "26.2"));
        dialogs.paths.add(home.resolve("out"));
        model.transfers.export(Export.Format.MINECRAFT, dialogs);
        assertThat(model.transfers.hasExported()).isFalse();

        model.transfers.export(Export.Format.MINECRAFT, dialogs);
        model.transfers.exportAgain(dialogs);
        assertThat(home.resolve("out/pack.mcmeta")).content().contains("Minecraft 26.2");
    }

    @Test
    void anImportSaysHowManyNodesAreLeftToDo() throws IOException {
        dialogs.paths.add(Files.writeString(home.resolve("dog.tree"), "include subtree:\"gone.tree\""));
        model.transfers.importFiles(dialogs);

        assertThat(dialogs.asked).singleElement().asString().contains("could not be fully translated: 1", "gone.tree");
    }

    @Test
    void anExportThatIsCancelledLeavesTheLanguagesAsTheyWere() {
        dialogs.languages.addAll(List.of(Optional.of(Set.of(TargetLanguage.CSHARP)), Optional.empty()));
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        dialogs.paths.add(home.resolve("out"));
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        assertThat(model.transfers.hasExported()).isFalse();

        model.transfers.export(Export.Format.BUNDLE, dialogs);
        assertThat(home.resolve("out/java")).isNotEmptyDirectory();
    }

    @Test
    void anExportToWhereTheDialogStartsGetsAFolderOfItsOwn() {
        dialogs.paths.add(home);
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        assertThat(home.resolve("patrol-bundle/bundle.json")).exists();
    }

    @Test
    void aProjectWithErrorsIsRefusedBeforeAFolderIsAskedFor() {
        change("root", Json.Obj.EMPTY.with("id", "a").with("type", "wiat"));
        dialogs.paths.add(home.resolve("out"));
        model.transfers.export(Export.Format.BTCPP, dialogs);

        assertThat(dialogs.paths).hasSize(1);
        assertThat(dialogs.asked).singleElement().asString().contains("Nothing was exported", "wiat");
    }

    @Test
    void anImportAsksBeforeReplacingAndIsOneUndoableStep() throws IOException {
        Path xml = Files.writeString(
                home.resolve("in.xml"), "<root><BehaviorTree ID='wasp'><Buzz/></BehaviorTree></root>");
        SourceProject before = model.project.get();
        dialogs.paths.addAll(List.of(xml, xml));
        dialogs.presses.addAll(List.of("Cancel", "Replace"));

        model.transfers.importFiles(dialogs);
        assertThat(model.project.get()).isSameAs(before);
        model.transfers.importFiles(dialogs);
        assertThat(model.activeTree().orElseThrow().outline().get("n1").node().type())
                .isEqualTo("Buzz");
        model.undo();
        assertThat(model.workingCopy().unsaved()).isEmpty();
    }

    private void change(String field, Json value) {
        model.edit(
                say("Change"), project -> Documents.change(project, "wasp.tree.json", json -> json.with(field, value)));
    }
}
