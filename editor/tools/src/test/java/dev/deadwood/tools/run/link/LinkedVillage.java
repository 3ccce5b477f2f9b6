package dev.deadwood.tools.run.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.record.AgentSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Debugs a game that runs the exported village in another process, and ends each side in mid-run. */
public final class LinkedVillage {
    private static final SourceProject VILLAGE =
            SourceProject.load(Path.of(System.getProperty("deadwood.root"), "samples", "village"));

    private LinkedVillage() {}

    /** The command that runs a class of the tests' own class path. */
    public static ProcessBuilder java(Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", "linked-game.log").toFile());
    }

    /** The game is given the editor's address in {@code DEADWOOD_EDITOR}. */
    public static void debug(ProcessBuilder command) throws IOException {
        try (TestEditor editor = new TestEditor()) {
            command.environment().put("DEADWOOD_EDITOR", editor.address().url());
            Process process = command.start();
            try {
                GameDebugger first = editor.awaitGame();
                int pausedAt = tune(editor, first);

                editor.close();
                editor.listen();
                GameDebugger second = editor.awaitGame();
                second.show(VILLAGE, false);
                editor.await("the game has resumed", () -> second.debugFrame().ticks() > pausedAt + 2);
                assertThat(second.status().differing()).containsExactly("creatures/zombie.creature.json");

                process.destroyForcibly();
                editor.await("the game has gone", () -> !second.status().isLinked());
                assertThat(second.debugFrame().agents().all()).isNotEmpty();
                assertThat(editor.troubles).isEmpty();
            } finally {
                process.destroyForcibly();
            }
        }
    }

    /** Returns the tick at which it leaves the game paused. */
    private static int tune(TestEditor editor, GameDebugger game) {
        game.show(VILLAGE, false);
        assertThat(game.status().differing()).isEmpty();
        editor.await("a zombie spawns", () -> zombie(game).isPresent());
        int zombie = zombie(game).orElseThrow().id();
        game.watch(zombie);
        editor.await(
                "it is running", () -> !game.debugFrame().inspection().running().isEmpty());

        game.setPlaying(false);
        editor.await("the game pauses", () -> game.status().isPaused());
        WhyReport why = game.debugFrame().whyReport();
        String root = game.debugFrame().inspection().running().get(0).node().id();
        assertThat(why.why(why.program().node(root)).now().toString()).startsWith("Running");

        int tick = game.debugFrame().ticks();
        game.step(2);
        editor.await("it has stepped", () -> game.debugFrame().ticks() == tick + 2);

        game.set(zombie, TestEditor.value(game, "conversionTime").orElseThrow(), "123");
        editor.await(
                "the variable is set",
                () -> TestEditor.value(game, "conversionTime")
                        .orElseThrow()
                        .text()
                        .equals("123"));

        game.show(
                Documents.change(
                        VILLAGE,
                        "creatures/zombie.creature.json",
                        json -> Pointer.of("attributes", "attackDamage").set(json, Json.of(9))),
                true);
        editor.await(
                "the edit runs",
                () -> game.debugFrame().inspection().attributes().stream()
                        .anyMatch(each -> each.name().equals("attackDamage") && each.value() >= 9));
        assertThat(TestEditor.value(game, "conversionTime").orElseThrow().text())
                .isEqualTo("123");
        assertThat(game.debugFrame().ticks()).isEqualTo(tick + 2);

        return tick + 2;
    }

    private static Optional<AgentSummary> zombie(GameDebugger game) {
        return game.debugFrame().agents().all().stream()
                .filter(agent -> agent.kind().equals("zombie"))
                .findFirst();
    }
}
