package dev.deadwood.tools.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.cli.Terminal;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.form.ExpressionHelp;
import dev.deadwood.tools.model.form.FormEdits;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.form.Forms;
import dev.deadwood.tools.model.form.NewTargets;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.SubtreeCall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's stand-ins, as they are run, edited and exported. */
class StandInExamplesTest {
    private static final String GAME = "game.nodes.json";
    private static final String TREE = "requestPath.tree.json";
    private static final String WORLD = "w.world.json";

    private SourceProject project;

    @BeforeEach
    void readTheExamples() throws IOException {
        List<String> examples = DocsTest.examples("designers/stand-ins.md", "json");
        project = Samples.inline(
                "deadwood.json",
                "{}",
                GAME,
                examples.get(0),
                TREE,
                examples.get(1),
                "guard.tree.json",
                """
            {`blackboard`: {`far`: {`type`: `number`}}, `root`: {`id`: `r`, `type`: `sequence`, `when`: `!self.wounded`, `children`: [
              {`id`: `ask`, `type`: `requestPath`, `args`: {`to`: [5, 1], `length`: `far`}}, {`id`: `rest`, `type`: `idle`}]}}""",
                "guard.creature.json",
                "{`brain`: `guard`, `attributes`: {`hp`: 20}}",
                WORLD,
                "{`creatures`: [{`creature`: `guard`, `at`: [1, 1]}]}");
    }

    @Test
    void theDebuggerLooksInsideAStandIn() {
        Debugger debugger = new Debugger(Debugger.BUDGET);
        debugger.show(project, WORLD, 0);
        debugger.watch(0);
        debugger.step(5);

        assertThat(debugger.debugFrame().standIns()).containsExactly("requestPath");
        assertThat(debugger.debugFrame().whyReport().calls(TREE))
                .extracting(SubtreeCall::path)
                .containsExactly("ask");
        assertThat(debugger.valueOf("pathCost(to)", TREE, "ask").text()).isEqualTo("6");
        assertRunsAsWritten(project);
    }

    @Test
    void renamingAnArgumentOrTheTreeKeepsTheStandInWorking() {
        project = set(Pointer.parse("/nodes/1/args/0/name"), "goal");
        project = set(Pointer.parse("/nodes/1/args/1/name"), "metres");
        project = set(Pointer.parse("/functions/0/args/0/name"), "position");
        project = Renames.file(project, TREE, "planning");

        assertThat(project.file("planning.tree.json")
                        .orElseThrow()
                        .json()
                        .object("blackboard")
                        .members())
                .containsOnlyKeys("goal", "metres");
        assertThat(project.file(GAME).orElseThrow().json().toString()).contains("distance(self.position, position)");
        assertRunsAsWritten(project);
        assertThatThrownBy(() -> Renames.key(project, "planning.tree.json", "goal", "aim"))
                .hasMessageContaining("Rename it where that is declared");
    }

    @Test
    void aTreeThatIsMadeFromTheFieldHasTheKeysOfTheArguments() {
        project = NewTargets.file(project.without(TREE), GAME, row(Pointer.parse("/nodes/1/standIn/tree")), "fresh");

        assertThat(project.find(FileFormat.TREE, "fresh").orElseThrow().json().object("blackboard"))
                .hasToString(
                        "{\"length\":{\"result\":true,\"type\":\"number\"},\"to\":{\"parameter\":true,\"type\":\"point\"}}");
        assertThat(ProjectCheck.problems(project)).isEmpty();
    }

    @Test
    void aFunctionsFieldKnowsItsArguments() {
        ExpressionHelp help = ExpressionHelp.at(project, GAME, Pointer.parse("/functions/0/standIn"));

        assertThat(help.check("to.x + self.hp", Type.NUMBER)).isEmpty();
        assertThat(help.check("from.x", Type.NUMBER)).isPresent();
    }

    @Test
    void aCreatureThatLacksTheVariableOfAPropertyIsWarnedEvenInAStandIn() {
        SourceProject more = Samples.inline(
                "more.nodes.json", "{`properties`: [{`name`: `mood`, `type`: `text`}]}",
                "poet.creature.json", "{`variables`: {`mood`: {`type`: `text`}}}");
        for (SourceFile file : more.files()) {
            project = project.with(file);
        }
        project = Documents.change(
                project, TREE, json -> Pointer.of("root", "when").set(json, Json.of("self.mood != 'sad'")));

        assertThat(ProjectCheck.problems(project))
                .singleElement()
                .asString()
                .contains("guard.creature.json", "`self.mood`, which this creature lacks");
    }

    @Test
    void aGameGetsTheDeclarationsAndNotTheStandIns() {
        Map<String, String> files = Export.of(project, Export.Format.BUNDLE).files();

        assertThat(files.values())
                .noneMatch(text -> text.contains("think") || text.contains("\"tree\":\"requestPath\""));
        assertThatThrownBy(() -> project.loadInto(new LifeSimulation(new OpenField(0.05), 0, 1), Linker.NONE))
                .hasMessageContainingAll("`requestPath`", "`wounded`");
    }

    @Test
    void aRecordingOfThePreviewHasWhatHappenedInsideAStandIn(@TempDir Path folder) throws IOException {
        for (SourceFile file : project.files()) {
            Files.writeString(folder.resolve(file.path()), file.json().toString());
        }
        Path recording = folder.resolve("run.dwrec");
        Terminal.run("run", folder, "--seconds", 2, "--record", recording);

        Terminal why = Terminal.run("why", recording, "--agent", 0, "--at", 0.25, "--node", "think");

        assertThat(why.err()).contains("ask/think");
        assertThat(why.out()).contains("Waiting, 0.3 s left");
    }

    private static void assertRunsAsWritten(SourceProject project) {
        assertThat(ProjectCheck.problems(project)).isEmpty();
        Debugger debugger = new Debugger(Debugger.BUDGET);
        debugger.show(project, WORLD, 0);
        debugger.step(20);
        assertThat(debugger.valueOf("far", "guard.tree.json", "").text()).isEqualTo("6");
    }

    private SourceProject set(Pointer at, String text) {
        return FormEdits.set(project, GAME, row(at), Json.of(text));
    }

    private FormRow.Value row(Pointer at) {
        return Forms.ofFile(project, GAME).stream()
                .filter(FormRow.Value.class::isInstance)
                .map(FormRow.Value.class::cast)
                .filter(row -> row.at().equals(at))
                .findFirst()
                .orElseThrow();
    }
}
