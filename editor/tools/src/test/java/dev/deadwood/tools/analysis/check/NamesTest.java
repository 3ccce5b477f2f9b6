package dev.deadwood.tools.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.names.KnownNames;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Literal names that match nothing, and errors that only follow from another. */
class NamesTest {
    private static final List<String> FILES = List.of(
            "deadwood.json", "{}",
            "orc.creature.json",
                    "{`tags`: [`monster`], `brain`: `brain`, `reactions`: {`hurt`: `hurt`}, `modifiers`: {`rage`: {`attribute`: `maxHealth`}}}",
            "sword.item.json", "{`tags`: [`sharp`]}",
            "brain.tree.json", "{`root`: {`id`: `r`, `type`: `damage`, `label`: `Sting`, `args`: {`cause`: `poison`}}}",
            "hurt.tree.json", "{`root`: {`id`: `r`, `type`: `succeed`}}",
            "seek.tree.json",
                    "{`blackboard`: {`prey`: {`type`: `text`, `parameter`: true}, `it`: {`type`: `entity`}}, `root`: {`id`: `r`, `type`: `findNearest`, `args`: {`into`: `it`, `tag`: `=prey`}}}",
            "w.world.json",
                    "{`creatures`: [{`creature`: `orc`, `at`: [3, 3], `label`: `boss`}], `places`: [{`tag`: `home`, `at`: [1, 1]}]}");

    private static SourceProject with(String path, String content) {
        return Samples.inline(
                Stream.concat(FILES.stream(), Stream.of(path, content)).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        `type`: `findNearest`, `args`: {`into`: `it`, `tag`: `%s`}                  | monster | monstr
        `type`: `subtree`, `args`: {`tree`: `seek`, `prey`: `%s`}                   | monster | monstr
        `type`: `findPlace`, `args`: {`into`: `at`, `tag`: `%s`}                    | home    | hom
        `type`: `removeModifier`, `args`: {`attribute`: `maxHealth`, `name`: `%s`}  | rage    | raeg
        `type`: `equip`, `args`: {`item`: `=chance(0.5) ? 'sword' : '%s'`}          | sword   | swrd
        `type`: `succeed`, `when`: `hasTag(it, '%s')`                               | monster | monstr
        `type`: `succeed`, `when`: `itemHasTag(it.mainHand, '%s')`                  | sharp   | shrap
        `type`: `succeed`, `when`: `'%s' != it.creature`                            | orc     | ork
        `type`: `succeed`, `when`: `contains(['%s'], it.mainHand)`                  | sword   | swrd
        `type`: `succeed`, `when`: `it.label == '%s'`                               | boss    | bos
        `type`: `succeed`, `when`: `cause == '%s'`                                  | poison  | poisen
        `type`: `switch`, `args`: {`value`: `=cause`}, `children`: [{`id`: `c`, `type`: `case`, `args`: {`is`: `%s`}, `children`: [{`id`: `s`, `type`: `succeed`}]}] | fire | fier
        """)
    void inATreeOneIsAWarning(String node, String right, String wrong) {
        String tree =
                "{`blackboard`: {`it`: {`type`: `entity`, `parameter`: true}, `at`: {`type`: `point`}, `cause`: {`type`: `text`, `parameter`: true}}, `root`: {`id`: `r`, "
                        + node + "}}";
        assertThat(ProjectCheck.problems(with("hurt.tree.json", tree.formatted(right))))
                .isEmpty();
        assertThat(ProjectCheck.problems(with("hurt.tree.json", tree.formatted(wrong))))
                .singleElement()
                .asString()
                .startsWith("hurt.tree.json")
                .contains("warning", "`" + wrong + "`", "Did you mean `" + right + "`?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        events('hurt', 'boss', '%s') > 0      | fire    | fier
        events('death', '', '%s') > 0         | poison  | poisen
        events('hit', '%s', '') > 0           | boss    | bos
        events('item', '', '%s') > 0          | sword   | swrd
        events('send', '', '%s') > 0          | hurt    | hrut
        hasTag(boss, '%s')                    | monster | monstr
        count('%s') > 1                       | orc     | ork
        modifier(boss, 'maxHealth', '%s') > 0 | rage    | raeg
        isRunning(boss, '%s')                 | Sting   | Stng
        boss.mainHand == '%s'                 | sword   | swrd
        """)
    void inAScenarioOneIsAnError(String condition, String right, String wrong) {
        String scenario = "{`world`: `w`, `expect`: [{`must`: `never`, `that`: `" + condition + "`}]}";
        assertThat(ProjectCheck.problems(with("s.scenario.json", scenario.formatted(right))))
                .isEmpty();
        assertThat(ProjectCheck.problems(with("s.scenario.json", scenario.formatted(wrong))))
                .singleElement()
                .asString()
                .contains("error", "`" + wrong + "`", "Did you mean `" + right + "`?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"`who`: `#7`", "`who`: `boss`, `by`: `#7`"})
    void anInputAimedAtNobodyFailsItsScenario(String aim) {
        SourceProject project = with(
                "s.scenario.json",
                "{`world`: `w`, `inputs`: [{`do`: `damage`, " + aim
                        + "}], `expect`: [{`must`: `eventually`, `that`: `boss.alive`}]}");
        assertThat(ScenarioRun.of(project.file("s.scenario.json").orElseThrow(), project, done -> true)
                        .orElseThrow()
                        .failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure.describe().toString()).contains("#7", "aimed at nobody"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        brain | {`id`: `b`, `type`: `heal`, `args`: {`who`: `=it`}}                                    | 1
        hurt  | {`id`: `b`, `type`: `heal`, `args`: {`who`: `=it`}}                                    | 0
        brain | {`id`: `w`, `type`: `waitUntil`, `args`: {`condition`: `=it != none`}}, {`id`: `b`, `type`: `heal`, `args`: {`who`: `=it`}} | 0
        brain | {`id`: `s`, `type`: `selector`, `children`: [{`id`: `b`, `type`: `succeed`, `when`: `it.alive`}]} | 1
        """)
    void readingASpawnedCreatureInTheSameTickIsAWarning(String tree, String later, int warnings) {
        SourceProject project = with(
                tree + ".tree.json",
                "{`blackboard`: {`it`: {`type`: `entity`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [{`id`: `a`, `type`: `spawn`, `args`: {`creature`: `orc`, `into`: `it`}}, "
                        + later + "]}}");
        assertThat(ProjectCheck.problems(project))
                .hasSize(warnings)
                .allMatch(problem -> problem.toString().contains("node `b`: `it` is still none here"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {`id`: `d`, `type`: `atOnce`, `children`: [%s]} | 1
        {`id`: `d`, `type`: `later`, `children`: [%s]}  | 0
        {`id`: `d`, `type`: `repeat`, `children`: [%s]} | 1
        {`id`: `d`, `type`: `pick`, `args`: {`found`: `it`}}, %s | 0
        """)
    void whetherASpawnedCreatureIsReadTooEarlyFollowsFromTheDeclarations(String later, int warnings) {
        SourceProject project = Samples.inline(
                "orc.creature.json",
                "{`brain`: `brain`}",
                "game.nodes.json",
                "{`nodes`: [{`name`: `atOnce`, `kind`: `decorator`}, {`name`: `later`, `kind`: `decorator`, `takesTime`: true}, {`name`: `pick`, `kind`: `action`, `args`: [{`name`: `found`, `type`: `entity`, `output`: true}]}]}",
                "brain.tree.json",
                "{`blackboard`: {`it`: {`type`: `entity`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [{`id`: `a`, `type`: `spawn`, `args`: {`creature`: `orc`, `into`: `it`}}, "
                        + later.formatted("{`id`: `b`, `type`: `heal`, `args`: {`who`: `=it`}}") + "]}}");
        assertThat(ProjectCheck.problems(project))
                .hasSize(warnings)
                .allMatch(problem -> problem.toString().contains("node `b`: `it` is still none here"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"village", "horde", "patrol"})
    void aMissingCommaInAnyFileIsOneError(String sample) {
        SourceProject project = Samples.load(sample);
        Map<FileFormat, List<SourceFile>> byKind =
                project.files().stream().collect(Collectors.groupingBy(SourceFile::kind));
        /* The largest files of a kind declare the most. */
        byKind.values().stream()
                .flatMap(files -> files.stream()
                        .sorted(Comparator.comparing(file -> -file.canonicalBytes().length))
                        .limit(200))
                .forEach(file -> {
                    byte[] broken = new String(file.canonicalBytes(), StandardCharsets.UTF_8)
                            .replaceFirst("1,?", "1 x")
                            .getBytes(StandardCharsets.UTF_8);
                    assertThat(ProjectCheck.problems(project.with(SourceFile.read(file.path(), file.kind(), broken))))
                            .singleElement()
                            .asString()
                            .startsWith(file.path())
                            .contains("not valid JSON");
                });
    }

    @Test
    void aBrokenScenarioDoesNotHideAMistakeInATree() {
        SourceProject project = with("t.tree.json", "{`root`: {`id`: `r`, `type`: `succeed`, `when`: `hard`}}")
                .with(SourceFile.read(
                        "s.scenario.json", ScenarioSchema.KIND, "{hard".getBytes(StandardCharsets.UTF_8)));
        assertThat(ProjectCheck.problems(project))
                .extracting(problem -> problem.place().file())
                .containsExactlyInAnyOrder("s.scenario.json", "t.tree.json");
    }

    @Test
    void aJoinedNameVouchesOnlyForNamesWithItsParts() {
        KnownNames names = KnownNames.of(
                with("t.tree.json", "{`root`: {`id`: `r`, `type`: `damage`, `args`: {`cause`: `='spike' + 1`}}}"));
        assertThat(names.has("spike1", List.of(NameKind.CAUSE))).isTrue();
        assertThat(names.has("fier", List.of(NameKind.CAUSE))).isFalse();
    }

    @Test
    void anUnrelatedMistakeIsStillReportedBesideIt() {
        SourceProject project = with("orc.creature.json", "{`attributes`: {`speed`: 1} `brain`: `brain`}")
                .with(SourceFile.read(
                        "t.tree.json",
                        FileFormat.TREE,
                        "{\"root\": {\"id\": \"r\", \"type\": \"succeed\", \"when\": \"self.speed > 1\", \"while\": \"self.mana > 1\"}}"
                                .getBytes(StandardCharsets.UTF_8)));
        assertThat(ProjectCheck.problems(project))
                .satisfiesExactly(
                        problem -> assertThat(problem).asString().startsWith("orc.creature.json"),
                        problem -> assertThat(problem).asString().contains("`mana`"));
        assertThatThrownBy(() -> project.compile("t", new GameLinker<>()))
                .hasMessageContaining("orc.creature.json")
                .hasMessageNotContaining("`speed` is");
    }
}
