package dev.deadwood.tools.exchange.btcpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.exchange.ScriptedRun;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** An imported tree does what it does in BehaviorTree.CPP, or says on a card that it does not. */
class BtcppMeaningTest {
    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");

    @TempDir
    Path folder;

    static Stream<Arguments> libraryRuns() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/btcpp/library-runs.txt"))
                        .split("\\R# ", -1))
                .skip(1)
                .map(run -> run.lines().toList())
                .map(lines -> Arguments.of(lines.get(0), lines.get(1), lines.subList(2, lines.size())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("libraryRuns")
    void runsAsInTheLibrary(String title, String nodes, List<String> expected) throws IOException {
        assertThat(expected).hasSize(5);
        assertThat(ScriptedRun.of(write(nodes), expected.size())).as(title).isEqualTo(expected);
    }

    /** The last two columns follow from the source of version 3.8.8, which was read but not run. */
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            <SequenceStar><a script="S"/><b script="FS"/></SequenceStar> → +a:S +b:F => FAILURE → +b:S => SUCCESS
            <BlackboardCheckInt value_A="1" value_B="2" return_on_mismatch="FAILURE"><a script="S"/></BlackboardCheckInt> → => FAILURE → => FAILURE
            <Sequence><SetBlackboard output_key="k" value="on"/><BlackboardCheckString value_A="{k}" value_B="on"><a script="RS"/></BlackboardCheckString></Sequence> → +a:R => RUNNING → a:S => SUCCESS
            <ReactiveSequence><Repeat num_cycles="2"><a script="S"/></Repeat><b script="RS"/></ReactiveSequence> → +a:S +a:S +b:R => RUNNING → +a:S +a:S b:S => SUCCESS
            """)
    void theNodesOfFormatThreeKeepTheirMeaning(String nodes, String first, String second) throws IOException {
        Path file = Files.writeString(
                folder.resolve("main.xml"), "<root><BehaviorTree ID='main'>" + nodes + "</BehaviorTree></root>");

        assertThat(ScriptedRun.of(file, 2)).containsExactly(first, second);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            <Script code="n := (1 +"/>                                                  → The script ends too early
            <a _skipIf="n := 1"/>                                                       → `_skipIf` has no effect here
            <Inverter _successIf="n &amp; m > 1 + n + m"><a/></Inverter>                → only between bools
            <ScriptCondition code="level > LOW_LEVEL + 1"/>                             → Nothing here gives `LOW_LEVEL` a value
            <IfThenElse><c/></IfThenElse>                                               → wrong number of children
            <TryCatch catch_on_halt="true"><a/><b/></TryCatch>                          → `catch_on_halt` has no effect here
            <LoopInt queue="{q}" value="{n}"><a/></LoopInt>                             → which the loop does not empty
            <ReactiveSequence><a _onHalted="n := 1"/><b/></ReactiveSequence>            → halts a later branch as it starts
            <SubTree ID="elsewhere"/>                                                   → is in none of these files
            """)
    void whatIsLostIsReportedAndStaysAProblem(String nodes, String text) throws IOException {
        Import result = Import.of(List.of(write(nodes)), EMPTY);

        assertThat(result.report()).anyMatch(note -> note.toString().contains(text));
        assertThat(result.todoCount()).isEqualTo(1);
        assertThat(ProjectCheck.problems(result.applyTo(EMPTY)))
                .anyMatch(problem -> problem.toString().contains(text));
    }

    @Test
    void anActionBeforeARunningSiblingEndsAtOnceInThePreviewAndIsNotWarnedOf() throws IOException {
        Path file = Files.writeString(folder.resolve("main.xml"), """
                <root BTCPP_format="4">
                  <BehaviorTree ID="main"><ReactiveSequence><SubTree ID="aim"/><Fire/></ReactiveSequence></BehaviorTree>
                  <BehaviorTree ID="aim"><Turn/></BehaviorTree>
                </root>""");
        SourceProject project = Import.of(List.of(file), EMPTY).applyTo(EMPTY);

        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(project.file("main.nodes.json").orElseThrow().json().objects("nodes"))
                .extracting(node -> node.text("name") + " " + node.object("standIn"))
                .containsExactlyInAnyOrder("Turn {\"seconds\":0}", "Fire {}");
    }

    @Test
    void aReplacedNodeGoesBackAsItCameUntilItIsEdited() throws IOException {
        SourceProject project = Import.of(List.of(write("<Script code='n = 1; n += 2'/>")), EMPTY)
                .applyTo(EMPTY);
        SourceProject edited = Documents.change(
                project,
                "main.tree.json",
                json -> Pointer.parse("/root/children/0/args/value").set(json, Json.of(5)));

        assertThat(project.library().tree("main").orElseThrow().nodes())
                .extracting(TreeNode::type)
                .containsExactly("sequence", "set", "set");
        assertThat(Export.of(project, Export.Format.BTCPP).files().get("main.xml"))
                .contains("<Script code=\"n = 1; n += 2\"/>");
        assertThat(Export.of(edited, Export.Format.BTCPP).files().get("main.xml"))
                .contains("<Script code=\"n := 5.0\"/>", "<Script code=\"n := n + 2\"/>");
    }

    private Path write(String nodes) throws IOException {
        return Files.writeString(folder.resolve("main.xml"), """
                <root BTCPP_format="4">
                  <BehaviorTree ID="main">%s</BehaviorTree>
                  <TreeNodesModel><Condition ID="c"/></TreeNodesModel>
                </root>""".formatted(nodes));
    }
}
