package dev.deadwood.tools.run.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.world.plan.TickRate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples' main durations and odds hold at other tick rates than their own. */
class SampleRatesTest {
    private static final SourceProject VILLAGE = Samples.load("village");
    private static final SourceProject HORDE = Samples.load("horde");

    private static void assertPasses(SourceFile scenario, SourceProject project, int rate) {
        ScenarioResult result = ScenarioRun.of(scenario, new TickRate(rate).applyTo(project), done -> true)
                .orElseThrow();
        assertThat(result.failures())
                .map(failure -> result.name() + ": " + failure.describe())
                .isEmpty();
    }

    private static SourceFile scenario(String json) {
        return Samples.inline("s.scenario.json", json).files().get(0);
    }

    /** {@link SampleScenariosTest} runs them at 20. */
    private static Stream<DynamicTest> atTenAndSixty(SourceProject project, String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(10, 60)
                        .map(rate -> DynamicTest.dynamicTest(
                                name + " at " + rate,
                                () -> assertPasses(
                                        project.find(ScenarioSchema.KIND, name).orElseThrow(), project, rate))));
    }

    @TestFactory
    Stream<DynamicTest> theZombiesTimesAndOddsHold() {
        return atTenAndSixty(
                VILLAGE,
                "zombie-turns-into-a-drowned",
                "zombie-saves-and-loads-its-data",
                "zombie-burns-in-sunlight",
                "zombie-hits-once-a-second",
                "zombie-breaks-a-door-on-hard",
                "zombie-searches-now-and-then");
    }

    @TestFactory
    Stream<DynamicTest> aWispLastsAsLong() {
        return atTenAndSixty(HORDE, "wisp-lasts-eight-seconds");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 20, 60})
    void aGuardHitsAsOftenAsItsPauseSays(int rate) {
        SourceFile scenario = scenario("""
                {`seconds`: 16, `setup`: {`creatures`: [
                  {`creature`: `guard`, `label`: `g`, `at`: [5, 5], `modifiers`: {`m`: {`attribute`: `maxHealth`, `amount`: 999}}},
                  {`creature`: `grunt`, `at`: [6, 5], `modifiers`: {`m`: {`attribute`: `maxHealth`, `amount`: 999}}}]},
                 `expect`: [{`must`: `finally`, `that`: `events('hit', 'g', '') == 20 && abs(lastEvent('hit', 'g', '') - 19 * 0.8) < 0.001`}]}""");

        assertPasses(scenario, HORDE, rate);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 20, 60})
    void theProtectionAfterAHitLastsHalfASecondToTheTick(int rate) {
        SourceFile scenario = scenario("""
                {`seconds`: 2, `setup`: {`creatures`: [{`creature`: `villager`, `label`: `v`, `at`: [5, 5]}]},
                 `inputs`: [{`at`: 1, `do`: `damage`, `who`: `v`}, {`at`: %s, `do`: `damage`, `who`: `v`}, {`at`: 1.5, `do`: `damage`, `who`: `v`}],
                 `expect`: [{`must`: `always`, `after`: 1, `that`: `v.health == (time() < 1.5 ? 19 : 18)`}]}""".formatted(1.5 - 1.0 / rate));

        assertPasses(scenario, VILLAGE, rate);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 20, 60})
    void aFireOfEightSecondsDoesEightDamage(int rate) {
        SourceFile scenario = scenario("""
                {`seconds`: 10, `setup`: {`hour`: 0, `creatures`: [{`creature`: `zombie`, `label`: `z`, `at`: [5, 5]}]},
                 `inputs`: [{`at`: 1, `do`: `ignite`, `who`: `z`, `amount`: 8}],
                 `expect`: [{`must`: `always`, `after`: 1, `that`: `z.burning == (time() < 9)`}, {`must`: `finally`, `that`: `z.health == 12`}]}""");

        assertPasses(scenario, VILLAGE, rate);
    }
}
