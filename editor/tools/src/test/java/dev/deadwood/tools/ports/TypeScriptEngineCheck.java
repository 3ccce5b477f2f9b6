package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports what the TypeScript engine's own tests, its benchmark, its examples and the Phaser sample need, and runs them. */
class TypeScriptEngineCheck {
    @TempDir
    Path folder;

    @Test
    void itsOwnTestsPass() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String name : List.of("guard", "edited", "courier", "scout", "siege")) {
            export(ProjectCheck.load(Engines.TYPESCRIPT.resolve("test/projects").resolve(name)), folder.resolve(name));
            sources.addAll(List.of(name + "/typescript/game-nodes.ts", name + "/typescript/game-trees.ts"));
        }
        Engines.compileTypeScript(folder, sources).succeeded();

        for (String tests : List.of("engine", "tasks", "population", "life", "fights", "debug")) {
            assertThat(Engines.runTypeScript(folder, "test/" + tests + ".js")).containsPattern("pass [1-9]");
        }
    }

    @Test
    void theBenchmarksGamesEndInTheSameStateAndGeneratedCodeAllocatesNothing() throws IOException {
        export(
                ProjectCheck.load(Engines.ROOT.resolve("runtime/bench/src/main/resources/monster")),
                Engines.TYPESCRIPT.resolve("bench/generated"));
        Programs.run(Engines.TYPESCRIPT, Engines.TSC, "-p", "bench").succeeded();

        assertThat(Engines.runTypeScript(folder, "bench/same-state.js").lines())
                .containsExactly("by-hand", "generated", "generated-typed", "interpreter", "mistreevous");
        Engines.runTypeScript(folder, "bench/no-allocation.js", "generated");
        Engines.runTypeScript(folder, "bench/no-allocation.js", "generated-typed");
    }

    @Test
    void theExampleWatchesAWolfAndReloadsItsTree() throws IOException {
        Path wolf = Engines.ROOT.resolve("samples/wolf");
        export(Samples.load("wolf"), folder.resolve("before"));
        export(
                Samples.inline(
                        "game.nodes.json",
                        Files.readString(wolf.resolve("game.nodes.json")),
                        "wolf.tree.json",
                        "{`root`: {`id`: `nap`, `type`: `wait`, `args`: {`seconds`: 3}}}"),
                folder.resolve("after"));

        assertThat(Engines.runTypeScript(folder, "examples/wolf.js", "before/bundle.json", "after/bundle.json"))
                .containsSubsequence("howl 5\nbite\n", "drop the food\neat was halted\n", "nap: ", "3 s");
    }

    @Test
    void thePhaserGameIsPlayedSavedAndLoadedInChromium() throws IOException {
        Path game = Engines.ROOT.resolve("samples/phaser-game");
        export(Samples.load("village"), game.resolve("dist/village"));

        assertThat(Programs.run(game, "npm", "test").succeeded()).containsPattern("pass [1-9]");
    }

    @Test
    void theExamplesOfAGamesOwnWorldRun() throws IOException {
        export(ProjectCheck.load(Engines.TYPESCRIPT.resolve("examples/hunt")), folder);

        assertThat(Engines.runTypeScript(folder, "examples/hunt.js", Bundle.FILE))
                .isEqualTo("""
                it went east, up, and the deer has 7
                hunter hit 7 at 2.4 m
                This is not a saved game, or it is cut off or damaged. Choose another file.
                """);
    }

    @Test
    void theExampleOfDebuggingKeepsARecordingThatTheEditorOpens() throws IOException {
        export(Samples.load("patrol"), folder);
        Engines.runTypeScript(folder, "examples/debugged.js");

        GameDebugger recording =
                GameDebugger.open(folder.resolve("bug.dwrec"), Double.POSITIVE_INFINITY, Debugger.BUDGET);
        assertThat(recording.status().remark()).isEmpty();
        assertThat(recording.debugFrame().time().seconds()).isBetween(25.0, 30.0);
        assertThat(recording.debugFrame().timeline().head()).isEqualTo(1200);
    }

    @Test
    void theExampleOfSensesAndProjectilesRuns() throws IOException {
        export(ProjectCheck.load(Engines.TYPESCRIPT.resolve("examples/ambush")), folder);

        assertThat(Engines.runTypeScript(folder, "examples/ambush.js", Bundle.FILE))
                .isEqualTo("""
                        sentry noticed 1 by hearing
                        dart stopped at x = 5.0
                        dart stopped at x = 3.7
                        the thief moves at 0.5 of its speed
                        """);
    }

    static void export(SourceProject project, Path to) throws IOException {
        assertThat(project.problems()).isEmpty();
        for (Map.Entry<String, String> file :
                Bundle.export(project, List.of(TargetLanguage.TYPESCRIPT)).entrySet()) {
            Path path = to.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }
}
