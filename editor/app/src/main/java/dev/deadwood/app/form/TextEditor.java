package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.form.FormValues;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A box in which a value or an expression is typed. Enter, or leaving it, makes the edit as one step. */
final class TextEditor implements Editor {
    private final FieldBinding field;
    private final TextInputControl box;
    private final boolean expression;
    private final Label hint;
    private final @Nullable Completer completer;
    private String shown = "";
    private int generation;

    /** {@code hint} is where a mistake is marked as it is typed. */
    TextEditor(FieldBinding field, TextInputControl box, boolean expression, Label hint) {
        this.field = field;
        this.box = box;
        this.expression = expression;
        this.hint = hint;
        if (box instanceof TextArea area) {
            area.setWrapText(true);
            area.setPrefRowCount(3);
        }
        boolean mayBeExpression = expression
                || (field.allowsExpression()
                        && List.of(Type.NUMBER, Type.POINT, Type.ENTITY).contains(field.type()));
        completer = mayBeExpression ? new Completer(box, field::help) : null;
        if (expression) {
            box.getStyleClass().add("expression");
        }
        box.setPromptText(prompt());
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        box.addEventHandler(PendingText.COMMIT, event -> commit());
        box.textProperty().subscribe((old, now) -> mark());
        box.focusedProperty().subscribe((old, focused) -> {
            if (!focused) {
                commit();
            }
        });
    }

    @Override
    public TextInputControl control() {
        return box;
    }

    @Override
    public void refresh() {
        if (isTyped() && generation == field.generation) {
            return;
        }
        generation = field.generation;
        Json value = field.written();
        shown = expression && field.allowsExpression()
                ? FormValues.asExpression(value, field.type())
                : FormValues.show(value, field.shape());
        if (!box.getText().equals(shown)) {
            box.setText(shown);
            box.positionCaret(box instanceof TextArea || !box.isFocused() ? 0 : shown.length());
        }
    }

    private boolean isTyped() {
        return !box.getText().equals(shown);
    }

    private String prompt() {
        Json fallback = field.row.field().fallback();
        if (fallback != null) {
            return FormValues.show(fallback, field.shape());
        }
        if (field.shape() == Shape.Text.CONDITION) {
            return tr("always");
        }
        if (field.shape() instanceof Shape.Value && field.type() instanceof Type.ListOf) {
            return tr("names, with commas between");
        }
        return field.type() == Type.POINT ? "x, y" : "";
    }

    private void commit() {
        String typed = box.getText();
        String before = shown;
        if (isTyped()) {
            // Counted as shown first, so that the refresh which the edit sets off puts the value in its tidy form.
            shown = typed;
            if (field.write(() -> FormValues.read(typed, field.shape(), expression))) {
                refresh();
            } else {
                shown = before;
            }
            mark();
        }
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        if (completer != null && completer.handles(event)) {
            event.consume();
        } else if (key == KeyCode.ENTER && (box instanceof TextField || event.isShortcutDown())) {
            commit();
            box.selectAll();
            event.consume();
        } else if (key == KeyCode.ESCAPE && box instanceof TextArea) {
            commit();
        } else if (key == KeyCode.ESCAPE && isTyped()) {
            box.setText(shown);
            field.refusal.set("");
            event.consume();
        } else if (key == KeyCode.TAB && box instanceof TextArea && !event.isControlDown()) {
            // In a text area, Control+Tab is what moves on.
            event.consume();
            box.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
        } else if (event.isShortcutDown() && (key == KeyCode.Z || key == KeyCode.Y) && !isTyped()) {
            // With nothing typed, undo means the project's and not the box's.
            Controls.passToMenus(event, box);
        }
    }

    /** Marks the first mistake of an expression that is being typed. */
    private void mark() {
        String source = box.getText().replaceFirst("^=", " ");
        Optional<ExpressionException> mistake = isTyped() && completer != null && isExpression()
                ? field.help().checkTyping(source, field.type())
                : Optional.empty();
        hint.setText(mistake.map(found -> tr(found.problem()) + " " + tr(found.hint()))
                .orElse(""));
        hint.setGraphic(mistake.map(found -> {
                    int start = found.token().start();
                    int end = found.token().end();
                    return new HBox(
                            Controls.styled(new Label(source.substring(Math.max(0, start - 16), start)), "source"),
                            Controls.firm(
                                    start == end ? " " : source.substring(start, Math.min(end, start + 24)),
                                    "source",
                                    "wrong"),
                            Controls.styled(new Label(source.substring(end)), "source"));
                })
                .orElse(null));
    }

    private boolean isExpression() {
        try {
            return field.isBareExpression()
                    || Literals.expression(FormValues.read(box.getText(), field.shape(), expression))
                            .isPresent();
        } catch (EditRefusedException notAValue) {
            return false;
        }
    }
}
