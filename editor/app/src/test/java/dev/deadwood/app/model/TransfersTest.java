package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
    void anExportHoldsUnsavedEditsAndCanBeRepeatedWithNoQuestion() {
        dialogs.paths.add(home.resolve("out"));
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        change("note", Json.of("not yet saved"));
        model.transfers.exportAgain(dialogs);

        assertThat(home.resolve("out/bundle.json")).content().contains("not yet saved");
        assertThat(dialogs.asked).singleElement().asString().startsWith("Exported Wrote 5 files");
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
