package dev.deadwood.app;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.model.Threads;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.LargeProjects;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.NodePlacement;
import dev.deadwood.tools.model.workingcopy.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Times the real window on a tree of 2,000 nodes, which a creature is running. Each figure runs up to the end of the
 * frame that shows the result. It asserts nothing about time, and is run only by name.
 */
class EditorBenchmark extends EditorRobot {
    private static final int NODES = 2000;
    private static final String PATH = "big.tree.json";

    private int ids;
    private TreeCanvas front;

    @Override
    Threads threads() {
        return Threads.standard();
    }

    @Test
    void measure() throws IOException {
        Path folder = openHamlet();
        Json.Obj big = Json.Obj.EMPTY
                .with("blackboard", Json.Obj.EMPTY.with("spot", Json.Obj.EMPTY.with("type", "point")))
                .with("root", branch(NODES, 0));
        Files.write(
                folder.resolve(PATH), SourceFile.of(PATH, FileFormat.TREE, big).canonicalBytes());
        Files.writeString(
                folder.resolve("creatures/zombie.creature.json"),
                "{\"brain\": \"big\", \"attributes\": {\"followRange\": 9, \"attackDamage\": 1}}");

        interact(window.openProject::close);
        settings.removeAll("tabs");
        report("open the project, first time", List.of(time(() -> window.openProject.open(folder))));
        assertThat(tree().outline().entries()).hasSize(NODES);
        sleep(1000);
        interact(() -> model().closeTab(PATH));
        front = null;
        report("open its tab again", List.of(time(() -> model().open(PATH))));
        List<OutlineEntry> waits = tree().outline().entries().stream()
                .filter(entry -> entry.is(Wait.TYPE))
                .toList();
        List<Double> values = new ArrayList<>();
        List<Double> adds = new ArrayList<>();
        List<Double> undos = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            String id = waits.get(i * 7).handle();
            interact(() -> tree().reveal(new Selectable.Node(id)));
            sleep(300);
            values.add(time(() -> model().edit(
                            say("Edit"),
                            project -> Documents.change(
                                    project,
                                    PATH,
                                    json -> tree().outline()
                                            .get(id)
                                            .pointer()
                                            .at("args")
                                            .at("seconds")
                                            .set(json, Json.of(7))))));
            sleep(300);
            adds.add(time(() -> tree().apply(
                            say("Add"),
                            draft -> NodePlacement.add(
                                    draft, InsertionPoint.after(draft.outline().get(id)), "heal"))));
            sleep(300);
            undos.add(time(model()::undo));
        }
        report("change a value", values);
        report("add a node", adds);
        report("undo", undos);
        for (double zoom : new double[] {2.5, 1, 0.66, 0.55, 0.43, 0.41, 0.2, 0.11, 0.05, 0.01}) {
            pan(zoom);
        }
        assertThat(model().problems.get()).noneMatch(Problem::isError);
    }

    @Test
    void forms() {
        open(Template.VILLAGE);
        String zombie = "creatures/zombie.creature.json";
        List<Double> opens = new ArrayList<>();
        List<Double> drags = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            interact(() -> model().closeTab(zombie));
            sleep(300);
            opens.add(timeForm(() -> model().open(zombie)));
        }
        for (int i = 0; i < 40; i++) {
            Json health = Json.of(21 + i);
            drags.add(timeForm(() -> model().edit(
                            say("Edit"),
                            project -> Documents.change(
                                    project,
                                    zombie,
                                    json -> Pointer.of("attributes", "maxHealth")
                                            .set(json, health)))));
            sleep(30);
        }
        report("open the zombie's form", opens);
        report("change a number in it", drags);
        assertThat(model().problems.get()).noneMatch(Problem::isError);
    }

    /** Every other edit is a mistake, so that each changes the list of problems. */
    @ParameterizedTest
    @ValueSource(ints = {1, 10})
    void typing(int villages) throws IOException {
        Path folder = home.resolve("large");
        LargeProjects.write(LargeProjects.copies("village", villages), folder);
        open(folder);
        String zombie = "creatures/zombie.creature.json";
        interact(() -> model().open(zombie));
        List<Double> keys = new ArrayList<>();
        List<Double> checks = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            Json health = Json.of(i % 2 == 0 ? -1 - i : 21 + i);
            CompletableFuture<Long> checked = new CompletableFuture<>();
            interact(() -> model().problems.addListener((property, old, now) -> checked.complete(System.nanoTime())));
            long start = System.nanoTime();
            keys.add(timeForm(() -> model().edit(
                            say("Edit"),
                            project -> Documents.change(
                                    project,
                                    zombie,
                                    json -> Pointer.of("attributes", "maxHealth")
                                            .set(json, health)))));
            checks.add((checked.join() - start) / 1e6);
            sleep(200);
        }
        int files = model().project.get().files().size();
        report("edit one of " + files + " files", keys);
        report("until its problems show", checks);
    }

    private double timeForm(Runnable action) {
        SnapshotParameters onePixel = new SnapshotParameters();
        onePixel.setViewport(new Rectangle2D(0, 0, 1, 1));
        double[] millis = new double[1];
        interact(() -> {
            long start = System.nanoTime();
            action.run();
            stage.getScene().getRoot().snapshot(onePixel, null);
            millis[0] = (System.nanoTime() - start) / 1e6;
        });
        return millis[0];
    }

    private void pan(double zoom) {
        TreeCanvas canvas = canvas();
        interact(() -> {
            canvas.fit();
            canvas.zoom(zoom / canvas.camera().zoom());
        });
        CompletableFuture<Double> rate = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private final long start = System.nanoTime();
            private int frames;

            @Override
            public void handle(long now) {
                canvas.camera().pan(0, frames++ % 80 < 40 ? 7 : -7);
                canvas.repaint();
                if (frames == 240) {
                    stop();
                    rate.complete(frames / ((System.nanoTime() - start) / 1e9));
                }
            }
        }.start());
        System.out.printf(Locale.ROOT, "pan at zoom %-20s %5.0f frames a second%n", zoom, rate.join());
    }

    /** A snapshot makes the scene lay itself out and draw now, so the wait for the next frame is not counted. */
    private double time(Runnable action) {

        SnapshotParameters onePixel = new SnapshotParameters();
        onePixel.setViewport(new Rectangle2D(0, 0, 1, 1));
        double[] millis = new double[1];
        interact(() -> {
            long start = System.nanoTime();
            action.run();
            TreeCanvas canvas = front == null || front.getScene() == null ? canvas() : front;
            front = canvas;
            // The first snapshot styles and lays out the scene, as a frame does; the second draws the canvas.
            canvas.snapshot(onePixel, null);
            canvas.pulse();
            canvas.snapshot(null, null);
            millis[0] = (System.nanoTime() - start) / 1e6;
        });
        return millis[0];
    }

    private static void report(String what, List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "%-32s median %4.0f ms, 90%% %4.0f ms, worst %4.0f ms%n",
                what,
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 9 / 10),
                sorted.get(sorted.size() - 1));
    }

    private Json.Obj branch(int size, int depth) {
        Json.Obj node = Json.Obj.EMPTY.with("id", "n" + ids++);
        if (size == 1) {
            return switch (ids % 3) {
                case 0 -> node.with("type", "wait").with("args", Json.Obj.EMPTY.with("seconds", 1));
                case 1 -> node.with("type", "pickPoint").with("args", Json.Obj.EMPTY.with("into", "spot"));
                default ->
                    node.with("type", "moveTo")
                            .with("when", "self.health > 5")
                            .with("args", Json.Obj.EMPTY.with("to", "=spot"));
            };
        }
        int count = Math.min(size - 1, 5);
        List<Json.Obj> children = IntStream.range(0, count)
                .mapToObj(i -> branch((size - 1 + i) / count, depth + 1))
                .toList();
        return node.with("type", depth % 2 == 0 ? "sequence" : "random")
                .with("label", "Branch " + ids)
                .with("children", Json.of(children));
    }
}
