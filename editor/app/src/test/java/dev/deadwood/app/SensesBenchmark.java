package dev.deadwood.app;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.Threads;
import dev.deadwood.app.preview.WorldView;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.run.debug.HeadLabel;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;

/** Times the drawing of senses and attacks in the real window, with and without their overlays. It asserts nothing, and is run only by name. */
class SensesBenchmark extends EditorRobot {
    @Override
    Threads threads() {
        return Threads.standard();
    }

    @Test
    void measure() {
        openCopyOf(Path.of("../../samples/keep"));
        interact(() -> model().preview.playing.set(true));
        clickOn("#enlarge");
        frames("warming up");
        compare("the keep");

        Json.Obj field = (Json.Obj) JsonReader.parse(
                "{\"crowds\": [{\"creature\": \"guard\", \"count\": 1000}], \"creatures\": [{\"creature\": \"hero\", \"at\": [80, 60]}], \"tiles\": "
                        + Collections.nCopies(120, '"' + ".".repeat(160) + '"') + "}");
        interact(() ->
                model().edit(say("Edit"), project -> Documents.change(project, "keep.world.json", json -> field)));
        while (debugFrame().bodies().size() < 1000 || debugFrame().ticks() < 100) {
            sleep(100);
        }
        compare("1,000 guards, all in view");
        for (int zoom : new int[] {25, 80}) {
            interact(() -> {
                WorldView view = lookup("#world").query();
                view.zoomAt(
                        view.getWidth() / 2,
                        view.getHeight() / 2,
                        zoom / view.camera().zoom());
            });
            compare("1,000 guards, " + zoom + " pixels a metre");
        }
    }

    private void compare(String what) {
        Set<PreviewModel.Overlay> usual = model().preview.overlays.get();
        interact(() -> model().preview.overlays.set(Set.of()));
        frames(what + ", no overlays");
        interact(() -> model().preview.overlays.set(usual));
        frames(what);
        interact(() -> model().preview.showOverHeads(HeadLabel.STATE));
        frames(what + ", with states");
        interact(() -> model().preview.showOverHeads(HeadLabel.NOTHING));
    }

    private void frames(String what) {
        long before = drawingNanos();
        int first = debugFrame().ticks();
        CompletableFuture<Integer> count = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private final long start = System.nanoTime();
            private int frames;

            @Override
            public void handle(long now) {
                frames++;
                if (System.nanoTime() - start > 5e9) {
                    stop();
                    count.complete(frames);
                }
            }
        }.start());
        int frames = count.join();
        System.out.printf(
                Locale.ROOT,
                "senses: %-50s %3.0f frames a second, %5.1f ms of processor a frame, %.1f times real time%n",
                what,
                frames / 5.0,
                (drawingNanos() - before) / 1e6 / frames,
                debugFrame().tickRate().seconds(debugFrame().ticks() - first) / 5);
    }

    /** The processor time of the threads that paint and render. */
    private static long drawingNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("JavaFX Application Thread|QuantumRenderer.*|Event Thread"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
