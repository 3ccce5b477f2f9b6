package dev.deadwood.app;

import dev.deadwood.app.model.Threads;
import dev.deadwood.app.preview.WorldView;
import dev.deadwood.tools.model.workingcopy.Template;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts the real window's frames while a large world plays. It asserts nothing, and is run only by name. */
class CrowdBenchmark extends EditorRobot {
    @Override
    Threads threads() {
        return Threads.standard();
    }

    @ParameterizedTest
    @CsvSource({"HORDE, horde-10k.world.json", "VILLAGE, worlds/siege-10k.world.json", "HORDE, horde-100k.world.json"})
    void measure(Template sample, String world) {
        open(sample);
        interact(() -> {
            model().preview.world.set(world);
            model().preview.playing.set(true);
        });
        while (debugFrame().bodies().size() < 10_000 || debugFrame().ticks() < 60) {
            sleep(100);
        }
        frames(world + ", all in view, at first");
        // By then the JVM has compiled the code.
        while (debugFrame().ticks() < 600) {
            sleep(100);
        }
        frames(world + ", all in view");
        interact(() -> {
            WorldView view = lookup("#world").query();
            view.zoomAt(
                    view.getWidth() / 2,
                    view.getHeight() / 2,
                    20 / view.camera().zoom());
        });
        frames(world + ", 20 pixels a metre");
        int head = debugFrame().ticks();
        for (int back : new int[] {25, 26, 27, 10, 33, 3, 38, 19, 70, 71, 100, 101}) {
            System.out.printf(
                    Locale.ROOT,
                    "crowd: %s, to %d ticks before the end, %.0f ms%n",
                    world,
                    back,
                    millisToSeek(head - back));
        }
    }

    /** From the seek until the window has the frame. */
    private double millisToSeek(int tick) {
        CompletableFuture<Double> millis = new CompletableFuture<>();
        Platform.runLater(() -> {
            long start = System.nanoTime();
            model().preview.debugFrame.addListener((property, old, frame) -> {
                if (frame.ticks() == tick) {
                    millis.complete((System.nanoTime() - start) / 1e6);
                }
            });
            model().preview.seek(tick);
        });
        double taken = millis.orTimeout(1, TimeUnit.MINUTES).join();
        sleep(300);
        return taken;
    }

    private void frames(String what) {
        int first = debugFrame().ticks();
        CompletableFuture<Double> rate = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private final long start = System.nanoTime();
            private int frames;

            @Override
            public void handle(long now) {
                frames++;
                if (System.nanoTime() - start > 5e9) {
                    stop();
                    rate.complete(frames / 5.0);
                }
            }
        }.start());
        System.out.printf(
                Locale.ROOT,
                "crowd: %s, %.0f frames a second, at %.1f times real time%n",
                what,
                rate.join(),
                (debugFrame().ticks() - first) / 5.0 / debugFrame().tickRate().perSecond());
    }
}
