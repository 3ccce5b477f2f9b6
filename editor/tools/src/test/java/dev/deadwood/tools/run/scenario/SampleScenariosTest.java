package dev.deadwood.tools.run.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the scenarios of the samples. */
class SampleScenariosTest {
    private static final SourceProject VILLAGE = Samples.load("village");
    private static final Map<String, List<ScenarioResult>> VERDICTS = new HashMap<>();

    private static List<ScenarioResult> results(String sample) {
        SourceProject project = Samples.load(sample);
        return VERDICTS.computeIfAbsent(
                sample,
                same -> project.files(ScenarioSchema.KIND).parallelStream()
                        .map(file -> ScenarioRun.of(file, project, sample.equals("village"), done -> true)
                                .orElseThrow())
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> eachPasses() {
        return Stream.of("patrol", "horde", "village", "keep")
                .flatMap(sample -> results(sample).stream()
                        .map(result -> DynamicTest.dynamicTest(
                                sample + ": " + result.name(),
                                () -> assertThat(result.failures())
                                        .map(failure -> result.name() + ": " + failure.describe())
                                        .isEmpty())));
    }

    @Test
    void theManualListsScenariosForEveryRuleOfTheZombie() throws IOException {
        List<String> page =
                Files.readAllLines(Path.of(System.getProperty("deadwood.root"), "docs/designers/zombie.md"));
        Pattern link = Pattern.compile("([^/]+)\\.scenario\\.json\\)");
        for (int rule = 1; rule <= 27; rule++) {
            String row = "| Z" + rule + " |";
            assertThat(page.stream()
                            .filter(line -> line.startsWith(row))
                            .flatMap(line -> link.matcher(line).results())
                            .map(match -> match.group(1)))
                    .as(row)
                    .isNotEmpty()
                    .isSubsetOf(results("village").stream()
                            .map(ScenarioResult::name)
                            .toList());
        }
    }

    @Test
    void everyNodeOfTheVillageIsCovered() {
        Coverage coverage = Coverage.of(results("village"));
        assertThat(VILLAGE.files(FileFormat.TREE))
                .hasSizeGreaterThan(30)
                .isNotEmpty()
                .allSatisfy(tree ->
                        assertThat(coverage.of(tree).missed()).as(tree.path()).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
creatures/zombie.creature.json → "followRange":35 → "followRange":34 → zombie-has-its-attributes
trees/zombie/actions/breakDoor.tree.json → "seconds":12 → "seconds":11 → zombie-breaks-a-door-on-hard
trees/zombie/reactions/callReinforcement.tree.json → randomInt(7, 40) → randomInt(6, 40) → hurt-zombie-calls-a-reinforcement
trees/zombie/body/drown.tree.json → 30 * 20 → 29 * 20 → zombie-turns-into-a-drowned
trees/zombie/spawning/naturalSpawn.tree.json → "probability":0.05 → "probability":0.06 → some-zombies-are-babies
deadwood.json → 1440000 → 1400000 → hard-raises-difficulty-and-damage
""")
    void aChangedNumberFailsItsScenario(String path, String from, String to, String scenario) {
        assertThat(VILLAGE.file(path).orElseThrow().json().toString()).contains(from);
        SourceProject changed = Documents.change(VILLAGE, path, json ->
                (Json.Obj) JsonReader.parse(json.toString().replace(from, to)));
        assertThat(ScenarioRun.of(changed.find(ScenarioSchema.KIND, scenario).orElseThrow(), changed, done -> true)
                        .orElseThrow()
                        .failures())
                .isNotEmpty()
                .allMatch(failure -> failure.place().file().contains(scenario));
    }
}
