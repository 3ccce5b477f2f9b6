package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.form.FormValues;
import java.util.Map;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Chooses and makes the control for a field. */
final class Editors {
    /** A number gets a slider if its whole range is this short. */
    private static final double LONGEST_SLIDER = 10;

    private Editors() {}

    private record Simple(Node control, Runnable refresher) implements Editor {
        @Override
        public void refresh() {
            refresher.run();
        }
    }

    /** A {@code bare} control has no label and no slider, as in a table. */
    static Editor of(FieldBinding field, boolean expression, boolean bare, Label hint) {
        Shape shape = field.shape();
        Type type = shape instanceof Shape.Value value ? value.type() : null;
        if (expression || field.isBareExpression()) {
            return new TextEditor(field, new TextField(), true, hint);
        }
        if (shape == Shape.Text.PROSE) {
            return new TextEditor(field, bare ? new TextField() : new TextArea(), false, hint);
        }
        if (shape == Shape.Text.COLOUR) {
            return colour(field);
        }
        if (type == Type.BOOL) {
            return flag(field, bare);
        }
        if (shape instanceof Shape.Output
                || shape == Shape.Text.ACTOR_NAME
                || (type == Type.TEXT && !field.row.options().isEmpty())) {
            return openChoice(field);
        }
        if (shape instanceof Shape.Text || type instanceof Type.Choice) {
            return choice(field);
        }
        if (type instanceof Type.ListOf list && !FormValues.isInline(list)) {
            return listSummary(field);
        }
        TextEditor text = new TextEditor(field, new TextField(), false, hint);
        return !bare
                        && shape instanceof Shape.Value value
                        && value.range().max() - value.range().min() <= LONGEST_SLIDER
                ? slider(field, value.range(), text)
                : text;
    }

    private static Editor flag(FieldBinding field, boolean bare) {
        CheckBox box = new CheckBox(bare ? "" : tr(field.row.label()));
        box.setAccessibleText(tr(field.row.label()));
        box.setMnemonicParsing(false);
        box.setOnAction(event -> {
            Json value = Json.of(box.isSelected());
            field.set(value.equals(field.row.field().fallback()) ? null : value);
        });
        return new Simple(box, () -> box.setSelected(Json.of(true).equals(field.effective())));
    }

    private static Editor choice(FieldBinding field) {
        Map<String, String> options = field.row.options();
        boolean builtIn = field.shape() instanceof Shape.Value value
                && (!Lexer.isName(value.type().toString()) || value.type().equals(LifeVocabulary.DIFFICULTY));
        ComboBox<String> box = new ComboBox<>();
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable String value) {
                if (value == null || value.isEmpty()) {
                    return tr("(none)");
                }
                return builtIn ? Texts.template(value) : options.getOrDefault(value, value);
            }

            @Override
            public String fromString(String text) {
                return text;
            }
        });
        if (!field.row.field().required() && field.row.field().preset() == null) {
            box.getItems().add("");
        }
        box.getItems().addAll(options.keySet());
        box.setPromptText(tr("Choose…"));
        return combo(field, box);
    }

    /** A key or a tag is picked, or a new one is named. */
    private static Editor openChoice(FieldBinding field) {
        ComboBox<String> box = new ComboBox<>(
                FXCollections.observableArrayList(field.row.options().keySet()));
        box.setEditable(true);
        box.setPromptText(tr("Pick one, or name a new one"));
        box.addEventHandler(PendingText.COMMIT, event -> box.commitValue());
        return combo(field, box);
    }

    private static Editor combo(FieldBinding field, ComboBox<String> box) {
        Supplier<String> current = () -> FormValues.show(field.effective(), field.shape());
        Runnable enter = () -> {
            String picked = requireNonNullElse(box.getValue(), "").strip();
            // While the list is open, the arrow keys only browse it.
            if (!box.isShowing() && !picked.equals(current.get())) {
                field.set(picked.isEmpty() ? null : Json.of(picked));
            }
        };
        box.valueProperty().subscribe((old, now) -> enter.run());
        box.showingProperty().subscribe((old, now) -> enter.run());
        box.setMaxWidth(Double.MAX_VALUE);
        box.setVisibleRowCount(14);
        return new Simple(
                box,
                () -> box.setValue(current.get().isEmpty() && !box.getItems().contains("") ? null : current.get()));
    }

    private static Editor colour(FieldBinding field) {
        ColorPicker picker = new ColorPicker();
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setOnAction(
                event -> field.set(Json.of("#" + picker.getValue().toString().substring(2, 8))));
        return new Simple(picker, () -> {
            String hex = FormValues.show(field.effective(), field.shape());
            picker.setValue(hex.matches("#\\p{XDigit}{6}") ? Color.web(hex) : Color.BLACK);
        });
    }

    /** The items have rows of their own below. */
    private static Editor listSummary(FieldBinding field) {
        Label summary = Controls.paragraph("", "help");
        return new Simple(summary, () -> {
            Json fallback = field.row.field().fallback();
            summary.setText(tr("Default: {0}", NodeTitle.value(fallback, field.shape())));
            Controls.show(summary, field.written() == null && fallback != null);
        });
    }

    /** A whole drag is one step. */
    private static Editor slider(FieldBinding field, Range range, TextEditor text) {
        Slider slider = Controls.growing(new Slider(range.min(), range.max(), range.min()));
        slider.setFocusTraversable(false);
        slider.setMinWidth(0);
        slider.addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> field.set(Json.of(range.clamp(Math.rint(slider.getValue() * 100) / 100))));
        text.control().setPrefWidth(90);
        return new Simple(Controls.line(text.control(), slider), () -> {
            text.refresh();
            slider.setValue(
                    field.effective() instanceof Json.Num number
                            ? number.value().doubleValue()
                            : range.min());
        });
    }
}
