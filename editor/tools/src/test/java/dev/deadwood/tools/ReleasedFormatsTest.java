package dev.deadwood.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that released versions wrote. They are never edited: every later version must open them whole. */
class ReleasedFormatsTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

    @ParameterizedTest
    @ValueSource(strings = {"horde", "patrol"})
    void aProjectHasNoProblemsSavesAsItWasAndPassesItsScenarios(String name) {
        SourceProject project = ProjectCheck.load(FORMAT_1.resolve(name));
        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(project.files())
                .allSatisfy(file -> assertThat(file.canonicalBytes())
                        .isEqualTo(file.source().bytes()));
        assertThat(project.files(ScenarioSchema.KIND))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(ScenarioRun.of(file, project, done -> true)
                                .orElseThrow()
                                .failures())
                        .isEmpty());
    }

    @Test
    void aSnapshotRunsOnFromWhereItWasTaken() throws IOException {
        Population<Object> population = new Population<>(1);
        Agent<Object> agent = population.add(
                0, "", SourceProject.load(FORMAT_1.resolve("saves")).compile("sentry", new GameLinker<>()));
        agent.restore(read("snapshot.json"));
        assertThat(agent.snapshot().toJson()).isEqualTo(read("snapshot.json"));
        population.setClock(40, 39 / 20.0);
        for (int tick = 40; tick < 100; tick++) {
            population.tick(tick / 20.0);
        }
        assertThat(agent.get("trail")).isEqualTo(List.of(new Point(2, 1.5), new Point(3, 3), new Point(4, 4.5)));
    }

    @Test
    void aSavedGameLoadsWholeAndRunsOn() throws IOException {
        LifeSimulation life = new LifeSimulation(new OpenField(0.05), 1, 1);
        SourceProject.load(FORMAT_1.resolve("horde")).loadInto(life, new GameLinker<>());
        life.loadSave(LifeSimulation.openSave("life", Files.readAllBytes(FORMAT_1.resolve("saves/life.save"))));

        Json.Obj again = (Json.Obj) JsonReader.parse(new String(life.save(Json.Obj.EMPTY), StandardCharsets.UTF_8));
        // Stats are computed again whenever the compiler has changed.
        assertThat(again.without("stats"))
                .isEqualTo(withBirthplaces(read("life.save")).without("stats"));
        assertThat(life.beings()).anyMatch(being -> !being.isAlive());
        for (int tick = life.ticks(); tick < 400; tick++) {
            life.tick(tick / 20.0);
        }
        assertThat(life.find(1)).isNull();
    }

    @Test
    void savedDataLoads() throws IOException {
        LifeSimulation life = new LifeSimulation(new OpenField(0.05), 1, 1);
        SourceProject.load(FORMAT_1.resolve("saves")).loadInto(life, new GameLinker<>());
        SimulatedBeing breakpointWatcher = life.births.spawn("sentry", new Point(1, 1), "", born -> {});
        life.condition.load(breakpointWatcher, read("saved-data.json"));
        assertThat(List.of(breakpointWatcher.get("angry"), breakpointWatcher.get("age")))
                .containsExactly(true, 12.0);
    }

    private static Json.Obj read(String name) throws IOException {
        return (Json.Obj)
                JsonReader.parse(Files.readString(FORMAT_1.resolve("saves").resolve(name)));
    }

    /** A creature that was saved without a birthplace takes the place where it stands. */
    private static Json.Obj withBirthplaces(Json.Obj save) {
        List<Json.Obj> all = save.object("births").objects("all").stream()
                .map(each -> each.with("birthplace", each.get("at")))
                .toList();
        return save.with("births", save.object("births").with("all", Json.of(all)));
    }
}
