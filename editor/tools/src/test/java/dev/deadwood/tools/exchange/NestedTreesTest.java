package dev.deadwood.tools.exchange;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The trees of zhandouxiaojiji's behavior3editor. */
class NestedTreesTest {
    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");

    /** Short for a leaf that follows a script: {@code <a RS>}. */
    private static final Pattern LEAF = Pattern.compile("<(\\w) ([SFR]+)>");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequence           |              | <a S>, <b RF>                | +a:S +b:R => RUNNING; b:F => FAILURE
            Selector           |              |                              | => FAILURE
            Parallel           |              | <a F>, <b RF>                | +a:F +b:R => RUNNING; b:F => SUCCESS
            Race               |              | <a F>, <b R>, <c RS>         | +a:F +b:R +c:R => RUNNING; b:R c:S -b => SUCCESS
            IfElse             |              | <a SF>, <b RF>, <c S>        | +a:S +b:R => RUNNING; b:F => FAILURE; +a:F +c:S => SUCCESS
            Switch             |              | {`name`: `Case`, `children`: [<a F>, <b S>]}, {`name`: `Case`, `children`: [<c S>, <d F>]} | +a:F +c:S +d:F => FAILURE
            Once               |              | <a F>                        | +a:F => SUCCESS; => FAILURE
            Repeat             | `count`: 2   | <a SSF>                      | +a:S +a:S => SUCCESS; +a:F => FAILURE
            RepeatUntilFailure | `maxLoop`: 2 | <a SSF>                      | +a:S => RUNNING; +a:S => FAILURE; +a:F => SUCCESS
            RetryUntilSuccess  |              | <a FS>                       | +a:F => RUNNING; +a:S => SUCCESS
            Timeout            | `time`: 0.1  | <a R>                        | +a:R => RUNNING; -a => FAILURE
            Wait               | `time`: 0    |                              | => RUNNING; => SUCCESS
            WaitForCount       | `tick`: 2    |                              | => RUNNING; => RUNNING; => SUCCESS
            Invert             |              | {`name`: `JustFailure`, `disabled`: true}, <a S> | +a:S => FAILURE
            """)
    void aStandardNodeKeepsItsMeaning(String name, @Nullable String arguments, @Nullable String children, String lines)
            throws IOException {
        String below = LEAF.matcher(requireNonNullElse(children, ""))
                .replaceAll("{`name`: `Act`, `args`: {`name`: `$1`, `script`: `$2`}}");
        Path file = tree(
                "t.json",
                "{`name`: `%s`, `args`: {%s}, `children`: [%s]}"
                        .formatted(name, requireNonNullElse(arguments, ""), below));
        List<String> expected = List.of(lines.split("; ", -1));

        assertThat(ScriptedRun.of(file, expected.size())).isEqualTo(expected);
    }

    @Test
    void definitionsMayStartWithAComment() throws IOException {
        Files.writeString(
                folder.resolve("node-config.b3-setting"),
                "// Ours\n/* [ */ [{\"name\": \"Sees\", \"type\": \"Condition\"}]");
        SourceProject project =
                Import.of(List.of(tree("t.json", "{`name`: `Sees`}")), EMPTY).applyTo(EMPTY);

        assertThat(project.library().vocabulary().nodes().get("Sees").kind()).isEqualTo(NodeKind.CONDITION);
    }

    @Test
    void anEmptyFileHasNothingToImport() throws IOException {
        Path file = Files.writeString(folder.resolve("t.json"), "\n");

        assertThatThrownBy(() -> Import.of(List.of(file), EMPTY)).hasMessageContaining("There is nothing to import");
    }

    @Test
    void variablesAreSharedWithSubtrees() throws IOException {
        Files.createDirectory(folder.resolve("sub"));
        tree("sub/hurt.json", "{`name`: `Calculate`, `args`: {`value`: `hp-(2*3)`}, `output`: [`hp`]}");
        Path file = tree("t.json", """
                {`name`: `Sequence`, `children`: [
                  {`name`: `Let`, `args`: {`value`: 10}, `output`: [`hp`]},
                  {`name`: `Let`, `args`: {`value`: `=calm`}, `output`: [`mood`]},
                  {`name`: `Sequence`, `path`: `sub/hurt.json`},
                  {`name`: `Cmp`, `args`: {`lt`: 5}, `input`: [`hp`]},
                  {`name`: `Check`, `args`: {`value`: `hp ~= 3 and not (hp > 4) && mood === '=calm'`}},
                  {`name`: `Clear`, `output`: [`mood`]},
                  {`name`: `IsNull`, `input`: [`mood`]},
                  {`name`: `Log`, `args`: {`message`: `it's`}, `input`: [`hp`]}]}""");

        assertThat(ScriptedRun.of(file, 1)).containsExactly("'it's 4' => SUCCESS");
    }

    @Test
    void theProjectsSettingsDescribeTheGamesNodes() throws IOException {
        write("node-config.b3-setting", """
                [{`name`: `Find`, `type`: `Condition`, `output`: [`The enemy`], `args`: [{`name`: `range`, `type`: `float?`, `default`: 5}]},
                 {`name`: `Unused`, `type`: `Action`}]""");
        Files.createDirectory(folder.resolve("trees"));
        Path file = tree("trees/t.json", "{`name`: `Find`, `output`: [`enemy`]}");
        List<Json.Obj> declared =
                Import.of(List.of(file), EMPTY).files().get(1).json().objects("nodes");

        assertThat(declared)
                .extracting(node -> node.text("name") + " " + node.text("kind"))
                .containsExactly("Find action");
        assertThat(declared.get(0).objects("args"))
                .extracting(port -> port.without("imported").toString().replace("\"", ""))
                .containsExactly(
                        "{default:5,name:range,type:number}", "{help:The enemy,name:output1,output:true,type:text}");
        assertThatThrownBy(() -> Import.of(List.of(folder.resolve("node-config.b3-setting")), EMPTY))
                .hasMessageContaining("only defines nodes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{`name`: `Check`, `args`: {`value`: `enemy`}}",
                "{`name`: `Check`, `args`: {`value`: `a == b`}}",
                "{`name`: `Check`, `args`: {`value`: `enemy.hp % 2 > 0`}}",
                "{`name`: `Check`, `args`: {`value`: `1 < a < 3`}}",
                "{`name`: `Sequence`, `children`: [{`name`: `Now`, `output`: [`t`]}, {`name`: `NotNull`, `input`: [`t`]}]}",
                "{`name`: `ForEach`, `input`: [`all`], `output`: [`one`], `children`: [{`name`: `JustSuccess`}]}",
                "{`name`: `Sequence`, `path`: `gone.json`}"
            })
    void whatCannotBeTranslatedIsLeftToDo(String root) throws IOException {
        assertThat(Import.of(List.of(tree("t.json", root)), EMPTY).todoCount()).isOne();
    }

    private Path tree(String name, String root) throws IOException {
        return write(name, "{`name`: `t`, `root`: " + root + "}");
    }

    private Path write(String name, String json) throws IOException {
        return Files.writeString(folder.resolve(name), json.replace('`', '"'));
    }
}
