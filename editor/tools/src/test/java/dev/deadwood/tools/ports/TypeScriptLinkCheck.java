package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.debug.Breakpoint;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.link.LinkedVillage;
import dev.deadwood.tools.run.link.TestEditor;
import dev.deadwood.tools.run.record.AgentSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor debugs TypeScript games that run in other processes. */
class TypeScriptLinkCheck {
    private static final String TREE = "guard.tree.json";

    @TempDir
    Path folder;

    @Test
    void thePhaserGameIsDebuggedInChromium() throws IOException {
        Path game = Engines.ROOT.resolve("samples/phaser-game");
        TypeScriptEngineCheck.export(Samples.load("village"), game.resolve("dist/village"));
        Programs.run(game, "npm", "run", "build-tests").succeeded();

        LinkedVillage.debug(node(game, game.resolve("dist/linked.js")));
    }

    @Test
    void aCrowdOnGeneratedCodeIsDebuggedInNodeAndItsRecordingOutlivesIt() throws IOException {
        SourceProject guard = ProjectCheck.load(Engines.TYPESCRIPT.resolve("test/projects/guard"));
        TypeScriptEngineCheck.export(guard, folder.resolve("guard"));
        Engines.compileTypeScript(folder, List.of("guard/typescript/game-trees.ts"))
                .succeeded();
        ProcessBuilder command = node(folder, Engines.TYPESCRIPT.resolve("dist/test/linked-guards.js"));

        try (TestEditor editor = new TestEditor()) {
            command.environment().put("DEADWOOD_EDITOR", editor.address().url());
            Process process = command.start();
            try {
                GameDebugger game = editor.awaitGame();
                editor.await("all are listed", () -> game.debugFrame().agents().count() == 300);
                AgentSummary last = game.debugFrame().agents().all().get(299);
                assertThat(last.label()).isEqualTo("guard 299");
                assertThat(last.at()).isEqualTo(new Point(299, 1, 0));

                stopAtAForcedNode(editor, game, last.id());
                addAGuardThatFails(editor, game, guard);
                int lastTick = game.debugFrame().ticks();
                editor.await(
                        "the recording has that tick",
                        () -> recording().debugFrame().ticks() == lastTick);
                process.destroyForcibly();
                editor.await("the game has gone", () -> !game.status().isLinked());
                assertThat(editor.troubles).isEmpty();
            } finally {
                process.destroyForcibly().onExit().join();
            }
        }

        GameDebugger recording = recording();
        recording.watch(recording.debugFrame().agents().all().get(0).id());
        assertThat(why(recording, "duty")).contains("`pace > 3` was false (1)");
    }

    /** No guard's walk ends by itself. */
    private static void stopAtAForcedNode(TestEditor editor, GameDebugger game, int agent) {
        NodeRef listen = new NodeRef(TREE, "listen");
        game.breakAt(List.of(Breakpoint.onStart(listen)));
        game.force(agent, new NodeRef(TREE, "round"), Status.SUCCESS);
        editor.await(
                "it stops",
                () -> game.debugFrame().stop().isPresent() && game.status().isPaused());
        assertThat(game.debugFrame().stop().orElseThrow().node()).isEqualTo(listen);
        assertThat(game.debugFrame().watched()).isEqualTo(agent);
    }

    /** The guards that nobody watches run on generated code until the edit, and must not afterwards. */
    private static void addAGuardThatFails(TestEditor editor, GameDebugger game, SourceProject project) {
        game.breakAt(List.of());
        game.show(
                Documents.change(
                        project, TREE, json -> Pointer.of("root", "while").set(json, Json.of("pace > 3"))),
                true);
        editor.await("the edit runs", () -> game.status().differing().isEmpty());
        int tick = game.debugFrame().ticks();
        game.step(1);
        editor.await("it has stepped", () -> game.debugFrame().ticks() == tick + 1);
        assertThat(why(game, "duty")).contains("`pace > 3` was false (1)");

        game.watch(game.debugFrame().agents().all().get(150).id());
        editor.await(
                "another guard is shown", () -> TestEditor.value(game, "pace").isPresent());
        assertThat(game.debugFrame().inspection().running()).isEmpty();
    }

    /** As far as it has been written, at its last tick. */
    private GameDebugger recording() {
        GameDebugger recording =
                GameDebugger.open(folder.resolve("guards.dwrec"), Double.POSITIVE_INFINITY, Debugger.BUDGET);
        recording.seek(Integer.MAX_VALUE);
        return recording;
    }

    private static String why(GameDebugger game, String path) {
        WhyReport report = game.debugFrame().whyReport();
        return report.why(report.program().node(path)).now().toString();
    }

    private static ProcessBuilder node(Path workingFolder, Path script) {
        return new ProcessBuilder("node", script.toString())
                .directory(workingFolder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", script.getFileName() + ".log").toFile());
    }
}
