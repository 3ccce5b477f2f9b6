package dev.deadwood.tools.exchange.btcpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.exchange.ScriptedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An export keeps to the library's rules and to the tree's meaning. In a tree here, {@code id:type} starts a node. */
class BtcppExportTest {
    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");
    private static final Pattern NODE = Pattern.compile("(\\w+):(\\w+)");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"patrol", "horde", "village", "keep", "wolf"})
    void everySampleKeepsToTheLibrarysRules(String sample) {
        Map<String, String> files =
                Export.of(Samples.load(sample), Export.Format.BTCPP).files();

        assertThat(files).isNotEmpty();
        assertThat(LibraryRules.brokenBy(files)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            <Sequence><Go far="{k}"/><Repeat num_cycles="{k}"><Go/></Repeat></Sequence> → two types for t/k
            <Script code="k := 1"/>                                                     → an integer is stored by k := 1
            <Go _failureIf="!done"/>                                                    → no starting value for done
            <Sleep/>                                                                    → no whole number in msec
            <Repeat num_cycles="-1"><Go/></Repeat>                                      → an endless loop within one tick
            <Parallel failure_count="2"><Go/></Parallel>                                → too few children for failure_count
            <Sequence><SubTree ID="s" name="x"/><SubTree ID="s" name="x"/></Sequence>   → two subtrees are named x
            <Go near="1"/>                                                              → unknown port near
            <Stop/>                                                                     → no model for Stop
            """)
    void theRulesFindWhatTheLibraryRefuses(String nodes, String broken) {
        String xml = """
                <root><BehaviorTree ID="t">%s</BehaviorTree>
                <TreeNodesModel><Action ID="Go"><input_port name="far" type="double"/></Action></TreeNodesModel></root>""";

        assertThat(LibraryRules.brokenBy(Map.of("t.xml", xml.formatted(nodes)))).containsExactly(broken);
    }

    /** The last column is a part of the spelling that was run in the library. */
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            {r:repeat, `children`: [{a:act}]}                                                      → <KeepRunningUntilFailure>
            {r:retry, `children`: [{i:invert, `children`: [{a:act}]}]}                             → <KeepRunningUntilFailure>
            {r:repeat, `args`: {`times`: `=n + 1`}, `children`: [{a:act}]}                         → _rounds := n + 1
            {r:repeat, `args`: {`times`: 3, `roundsPerTick`: 3}, `children`: [{a:act}]}            → <Repeat num_cycles="3">
            {r:parallel, `args`: {`failures`: 5}, `children`: [{a:act}, {b:act}]}                  → failure_count="2"
            {r:timeout, `args`: {`seconds`: 0}, `children`: [{a:act}]}                             → <AlwaysFailure/>
            {r:sequence, `children`: [{w:wait, `args`: {`seconds`: `=n / 8`}}, {a:act}]}           → <Sleep msec="{_msec}"/>
            {r:set, `args`: {`key`: `n`, `value`: 1}}                                              → n := 1.0
            {r:act, `when`: `n < 3 == on`}                                                         → (n &lt; 3) == on
            {r:check, `args`: {`condition`: `=n / 1e9 != 0`}}                                      → &lt; 0 || n /
            {r:subtree, `args`: {`tree`: `part`, `on`: true}}                                      → _on := true
            {r:subtree, `args`: {`tree`: `part`, `code`: `007`}}                                   → _code := '007'
            {r:subtree, `args`: {`tree`: `part`, `n`: 2}}                                          → n="2.0"
            {r:sequence, `children`: [{a:subtree, `label`: `Eat`, `args`: {`tree`: `part`}}, {b:subtree, `label`: `Eat`, `args`: {`tree`: `part`}}]} → name="Eat2"
            """)
    void aTreeKeepsToTheRulesAndRunsAlikeWhenImportedAgain(String root, String spelling) throws IOException {
        SourceProject project = project(root);
        Map<String, String> files = Export.of(project, Export.Format.BTCPP).files();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        SourceProject again =
                Import.of(List.of(folder.resolve("main.xml")), EMPTY).applyTo(EMPTY);

        assertThat(LibraryRules.brokenBy(files)).isEmpty();
        assertThat(files.get("main.xml")).contains(spelling);
        assertThat(ScriptedRun.of(again, "main", 5)).isEqualTo(ScriptedRun.of(project, "main", 5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            {r:check, `args`: {`condition`: `='x' + n == 'x2'`}}                     → <check condition_expression="'x' + n == 'x2'"/>
            {r:check, `args`: {`condition`: `=n % 2 == 0`}}                          → <check condition_expression="n % 2 == 0"/>
            {r:wait, `args`: {`seconds`: `=uniform(1, 2)`}}                          → <wait seconds_expression="uniform(1, 2)"/>
            {r:parallel, `args`: {`reactive`: true}, `children`: [{a:act}, {b:act}]} → <Control ID="parallel">
            {r:repeat, `args`: {`roundsPerTick`: 3}, `children`: [{a:act}]}          → <repeat roundsPerTick="3">
            {r:resumingSequence, `children`: [{a:act}, {b:act}]}                     → <Control ID="resumingSequence">
            """)
    void whatItCannotSayIsANodeToRegister(String root, String spelling) {
        Export export = Export.of(project(root), Export.Format.BTCPP);

        assertThat(LibraryRules.brokenBy(export.files())).isEmpty();
        assertThat(export.files().get("main.xml")).contains(spelling);
        assertThat(export.notes()).anyMatch(note -> note.toString().contains("for the game to implement"));
    }

    @Test
    void namesThatClashOrAreForbiddenAreChangedAndReported() {
        String tree = "{`root`: {`id`: `a`, `type`: `bite`}}";
        Export export = Export.of(
                Samples.inline(
                        "g.nodes.json",
                                "{`nodes`: [{`name`: `bite`, `kind`: `action`}, {`name`: `Delay`, `kind`: `action`}]}",
                        "bite.tree.json", tree,
                        "go home.tree.json", tree,
                        "root.tree.json", tree,
                        "Sleep.tree.json", tree),
                Export.Format.BTCPP);

        assertThat(LibraryRules.brokenBy(export.files())).isEmpty();
        assertThat(export.notes())
                .extracting(note -> note.message().toString())
                .containsExactlyInAnyOrder(
                        "`Delay` is written as `DelayNode`.",
                        "`bite` is written as `biteTree`.",
                        "`go home` is written as `go_home`.",
                        "`root` is written as `rootTree`.",
                        "`Sleep` is written as `SleepTree`.");
    }

    private static SourceProject project(String root) {
        return Samples.inline(
                "g.nodes.json",
                "{`nodes`: [{`name`: `act`, `kind`: `task`, `args`: [{`name`: `script`, `type`: `text`, `default`: `S`}]}]}",
                "part.tree.json",
                """
                {`blackboard`: {`on`: {`type`: `bool`, `parameter`: true}, `code`: {`type`: `text`, `parameter`: true},
                  `n`: {`type`: `number`, `parameter`: true}, `done`: {`type`: `bool`}},
                 `root`: {`id`: `a`, `type`: `succeed`, `when`: `!on && !done && code != '007' && n < 1`}}""",
                "main.tree.json",
                "{`blackboard`: {`n`: {`type`: `number`, `default`: 2}, `on`: {`type`: `bool`, `default`: true}}, `root`: "
                        + NODE.matcher(root).replaceAll("`id`: `$1`, `type`: `$2`") + "}");
    }
}
