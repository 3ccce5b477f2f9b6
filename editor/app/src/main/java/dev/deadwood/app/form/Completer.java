package dev.deadwood.app.form;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.text.Texts;
import dev.deadwood.tools.model.form.ExpressionHelp;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;

/** Offers names below an expression's box as it is typed. Tab takes one; so does Enter, once the arrows have been used. */
final class Completer {
    private static final int MOST_SHOWN = 8;

    private final ExpressionArea box;
    private final Supplier<ExpressionHelp> help;
    private final Popup popup = new Popup();
    private final VBox rows = Controls.styled(new VBox(), "completions");
    private List<ExpressionHelp.Suggestion> offered = List.of();
    private int chosen;
    private boolean browsed;

    Completer(ExpressionArea box, Supplier<ExpressionHelp> help) {
        this.box = box;
        this.help = help;
        popup.getContent().add(rows);
        popup.setHideOnEscape(false);
        box.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (!event.getCharacter().isEmpty()
                    && !Character.isISOControl(event.getCharacter().charAt(0))
                    && !event.isShortcutDown()) {
                Platform.runLater(() -> offer(false));
            }
        });
        box.focusedProperty().subscribe((old, focused) -> popup.hide());
        box.sceneProperty().subscribe((old, scene) -> popup.hide());
    }

    /** Acts on a key, and returns whether it was meant for the list. */
    boolean handles(KeyEvent event) {
        KeyCode key = event.getCode();
        if (key == KeyCode.SPACE && event.isControlDown()) {
            offer(true);
            return true;
        }
        if (!popup.isShowing()) {
            return false;
        }
        if (key == KeyCode.DOWN || key == KeyCode.UP) {
            chosen = Math.floorMod(chosen + (key == KeyCode.DOWN ? 1 : -1), offered.size());
            browsed = true;
            fill();
            return true;
        }
        if ((key == KeyCode.TAB && !event.isShiftDown()) || (key == KeyCode.ENTER && browsed)) {
            accept(offered.get(chosen));
            return true;
        }
        if (key == KeyCode.BACK_SPACE) {
            Platform.runLater(() -> offer(false));
        } else if (key == KeyCode.ENTER || key == KeyCode.ESCAPE || key.isNavigationKey()) {
            popup.hide();
        }
        return key == KeyCode.ESCAPE;
    }

    /** Unless asked, it offers only within a word or after a dot. */
    void offer(boolean asked) {
        int caret = box.getCaretPosition();
        offered = help.get().complete(box.getText(), caret);
        chosen = 0;
        browsed = false;
        boolean inWord = !offered.isEmpty()
                && (offered.get(0).start() < caret || box.getText().startsWith(".", caret - 1));
        if (offered.isEmpty() || !(asked || inWord) || box.getScene() == null || !box.isFocused()) {
            popup.hide();
            return;
        }
        fill();
        Bounds below = box.localToScreen(box.getLayoutBounds());
        rows.setPrefWidth(Math.max(300, below.getWidth()));
        popup.show(box, below.getMinX(), below.getMaxY() + 2);
    }

    private void fill() {
        rows.getChildren().clear();
        int first = Math.max(0, chosen - MOST_SHOWN + 1);
        for (int i = first; i < Math.min(offered.size(), first + MOST_SHOWN); i++) {
            ExpressionHelp.Suggestion suggestion = offered.get(i);
            HBox row = Controls.line(
                    Controls.firm(suggestion.text().replaceAll("[()]", "")),
                    Controls.spacer(),
                    Controls.styled(new Label(suggestion.detail()), "help"));
            row.getStyleClass().add(i == chosen ? "chosen" : "other");
            row.setOnMousePressed(event -> accept(suggestion));
            rows.getChildren().add(row);
        }
        if (!offered.get(chosen).help().isEmpty()) {
            Label about = Controls.paragraph(Texts.template(offered.get(chosen).help()), "help", "completion-help");
            about.prefWidthProperty().bind(rows.prefWidthProperty());
            rows.getChildren().add(about);
        }
    }

    private void accept(ExpressionHelp.Suggestion suggestion) {
        box.replaceText(
                Math.min(suggestion.start(), box.getCaretPosition()), box.getCaretPosition(), suggestion.text());
        popup.hide();
    }
}
