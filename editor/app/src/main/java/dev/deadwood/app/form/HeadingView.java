package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.text.Texts;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.form.FormRow;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The title of a group, which folds it. A folded group shows how many items it has, and whether one has a problem. */
final class HeadingView extends HBox {
    private final Button toggle = Controls.styled(Controls.growing(new Button()), Styles.FLAT, "group-title");
    private final FontIcon arrow = new FontIcon();
    private final Label size = Controls.firm("", "count");
    private final FontIcon warning = Controls.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE), "error");
    private FormRow.Heading heading;

    HeadingView(FormRow.Heading first, Consumer<FormRow.Heading> fold, Consumer<Pointer> remove) {
        heading = first;
        getStyleClass().add(first.depth() == 0 ? "group-heading" : "part-heading");
        setPadding(new Insets(0, 4, 0, FieldView.INDENT * Math.max(0, first.depth() - 1)));
        toggle.setId("group-" + first.key().replaceAll("\\W+", "-"));
        toggle.setGraphic(arrow);
        toggle.setMnemonicParsing(false);
        toggle.setFocusTraversable(false);
        toggle.setMaxWidth(Double.MAX_VALUE);
        toggle.setOnAction(event -> fold.accept(heading));
        if (!first.help().isEmpty()) {
            Controls.explain(toggle, Texts.template(first.help()));
        }
        getChildren().addAll(toggle, warning, size);
        Pointer item = first.removable();
        if (item != null) {
            Button button =
                    Controls.iconButton(MaterialDesignT.TRASH_CAN_OUTLINE, tr("Remove"), () -> remove.accept(item));
            button.setFocusTraversable(true);
            getChildren().add(button);
        }
    }

    void show(FormRow.Heading now, boolean open, boolean hidesProblem) {
        heading = now;
        toggle.setText(tr(now.title()));
        // Tab skips the title of an open group, but must be able to reach a folded one.
        toggle.setFocusTraversable(!open);
        arrow.setIconCode(open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        size.setText(String.valueOf(now.size()));
        Controls.show(size, !open && now.size() > 0);
        Controls.show(warning, !open && hidesProblem);
    }
}
