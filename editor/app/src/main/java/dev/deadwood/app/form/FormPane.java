package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.controlsfx.control.textfield.TextFields;
import org.jspecify.annotations.Nullable;

/** Forms that scroll, with a box to search their fields and, below, the help of the field that has the focus. */
public final class FormPane extends VBox {
    /** Its owner puts this in its header. */
    public final TextField search = Controls.identified("search-fields", TextFields.createClearableTextField());

    private final ScrollPane scroller;
    private final Label helpText = Controls.paragraph("", "help-text");
    private final Label helpLimits = Controls.paragraph("", "help");
    private final VBox help =
            Controls.identified("field-help", Controls.styled(new VBox(helpText, helpLimits), "field-help"));
    private Subscription focus = Subscription.EMPTY;

    /** {@code content} holds the forms. */
    public FormPane(Node content, FormView... forms) {
        scroller = Controls.scrolling(content);
        getChildren().addAll(scroller, help);
        setMinSize(0, 0);
        search.setPromptText(tr("Search fields"));
        search.getStyleClass().add("form-search");
        search.setFocusTraversable(false);
        Stream.of(forms).forEach(form -> form.search.bindBidirectional(search.textProperty()));
        search.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !search.getText().isEmpty()) {
                search.clear();
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER) {
                forms[0].focusFirst();
            }
        });
        sceneProperty().subscribe(scene -> {
            focus.unsubscribe();
            focus = scene == null
                    ? Subscription.EMPTY
                    : scene.focusOwnerProperty().subscribe(this::showHelp);
        });
        Controls.show(help, false);
    }

    /** Scrolls until a node of the forms is in view. */
    public void scrollTo(Node node) {
        applyCss();
        layout();
        Node content = scroller.getContent();
        Bounds place = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double visible = scroller.getViewportBounds().getHeight();
        double spare = content.getLayoutBounds().getHeight() - visible;
        double top = scroller.getVvalue() * spare;
        if (spare > 0 && place.getMinY() < top) {
            scroller.setVvalue(place.getMinY() / spare);
        } else if (spare > 0 && place.getMaxY() > top + visible) {
            scroller.setVvalue((place.getMaxY() - visible) / spare);
        }
    }

    private void showHelp(@Nullable Node focused) {
        Optional<FieldView> view = Controls.selfAndAncestors(focused).anyMatch(this::equals)
                ? Controls.selfAndAncestors(focused)
                        .filter(FieldView.class::isInstance)
                        .map(FieldView.class::cast)
                        .findFirst()
                : Optional.empty();
        FieldHelp said = view.map(found -> FieldHelp.of(found.field.row)).orElse(new FieldHelp("", "", ""));
        helpText.setText(said.text());
        helpLimits.setText(said.limits());
        Controls.show(helpText, !said.text().isEmpty());
        Controls.show(helpLimits, !said.limits().isEmpty());
        Controls.show(help, helpText.isVisible() || helpLimits.isVisible());
        // The help takes room from the form, and must not push its own field out of sight.
        view.ifPresent(found -> Platform.runLater(() -> {
            if (found.isFocusWithin() && found.getScene() != null) {
                scrollTo(found);
            }
        }));
    }
}
