package dev.deadwood.app.dialog;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Theme;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** What each of the editor's windows has around its content: the theme, a list to search, and a bar for notices. */
public final class WindowFrame {
    private static final Duration READING_TIME = Duration.seconds(8);

    public final Stage stage;
    public final Scene scene;

    /** Takes the bars above and below. The content goes in by {@link #show}. */
    public final BorderPane border = new BorderPane();

    final Picker picker = new Picker();
    private final StackPane middle = new StackPane();
    private final NotificationPane notices = new NotificationPane(middle);
    private final PauseTransition reading = new PauseTransition(READING_TIME);

    WindowFrame(Stage stage, double width, double height) {
        this.stage = stage;
        scene = new Scene(new StackPane(border, picker), width, height);
        Stream.of(border, middle, notices).forEach(region -> region.setMinSize(0, 0));
        border.setCenter(notices);
        notices.setShowFromTop(false);
        notices.setFocusTraversable(false);
        reading.setOnFinished(event -> notices.hide());
        Theme.apply(scene);
        stage.setScene(scene);
    }

    public void show(Node content) {
        middle.getChildren().setAll(content);
    }

    void notify(String text, boolean isRefusal) {
        FontIcon icon = Controls.styled(
                new FontIcon(isRefusal ? MaterialDesignA.ALERT_CIRCLE : MaterialDesignC.CHECK_CIRCLE),
                isRefusal ? "error" : "passed");
        notices.getStyleClass().remove("refusal");
        if (isRefusal) {
            notices.getStyleClass().add("refusal");
        }
        notices.setText(text);
        notices.setGraphic(icon);
        notices.show();
        reading.playFromStart();
    }

    void hideNotice() {
        notices.hide();
    }
}
