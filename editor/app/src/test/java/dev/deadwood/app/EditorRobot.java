package dev.deadwood.app;

import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.Job;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.model.Threads;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.preview.WorldView;
import dev.deadwood.app.shell.EditorWindow;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.run.debug.DebugFrame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, with no display. Checks and the world run on the UI thread, so nothing needs waiting for. */
abstract class EditorRobot extends ApplicationTest {
    @TempDir
    Path home;

    EditorWindow window;
    Settings settings;
    Stage stage;

    @Override
    public void start(Stage primary) {
        stage = new Stage();
        settings = new Settings(home.resolve("settings"));
        settings.language.set(Locale.ENGLISH);
        window = new EditorWindow(stage, settings, threads(), file -> {});
        stage.show();
    }

    @Override
    public void stop() {
        window.openProject.model.get().ifPresent(open -> {
            open.workingCopy().save();
            window.openProject.close();
        });
        stage.close();
    }

    Threads threads() {
        return new Threads(
                Platform::runLater, Runnable::run, Runnable::run, Runnable::run, Runnable::run, Runnable::run);
    }

    /** Opens a copy of a sample, paused at its start. */
    Path open(Template template) {
        Path folder = home.resolve(template.name().toLowerCase(Locale.ROOT));
        template.create(folder);
        open(folder);
        return folder;
    }

    /** Opens a copy of the tests' own small village, paused at its start. */
    Path openHamlet() {
        return openCopyOf(Path.of("src/test/resources/hamlet"));
    }

    /** Opens a copy of a project that has no pictures or sounds, paused at its start. */
    Path openCopyOf(Path original) {
        Path folder = home.resolve(original.getFileName().toString());
        for (SourceFile file : ProjectCheck.load(original).files()) {
            try {
                AtomicFile.write(folder.resolve(file.path()), file.canonicalBytes());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        open(folder);
        return folder;
    }

    void open(Path folder) {
        interact(() -> {
            window.openProject.open(folder);
            model().preview.playing.set(false);
            model().preview.restart();
        });
        settle();
    }

    void show(String path) {
        interact(() -> model().open(path));
        settle();
    }

    /** The node that a query finds, scrolled into view. */
    Node seen(String query) {
        Node node = lookup(query).query();
        interact(() -> Controls.selfAndAncestors(node)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .reduce((inner, outer) -> outer)
                .ifPresent(pane -> {
                    double spare = pane.getContent().getLayoutBounds().getHeight()
                            - pane.getViewportBounds().getHeight();
                    pane.setVvalue((pane.getContent()
                                            .sceneToLocal(node.localToScene(0, 0))
                                            .getY()
                                    - 60)
                            / Math.max(1, spare));
                }));
        settle();
        return node;
    }

    ProjectModel model() {
        return window.openProject.model.get().orElseThrow();
    }

    TreeModel tree() {
        return model().activeTree().orElseThrow();
    }

    TreeCanvas canvas() {
        return lookup(".tree-canvas").queryAllAs(TreeCanvas.class).stream()
                .filter(canvas -> canvas.tree() == tree())
                .findFirst()
                .orElseThrow();
    }

    Json.Obj node(String id) {
        return tree().outline().get(id).json();
    }

    List<String> childrenOf(String id) {
        return tree().outline().get(id).children().stream()
                .map(OutlineEntry::handle)
                .toList();
    }

    OutlineEntry selected() {
        return tree().single().orElseThrow();
    }

    Card card(String id) {
        return canvas().diagram().card(new Selectable.Node(id)).orElseThrow();
    }

    /** The screen point of a place on a card, from 0 to 1 across and down. */
    Point2D on(String id, double across, double down) {
        settle();
        Card card = card(id);
        return onCanvas(card.x + card.content.width() * across, card.y + card.content.height() * down);
    }

    Point2D on(String id) {
        return on(id, 0.5, 0.5);
    }

    Point2D onCanvas(double x, double y) {
        return canvas().localToScreen(canvas().camera().toScreen(x, y));
    }

    /** A point of the canvas, from 0 to 1 across and down. */
    Point2D ofCanvas(double across, double down) {
        return canvas().localToScreen(canvas().getWidth() * across, canvas().getHeight() * down);
    }

    Point2D inWorld(double x, double y) {
        settle();
        WorldView view = lookup("#world").queryAs(WorldView.class);
        if (!view.camera().visible().contains(x, y)) {
            interact(view::fit);
            settle();
        }
        return view.localToScreen(view.camera().toScreen(x, y));
    }

    void dragTo(Point2D from, Point2D to) {
        moveTo(from).press(MouseButton.PRIMARY).moveTo(to).release(MouseButton.PRIMARY);
        settle();
    }

    void keys(KeyCode... each) {
        for (KeyCode key : each) {
            type(key);
        }
        settle();
    }

    void shortcut(KeyCode key) {
        push(KeyCode.CONTROL, key);
        settle();
    }

    /** Types into whatever has the focus, and presses Enter. */
    void enter(String text) {
        typeText(text);
        keys(KeyCode.ENTER);
    }

    /** As {@code write}, less its pause after each character, and with the key press that a real keyboard sends first. */
    void typeText(String text) {
        settle();
        interact(() -> text.chars().forEach(character -> {
            Node focused = listTargetWindows().stream()
                    .filter(Stage.class::isInstance)
                    .reduce((a, b) -> ((Stage) b).getOwner() != null ? b : a)
                    .orElseThrow()
                    .getScene()
                    .getFocusOwner();
            focused.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.UNDEFINED, false, false, false, false));
            focused.fireEvent(new KeyEvent(
                    KeyEvent.KEY_TYPED,
                    Character.toString(character),
                    "",
                    KeyCode.UNDEFINED,
                    false,
                    false,
                    false,
                    false));
        }));
        settle();
    }

    /** Replaces the text of a form's field. */
    void fill(String field, String text) {
        clickOn(lookup("#field-" + field)
                .match(node -> Controls.selfAndAncestors(node).allMatch(Node::isVisible))
                .<Node>query());
        shortcut(KeyCode.A);
        enter(text);
    }

    /** The characters of an expression's field that are underlined as a mistake. */
    String underlined(String field) {
        return styled(field, "wrong");
    }

    /** The characters of an expression's field that have a style class. */
    String styled(String field, String style) {
        StyleClassedTextArea area = lookup("#field-" + field).query();
        return IntStream.range(0, area.getLength())
                .filter(i -> area.getStyleOfChar(i).contains(style))
                .mapToObj(i -> area.getText(i, i + 1))
                .collect(Collectors.joining());
    }

    /** Runs the world for exactly this long. */
    void play(double seconds) {
        interact(() -> {
            PreviewModel preview = model().preview;
            preview.advance(0);
            int end = preview.debugFrame.get().ticks()
                    + preview.debugFrame.get().tickRate().ticks(seconds);
            preview.playing.set(true);
            while (preview.debugFrame.get().ticks() < end
                    && preview.debugFrame.get().scene() != null) {
                preview.advance(preview.debugFrame.get().tickRate().seconds(0.5));
            }
            preview.playing.set(false);
        });
    }

    /** Waits for the Balance workspace's work, which has threads of its own. */
    void awaitBalance() {
        BalanceModel balance = model().balance;
        List<Job<?>> jobs = List.of(balance.sweeping, balance.searching, balance.comparing, balance.mapping);
        while (WaitForAsyncUtils.waitFor(
                WaitForAsyncUtils.asyncFx(() -> jobs.stream().anyMatch(Job::isRunning)))) {
            settle();
        }
        settle();
    }

    DebugFrame debugFrame() {
        settle();
        return model().preview.debugFrame.get();
    }

    Json.Obj saved(Path file) throws IOException {
        return (Json.Obj) JsonReader.parse(Files.readString(file));
    }

    /** Waits until all events have been handled and a frame has been drawn. */
    void settle() {
        WaitForAsyncUtils.waitForFxEvents(1);
        CompletableFuture<Void> drawn = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == 2) {
                    stop();
                    drawn.complete(null);
                }
            }
        }.start());
        drawn.join();
        WaitForAsyncUtils.waitForFxEvents(1);
    }
}
