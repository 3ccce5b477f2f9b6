package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportReportTest {
    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");

    @TempDir
    Path folder;

    @Test
    void whatIsLostIsAWarningOnItsNodeUntilItIsCleared() throws IOException {
        Import planned = Import.of(List.of(invertersWith("odd")), EMPTY);
        SourceProject project = planned.applyTo(EMPTY);

        assertThat(planned.todoCount()).isEqualTo(1);
        assertThat(ProjectCheck.problems(project))
                .extracting(problem -> problem.place().node() + " " + problem.message())
                .containsExactly("n0 To do: `odd` has no effect here. It is kept in the file.");
        assertThat(ProjectCheck.problems(Documents.change(
                        project,
                        "t.tree.json",
                        json -> json.with("root", json.object("root").without("todo")))))
                .isEmpty();
    }

    @Test
    void aTodoIsWrittenInTheUsersLanguage() throws IOException {
        Import planned = Import.of(
                List.of(invertersWith("odd")), EMPTY, message -> message.render(text -> text.toUpperCase(Locale.ROOT)));

        assertThat(planned.files().get(0).json().object("root").text("todo")).startsWith("`odd` HAS NO EFFECT");
    }

    @Test
    void theReportGivesAFewExamplesOfEachKindAndCountsTheRest() throws IOException {
        Import planned = Import.of(List.of(invertersWith("a", "a", "b", "c", "d", "e")), EMPTY);

        assertThat(planned.todoCount()).isEqualTo(6);
        assertThat(planned.report())
                .extracting(note -> note.message() + " " + note.hint())
                .containsExactly(
                        "`a` has no effect here. It is kept in the file.",
                        "`b` has no effect here. It is kept in the file.",
                        "`c` has no effect here. It is kept in the file. (3 more like this)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.uasset | binary                                                           | Unreal Engine
            a.asset  | %TAG !u! tag:unity3d.com,2011: mBehaviorSource: x                | Behavior Designer
            a.json   | {"type": "NodeCanvas.BehaviourTrees.BehaviourTree"}              | NodeCanvas
            a.asset  | %TAG !u! tag:unity3d.com,2011:                                   | Unity
            a.tres   | [gd_resource type="BehaviorTree" format=3]                       | LimboAI
            a.tscn   | [ext_resource path="res://addons/beehave/nodes/tree.gd"]         | Beehave
            a.xml    | <behavior name="a" agenttype="Guard"><node class="Or"/></behavior> | behaviac
            a.json   | {"type": "Selector", "childNodes": []}                           | Owl-BT
            a.json   | {"type": "root", "child": {"type": "action", "call": "Go"}}      | Mistreevous
            a.tree   | root { action [Go] }                                             | Mistreevous
            a.json   | {"type": "minecraft:entity", "pools": []}                        | Minecraft
            """)
    void anotherToolsFileIsRefusedByThatToolsName(String name, String text, String tool) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);

        assertThatThrownBy(() -> Import.of(List.of(file), EMPTY))
                .hasMessageContaining("This is a file of " + tool + ", which Deadwood does not import.");
    }

    @Test
    void oneOfOurOwnFilesIsToBeCopied() throws IOException {
        Path file = Files.writeString(folder.resolve("a.tree.json"), "{\"root\": {\"id\": \"r\", \"type\": \"idle\"}}");

        assertThatThrownBy(() -> Import.of(List.of(file), EMPTY)).hasMessageContaining("copy it into the project");
    }

    /** A behavior3 tree of nested inverters, each with a property that no inverter has. */
    private Path invertersWith(String... properties) throws IOException {
        StringBuilder nodes = new StringBuilder();
        for (int i = 0; i < properties.length; i++) {
            nodes.append("`n%d`: {`name`: `Inverter`, `child`: `n%d`, `properties`: {`%s`: 1}},\n"
                    .formatted(i, i + 1, properties[i]));
        }
        String tree = "{`root`: `n0`, `nodes`: {%s `n%d`: {`name`: `Failer`}}}".formatted(nodes, properties.length);
        return Files.writeString(folder.resolve("t.json"), tree.replace('`', '"'));
    }
}
