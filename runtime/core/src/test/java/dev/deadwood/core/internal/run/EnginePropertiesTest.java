package dev.deadwood.core.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.RandomTrees;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class EnginePropertiesTest {
    private static final int TICKS = 60;

    /** One agent and its diary. */
    private static final class Life {
        final List<String> diary = new ArrayList<>();
        final Population<List<String>> population = new Population<>(5);
        final AgentState<List<String>> agent;

        Life(SourceProject project) {
            agent = (AgentState<List<String>>) population.add(3, diary, compile(project));
        }

        Life runUntil(int tick) {
            while (population.ticks() < tick) {
                population.tick(population.ticks() / 10.0);
            }
            return this;
        }
    }

    @Property(tries = 500, seed = "1")
    void eachStartHasExactlyOneFinishOrHalt(@ForAll long seed) {
        Life life = new Life(RandomTrees.project(seed)).runUntil(TICKS);

        life.population.remove(life.agent);

        assertBalanced(life.diary);
        assertThat(life.agent.runningNodes()).isEmpty();
    }

    @Property(tries = 300, seed = "2")
    void restoringASnapshotAndGoingOnEqualsAnUnbrokenRun(@ForAll long seed) {
        int cut = Math.floorMod(seed, TICKS);
        Life unbroken = new Life(RandomTrees.project(seed)).runUntil(cut);
        MemorySnapshot snapshot = unbroken.agent.snapshot();
        unbroken.diary.clear();
        List<String> diary = List.copyOf(unbroken.runUntil(TICKS).diary);
        requireThatMostRunsStartATask(diary);
        Json.Obj end = unbroken.agent.snapshot().toJson();

        Life loaded = new Life(RandomTrees.project(seed));
        loaded.agent.restore((Json.Obj) JsonReader.parse(snapshot.toJson().toString()));
        unbroken.agent.restore(snapshot);

        for (Life life : List.of(loaded, unbroken)) {
            life.diary.clear();
            life.population.setClock(cut, Math.max(0, cut - 1) / 10.0);
            assertThat(life.runUntil(TICKS).diary).isEqualTo(diary);
            assertThat(life.agent.snapshot().toJson()).isEqualTo(end);
        }
    }

    @Property(tries = 200, seed = "3")
    void reloadingTheSameTreeChangesNothing(@ForAll long seed) {
        Life reloaded = new Life(RandomTrees.project(seed)).runUntil(TICKS / 2);

        reloaded.population.reload(reloaded.agent.program(), compile(RandomTrees.project(seed)));

        assertThat(reloaded.runUntil(TICKS).diary).isEqualTo(new Life(RandomTrees.project(seed)).runUntil(TICKS).diary);
        requireThatMostRunsStartATask(reloaded.diary);
    }

    @Property(tries = 300, seed = "4")
    void reloadingAnotherTreeWithTheSameIdsKeepsStartsAndHaltsBalanced(@ForAll long first, @ForAll long second) {
        Life life = new Life(RandomTrees.project(first)).runUntil(TICKS / 2);

        life.population.reload(life.agent.program(), compile(RandomTrees.project(second)));
        life.runUntil(TICKS).population.remove(life.agent);

        assertBalanced(life.diary);
    }

    @Property(tries = 200, seed = "5")
    void loadingAndSavingIsByteIdentical(@ForAll long seed) {
        for (SourceFile file : RandomTrees.project(seed).files()) {
            byte[] saved = file.canonicalBytes();
            SourceFile loaded = SourceFile.read(file.path(), file.kind(), saved);

            assertThat(loaded.canonicalBytes()).isEqualTo(saved);
            assertThat(loaded.json().without("format")).isEqualTo(file.json());
        }
    }

    private static CompiledProgram<List<String>> compile(SourceProject project) {
        return project.compile("main", RandomTrees.bindings());
    }

    private static void assertBalanced(List<String> diary) {
        Set<String> running = new HashSet<>();
        for (String entry : diary) {
            String task = entry.substring(entry.indexOf(' ') + 1);
            boolean legal = switch (entry.substring(0, 3)) {
                case "sta" -> running.add(task);
                case "tic" -> running.contains(task);
                case "fin", "hal" -> running.remove(task);
                default -> true;
            };
            assertThat(legal).as("%s in %s", entry, diary).isTrue();
        }
        assertThat(running).isEmpty();
        requireThatMostRunsStartATask(diary);
    }

    /** Runs in which nothing happens would be balanced, and equal to each other. */
    private static void requireThatMostRunsStartATask(List<String> diary) {
        Statistics.collect(diary.stream().anyMatch(entry -> entry.startsWith("sta")));
        Statistics.coverage(runs -> runs.check(true).percentage(percent -> percent > 40));
    }

    @Property(tries = 300, seed = "6")
    void generatedCodeDoesWhatTheInterpreterDoes(@ForAll long seed) {
        Life plain = new Life(RandomTrees.project(seed)).runUntil(TICKS);
        Life switching = new Life(RandomTrees.project(seed)).runUntil(TICKS / 4);

        assertThat(switching.agent.program().hotTree().generateNow()).isTrue();
        switching.runUntil(TICKS / 2);
        // A watched agent is interpreted.
        for (int tick = TICKS / 2; tick < TICKS; tick++) {
            switching.agent.observe(tick % 3 == 0 ? new NodeObserver() {} : null);
            switching.runUntil(tick + 1);
        }

        assertThat(switching.diary).isEqualTo(plain.diary);
        requireThatMostRunsStartATask(plain.diary);
        assertThat(switching.agent.snapshot().toJson())
                .isEqualTo(plain.agent.snapshot().toJson());
    }
}
