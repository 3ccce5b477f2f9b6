package dev.deadwood.app.form;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.FormValues;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;

/** The box of a plain value: a text, a number, a point or a list. */
final class TextEditor extends TypedEditor {
    private final TextInputControl box;

    private TextEditor(FieldBinding field, TextInputControl box) {
        super(field);
        this.box = box;
        box.setPromptText(prompt());
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        commitOnLeaving(box);
    }

    /** A box of one line, with {@code beside} at its right end. */
    static TextEditor line(FieldBinding field, @Nullable Node beside) {
        if (beside == null) {
            return new TextEditor(field, new TextField());
        }
        CustomTextField box = new CustomTextField();
        box.setRight(beside);
        return new TextEditor(field, box);
    }

    static TextEditor paragraph(FieldBinding field) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(2);
        return new TextEditor(field, area);
    }

    /** Hands the text to {@code taker} as soon as it can only be the start of an expression. */
    void onExpression(Consumer<String> taker) {
        box.textProperty().subscribe((old, now) -> {
            if (isTyped() && box.isFocused() && !FormValues.canBecomePlain(now, field.type())) {
                taker.accept(handOver());
            }
        });
    }

    @Override
    public TextInputControl control() {
        return box;
    }

    @Override
    String text() {
        return box.getText();
    }

    @Override
    void setText(String text) {
        box.setText(text);
        box.positionCaret(box instanceof TextArea || !box.isFocused() ? 0 : text.length());
    }

    @Override
    String textOf(@Nullable Json value) {
        return FormValues.show(value, field.shape());
    }

    @Override
    @Nullable
    Json read(String text) {
        return FormValues.read(text, field.shape(), false);
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        if (key == KeyCode.ENTER && (box instanceof TextField || event.isShortcutDown())) {
            commit();
            box.selectAll();
            event.consume();
        } else if (key == KeyCode.ESCAPE && box instanceof TextArea) {
            commit();
        } else if (key == KeyCode.TAB && box instanceof TextArea && !event.isControlDown()) {
            // In a text area, Control+Tab is what moves on.
            event.consume();
            box.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
        } else {
            pressCommonKey(event, box);
        }
    }
}
