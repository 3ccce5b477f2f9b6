package dev.deadwood.app.shell;

import dev.deadwood.app.dialog.WindowFrame;
import dev.deadwood.app.form.PendingText;
import dev.deadwood.app.model.Settings;
import dev.deadwood.core.json.Json;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** A window of its own for the world or a canvas, which opens where the last of its kind was. */
final class PanelWindow {
    private static final double WIDTH = 900;
    private static final double HEIGHT = 600;
    private static final double LEAST_SIZE = 300;

    final WindowFrame frame;
    private final Settings settings;
    private final String key;

    PanelWindow(EditorWindow main, String kind) {
        settings = main.settings;
        key = "window." + kind + ".";
        Stage stage = new Stage();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), settings.number(key + "width", WIDTH));
        double height = Math.min(screen.getHeight(), settings.number(key + "height", HEIGHT));
        frame = main.frame(stage, width, height);
        stage.setWidth(width);
        stage.setHeight(height);
        // Some Linux window managers shrink a new window to its minimum just after it shows, so at first that is its
        // size.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition settling = new PauseTransition(Duration.seconds(1));
        settling.setOnFinished(event -> {
            stage.setMinWidth(LEAST_SIZE);
            stage.setMinHeight(LEAST_SIZE);
        });
        stage.setOnShown(event -> settling.play());

        double x = settings.number(key + "x", Double.NaN);
        double y = settings.number(key + "y", Double.NaN);
        // The screen that it was on may have been unplugged.
        if (!Double.isNaN(x + y)
                && !Screen.getScreensForRectangle(x, y, 200, 40).isEmpty()) {
            stage.setX(x);
            stage.setY(y);
        }
    }

    /** Says what to do when the designer closes the window, which should include {@link #close}. */
    void onClose(Runnable action) {
        frame.stage.setOnCloseRequest(event -> {
            event.consume();
            action.run();
        });
    }

    void show(String title, Node content) {
        frame.stage.setTitle(title + " – Deadwood");
        if (content.getScene() != frame.scene) {
            frame.show(content);
        }
        frame.stage.show();
    }

    /** Closes the window, and lets go of its content. */
    void close() {
        PendingText.commit(frame.scene);
        settings.put(key + "x", Json.of(frame.stage.getX()));
        settings.put(key + "y", Json.of(frame.stage.getY()));
        settings.put(key + "width", Json.of(frame.stage.getWidth()));
        settings.put(key + "height", Json.of(frame.stage.getHeight()));
        frame.show(new Region());
        frame.stage.close();
    }
}
