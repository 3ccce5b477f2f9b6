package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.form.FormValues;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** One field: its label, unit and range, its control, its help, and whatever is wrong with it. */
final class FieldView extends VBox {
    final FieldBinding field;

    private final Label name;
    private final HBox slot = new HBox();
    private final Label typingHint = Controls.paragraph("", "mistake");
    private final Label problem = Controls.paragraph("", "mistake");
    private final ToggleButton formula = Controls.flat(
            new ToggleButton(), MaterialDesignF.FUNCTION_VARIANT, tr("Switch between a value and an expression"));
    private final Label idle = Controls.paragraph("", "idle");
    private final Optional<FileLink> link;
    private final Button reset;
    private final Style style;
    private Editor editor;
    private boolean expression;

    /** How much stands around the control. */
    enum Style {
        EXPLAINED,
        BRIEF,
        CELL
    }

    FieldView(FieldBinding field, Style style) {
        this.field = field;
        this.style = style;
        FormRow.Value row = field.row;
        String help = Texts.template(row.field().help());
        name = Controls.styled(new Label(tr(row.label())), "field-name");
        link = style == Style.CELL ? Optional.empty() : FileLink.of(field);
        reset = row.removable()
                ? Controls.iconButton(MaterialDesignC.CLOSE, tr("Remove"), () -> field.set(null))
                : Controls.iconButton(MaterialDesignR.RESTORE, tr("Reset to the default"), () -> field.set(null));
        reset.getStyleClass().add("reset");
        formula.getStyleClass().add("formula");
        formula.setOnAction(event -> switchMode());
        Controls.show(formula, field.allowsExpression() && field.type() != Type.ENTITY);
        editor = makeEditor();
        getStyleClass().add("field");
        arrange(help);
        typingHint.setContentDisplay(ContentDisplay.TOP);
        typingHint.textProperty().subscribe(text -> showTrouble());
        field.refusal.subscribe(text -> showTrouble());
        /* The two small buttons take no focus, so they have keys instead. */
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            ButtonBase button;
            if (!event.isShortcutDown()) {
                button = null;
            } else if (event.getCode() == KeyCode.E) {
                button = formula;
            } else if (event.getCode() == KeyCode.R) {
                button = reset;
            } else {
                button = null;
            }
            if (button != null && button.isVisible()) {
                button.fire();
                event.consume();
            }
        });
        refresh();
    }

    private void arrange(String help) {
        if (style == Style.CELL) {
            getChildren().add(slot);
            setAlignment(Pos.CENTER_LEFT);
            setOnMouseEntered(event -> Tooltip.install(
                    this, field.row.idle().map(why -> new Tooltip(tr(why))).orElse(null)));
            return;
        }
        if (isOneLine()) {
            name.setMinWidth(tr(field.row.label()).length() < 4 && field.row.removable() ? 20 : 140);
            getChildren().add(Controls.line(name, Controls.growing(slot), reset));
        } else {
            HBox title = Controls.line(
                    name, Controls.styled(new Label(limits()), "help"), Controls.spacer(), reset, formula);
            link.ifPresent(title.getChildren()::add);
            if (field.shape() == Shape.Text.EVENT_NAME) {
                title.getChildren().add(NewEvent.beside(field));
            }
            getChildren().addAll(title, slot);
        }
        getChildren().addAll(idle, typingHint, problem);
        if (style == Style.EXPLAINED && !help.isEmpty()) {
            getChildren().add(Controls.paragraph(help, "help"));
        } else if (!help.isEmpty()) {
            Controls.explain(name, help);
        }
    }

    private boolean isOneLine() {
        return field.row.removable()
                || (field.row.field().help().isEmpty()
                        && !field.row.at().steps().contains("args"));
    }

    /** A cell's messages, which its table shows below itself. */
    Node troubles() {
        return new VBox(typingHint, problem);
    }

    void refresh() {
        Json written = field.written();
        if ((written != null || !editor.control().isFocusWithin())
                && isExpression() != expression
                && !(formula.isSelected() && editor.control().isFocusWithin())) {
            replaceEditor(isExpression());
        }
        editor.refresh();
        link.ifPresent(FileLink::refresh);
        formula.setSelected(expression);
        reset.setVisible(
                field.row.removable() || (written != null && !field.row.field().required()));
        name.pseudoClassStateChanged(PseudoClass.getPseudoClass("set"), written != null);
        idle.setText(field.row.idle().map(Texts::tr).orElse(""));
        Controls.show(idle, field.row.idle().isPresent());
        /* A mistake must stay within reach, since it stops the project whether or not the field applies. */
        Stream.of(name, slot)
                .forEach(part -> part.setDisable(field.row.idle().isPresent()
                        && field.problem().filter(Problem::isError).isEmpty()));
        showTrouble();
    }

    /** Turns to the same field, perhaps of something else. Keeping the controls is what makes a change of selection quick. */
    void rebind(String path, FormRow.Value row, boolean sameSubject) {
        if (sameSubject && field.row.at().equals(row.at())) {
            field.row = row;
            return;
        }
        field.rebind(path, row);
        if (isExpression() != expression) {
            replaceEditor(isExpression());
        }
    }

    void focus() {
        Node input = input(editor);
        // A control that has just been made has no skin yet, and would lose its selection on getting one.
        input.applyCss();
        input.requestFocus();
        if (input instanceof TextField box) {
            box.selectAll();
        }
    }

    private static Node input(Editor editor) {
        return editor.control() instanceof HBox several ? several.getChildren().get(0) : editor.control();
    }

    private boolean isExpression() {
        // A test that is not yet given is most likely going to be an expression.
        boolean openTest = field.effective() == null && field.type() == Type.BOOL && style != Style.CELL;
        boolean listInACell =
                style == Style.CELL && field.type() instanceof Type.ListOf list && !FormValues.isInline(list);
        return field.allowsExpression()
                && (openTest
                        || listInACell
                        || Literals.expression(field.effective()).isPresent());
    }

    private Editor makeEditor() {
        expression = isExpression();
        return install(Editors.of(field, expression, style == Style.CELL || isOneLine(), typingHint));
    }

    private void replaceEditor(boolean asExpression) {
        boolean focused = editor.control().isFocusWithin();
        expression = asExpression;
        editor = install(Editors.of(field, expression, style == Style.CELL || isOneLine(), typingHint));
        editor.refresh();
        if (focused) {
            focus();
        }
    }

    private Editor install(Editor made) {
        Node control = Controls.growing(made.control());
        input(made)
                .setId(
                        style == Style.CELL
                                ? "cell-" + String.join("-", field.row.at().steps())
                                : "field-" + field.row.at().last());
        slot.getChildren().setAll(control);
        // A check box carries its own label.
        if (control instanceof CheckBox box && style != Style.CELL && !isOneLine()) {
            name.setGraphic(box);
            slot.getChildren().clear();
        } else {
            name.setGraphic(null);
        }
        name.setContentDisplay(name.getGraphic() == null ? ContentDisplay.LEFT : ContentDisplay.GRAPHIC_ONLY);
        return made;
    }

    private void switchMode() {
        boolean wanted = !expression;
        PendingText.commit(getScene());
        if (!wanted && isExpression()) {
            field.set(FormValues.plain(field.effective(), field.row.field()));
        }
        replaceEditor(wanted);
        formula.setSelected(wanted);
        focus();
    }

    private String limits() {
        if (!(field.shape() instanceof Shape.Value value)
                || value.type() != Type.NUMBER
                || value.range().min() == Integer.MIN_VALUE) {
            return "";
        }
        Range range = value.range();
        String span;
        if (Double.isFinite(range.min()) && Double.isFinite(range.max())) {
            span = Values.text(range.min()) + "–" + Values.text(range.max());
        } else if (Double.isFinite(range.min())) {
            span = "≥ " + Values.text(range.min());
        } else if (Double.isFinite(range.max())) {
            span = "≤ " + Values.text(range.max());
        } else {
            span = "";
        }
        return (span + " " + value.unit()).strip();
    }

    /** The hint for a missing field is its help, which is shown anyway. */
    private String explain(Problem found) {
        return found.hint().template().equals(field.row.field().help())
                ? tr(found.message())
                : tr(found.message()) + " " + tr(found.hint());
    }

    private void showTrouble() {
        boolean typing = !typingHint.getText().isEmpty();
        Optional<Problem> found = field.problem();
        problem.setText(problemText(typing, found));
        Controls.show(typingHint, typing);
        boolean doubt = field.refusal.get().isEmpty()
                && found.filter(each -> !each.isError()).isPresent();
        problem.getStyleClass().setAll("label", doubt ? "doubt" : "mistake");
        Controls.show(problem, !problem.getText().isEmpty());
        editor.control().pseudoClassStateChanged(Styles.STATE_DANGER, typing || (problem.isVisible() && !doubt));
    }

    private String problemText(boolean typing, Optional<Problem> found) {
        if (!field.refusal.get().isEmpty()) {
            return field.refusal.get();
        }
        return typing ? "" : found.map(this::explain).orElse("");
    }
}
