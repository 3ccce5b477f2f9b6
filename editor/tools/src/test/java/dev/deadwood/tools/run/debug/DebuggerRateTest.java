package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.scenario.Scenario;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.TickRate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The debugger follows the project's tick rate. */
class DebuggerRateTest {
    private static final String WORLD = "horde.world.json";
    private static final SourceProject HORDE = Samples.load("horde");

    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    private DebugFrame play(double seconds) {
        debugger.play(debugger.debugFrame().tickRate().ticks(seconds), () -> true);
        return debugger.debugFrame();
    }

    @Test
    void anEditOfTheRateStartsTheRunAgainAndKeepsTheTimesOfInputs() {
        debugger.show(HORDE, WORLD, 0);
        play(1.5);
        debugger.input(Input.of("kill", 4));
        play(1);

        debugger.show(new TickRate(60).applyTo(HORDE), WORLD, 0);

        assertThat(debugger.debugFrame().ticks()).isZero();
        assertThat(debugger.debugFrame().timeline().inputs()).containsExactly(90);
        assertThat(play(1.4).scene().body(4).orElseThrow().alive()).isTrue();
        assertThat(play(0.1).scene().body(4).orElseThrow().alive()).isFalse();
        assertThat(debugger.debugFrame().timeline().divergence()).isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60})
    void aRunIsRewoundAndSavedAtAnyRate(int rate) {
        SourceProject project = new TickRate(rate).applyTo(HORDE);
        debugger.show(project, WORLD, 0);
        play(3);
        debugger.step(1);
        debugger.input(Input.of("kill", 4));
        int tick = play(2).ticks();
        String live = debugger.hash();
        play(3);

        debugger.seek(tick);

        assertThat(debugger.hash()).isEqualTo(live);
        SourceFile saved = SourceFile.read(
                "mine.scenario.json",
                ScenarioSchema.KIND,
                SourceFile.of("mine.scenario.json", ScenarioSchema.KIND, debugger.asScenario())
                        .canonicalBytes());
        debugger.show(project.with(saved), saved.path(), 0);
        debugger.seek(tick);
        assertThat(debugger.hash()).isEqualTo(live);
    }

    @Test
    void aSavedEditOfTheSettingsIsReplayedAtTodaysRate() {
        debugger.show(HORDE, WORLD, 0);
        play(1);
        SourceProject edited = Documents.change(
                HORDE, "deadwood.json", json -> Pointer.of("constants", "spare").set(json, Json.of(3)));
        debugger.show(edited, WORLD, 0);
        play(1);
        SourceFile saved = SourceFile.of("mine.scenario.json", ScenarioSchema.KIND, debugger.asScenario());
        Problems problems = new Problems();

        Scenario scenario = Scenario.read(saved, new TickRate(60).applyTo(edited), problems);

        assertThat(problems.list()).isEmpty();
        assertThat(scenario.history().after()).hasSize(1);
        assertThat(scenario.history().first().project().tickRate()).isEqualTo(60);
    }

    @Test
    void aFrameOfTwoTicksIsDrawnFromTheTickBeforeItsLast() {
        debugger.show(new TickRate(60).applyTo(HORDE), WORLD, 0);
        play(3);
        debugger.play(2, () -> true);
        DebugFrame shown = debugger.debugFrame();

        debugger.step(-1);

        assertThat(shown.earlier().values())
                .containsExactlyInAnyOrderElementsOf(debugger.debugFrame().bodies());
    }
}
