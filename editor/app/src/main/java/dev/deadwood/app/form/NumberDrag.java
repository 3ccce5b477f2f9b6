package dev.deadwood.app.form;

import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.NumberSteps;
import java.math.BigDecimal;
import java.util.Objects;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Lets a number's box be dragged sideways, or stepped with the arrow keys. A click without a drag still starts typing. */
final class NumberDrag {
    private static final double PIXELS_A_STEP = 6;

    private final FieldBinding field;
    private final TextEditor editor;
    private final TextInputControl box;
    private final EventHandler<KeyEvent> escape = this::cancelOnEscape;
    private @Nullable Press press;

    /** A press on the box that may become a drag. */
    private static final class Press {
        final double x;
        final Scene scene;
        final NumberSteps steps;
        final @Nullable Json before;
        boolean moved;
        boolean cancelled;

        Press(double x, Scene scene, NumberSteps steps, @Nullable Json before) {
            this.x = x;
            this.scene = scene;
            this.steps = steps;
            this.before = before;
        }
    }

    private NumberDrag(TextEditor editor) {
        this.editor = editor;
        field = editor.field;
        box = editor.control();
    }

    static void install(TextEditor editor) {
        NumberDrag drag = new NumberDrag(editor);
        drag.box.getStyleClass().add("number");
        drag.box.addEventFilter(MouseEvent.MOUSE_PRESSED, drag::press);
        drag.box.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag::move);
        drag.box.addEventFilter(MouseEvent.MOUSE_RELEASED, drag::release);
        drag.box.addEventFilter(KeyEvent.KEY_PRESSED, drag::step);
        // A box that is taken away in mid-drag never gets its release.
        drag.box.sceneProperty().subscribe((old, now) -> drag.end());
    }

    /** While the box has the focus, dragging selects text as usual. */
    private void press(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY && !box.isFocused()) {
            press = new Press(event.getScreenX(), box.getScene(), steps(), field.written());
            press.scene.addEventFilter(KeyEvent.KEY_PRESSED, escape);
            event.consume();
        }
    }

    private void move(MouseEvent event) {
        Press held = press;
        if (held == null) {
            return;
        }
        event.consume();
        int count = (int) ((event.getScreenX() - held.x) / PIXELS_A_STEP);
        held.moved |= count != 0;
        Json value = count == 0 ? held.before : new Json.Num(held.steps.after(count, event.isShiftDown()));
        if (!held.cancelled && !Objects.equals(value, field.written())) {
            field.drag(value);
        }
    }

    private void release(MouseEvent event) {
        Press held = press;
        if (held == null || event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        end();
        event.consume();
        if (!held.moved) {
            box.requestFocus();
            box.selectAll();
        }
    }

    private void end() {
        if (press != null) {
            press.scene.removeEventFilter(KeyEvent.KEY_PRESSED, escape);
            press = null;
            field.endDrag();
        }
    }

    private void cancelOnEscape(KeyEvent event) {
        if (press != null && event.getCode() == KeyCode.ESCAPE) {
            press.cancelled = true;
            field.drag(press.before);
            event.consume();
        }
    }

    private void step(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            editor.commit();
            if (!editor.isTyped()) {
                field.set(new Json.Num(steps().after(event.getCode() == KeyCode.UP ? 1 : -1, event.isShiftDown())));
                box.selectAll();
            }
            event.consume();
        }
    }

    private NumberSteps steps() {
        Range range = ((Shape.Value) field.shape()).range();
        return new NumberSteps(
                field.effective() instanceof Json.Num number ? number.value() : BigDecimal.valueOf(range.clamp(0)),
                range);
    }
}
