package dev.deadwood.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.link.LinkedVillage;
import dev.deadwood.tools.run.link.TestEditor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times edits of the village, from the editor's hands until the game, in a process of its own, says that it runs them. It is run only by name. */
class LiveEditBenchmark {
    private static final int EDITS = 21;

    @Test
    void measure(@TempDir Path folder) throws IOException {
        SourceProject village = LinkTest.exportVillageTo(folder);
        try (TestEditor editor = new TestEditor()) {
            ProcessBuilder command = LinkedVillage.java(
                    LinkTest.Headless.class, folder.resolve("bundle.json").toString());
            command.environment().put("DEADWOOD_EDITOR", editor.address().url());
            Process process = command.start();
            try {
                GameDebugger game = editor.awaitGame();
                game.show(village, true);
                editor.await("it has run for a while", () -> game.debugFrame().ticks() > 100);
                List<Long> millis = IntStream.range(0, EDITS)
                        .mapToObj(edit -> time(editor, game, village, 10 + edit))
                        .toList();
                List<Long> later = millis.stream().skip(1).sorted().toList();
                System.out.println("live edit: first " + millis.get(0) + " ms, then median "
                        + later.get(later.size() / 2) + ", worst " + later.get(later.size() - 1));
            } finally {
                process.destroyForcibly();
            }
        }
    }

    private static long time(TestEditor editor, GameDebugger game, SourceProject village, int damage) {
        long start = System.nanoTime();
        game.show(
                Documents.change(
                        village,
                        "creatures/zombie.creature.json",
                        json -> Pointer.of("attributes", "attackDamage").set(json, Json.of(damage))),
                true);
        assertThat(game.status().differing()).isNotEmpty();
        editor.await("the game runs it", () -> game.status().differing().isEmpty());
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
}
