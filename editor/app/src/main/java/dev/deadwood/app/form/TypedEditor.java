package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.FormValues;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A box in which a value is typed. Enter, or leaving it, makes the edit as one step, and Escape takes the typing back. */
abstract class TypedEditor implements Editor {
    final FieldBinding field;
    private String shown = "";
    private int generation;

    /** What Escape took back, for undo to restore. */
    private @Nullable String discarded;

    TypedEditor(FieldBinding field) {
        this.field = field;
    }

    abstract String text();

    abstract void setText(String text);

    /** The text for a value of the field. */
    abstract String textOf(@Nullable Json value);

    /** The value that a text means. Throws an {@link EditRefusedException} if it means none. */
    abstract @Nullable Json read(String text);

    /** Called once by each subclass, with the node that takes the keys. */
    final void commitOnLeaving(Node box) {
        box.addEventHandler(PendingText.COMMIT, event -> commit(true));
        box.focusedProperty().subscribe((old, focused) -> {
            if (!focused) {
                commit(true);
            }
        });
    }

    @Override
    public void refresh() {
        if (isTyped() && generation == field.generation) {
            return;
        }
        generation = field.generation;
        shown = textOf(field.written());
        if (!text().equals(shown)) {
            setText(shown);
        }
    }

    final boolean isTyped() {
        return !text().equals(shown);
    }

    final void commit() {
        commit(false);
    }

    private void commit(boolean leaving) {
        discarded = null;
        String typed = text();
        String before = shown;
        if (isTyped()) {
            // Counted as shown first, so that the refresh which the edit sets off puts the value in its tidy form.
            shown = typed;
            if (field.write(() -> read(typed), leaving)) {
                refresh();
            } else {
                shown = before;
            }
        }
    }

    /** Gives up the typed text, which another editor takes over. */
    final String handOver() {
        shown = text();
        return shown;
    }

    /** Acts on Escape and on undo, which are the same in every box. */
    final void pressCommonKey(KeyEvent event, Node box) {
        KeyCode key = event.getCode();
        if (key == KeyCode.ESCAPE && isTyped()) {
            discarded = text();
            setText(shown);
            field.refusal.set("");
            event.consume();
        } else if (event.isShortcutDown() && key == KeyCode.Z && !isTyped() && discarded != null) {
            setText(discarded);
            discarded = null;
            event.consume();
        } else if (event.isShortcutDown() && (key == KeyCode.Z || key == KeyCode.Y) && !isTyped()) {
            // With nothing typed, undo means the project's and not the box's.
            Controls.passToMenus(event, box);
        }
    }

    /** What the empty box shows: the default, or how to fill it in. */
    final String prompt() {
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
}
