package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.asset.AssetKind;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.form.FormValues;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;

/** Chooses and makes the control for a field that holds a plain value. */
final class Editors {
    private Editors() {}

    private record Simple(Node control, Runnable refresher) implements Editor {
        @Override
        public void refresh() {
            refresher.run();
        }
    }

    /** A control {@code inTable} has one line, and leaves its unit to the column's title. */
    static Editor of(FieldBinding field, boolean inTable) {
        Shape shape = field.shape();
        Type type = shape instanceof Shape.Value value ? value.type() : null;
        boolean hasOptions = !field.row.options().isEmpty();
        if (shape == Shape.Text.PROSE) {
            return inTable ? TextEditor.line(field, null) : TextEditor.paragraph(field);
        }
        Optional<AssetKind> asset = field.model
                .workingCopy()
                .project()
                .file(field.path())
                .flatMap(file -> AssetKind.at(file, field.row.at()));
        if (asset.isPresent()) {
            return AssetEditor.of(field, asset.get());
        }
        if (shape == Shape.Text.COLOUR) {
            return colour(field);
        }
        if (type == Type.BOOL) {
            return flag(field);
        }
        if (shape instanceof Shape.Output || shape == Shape.Text.ACTOR_NAME || (type == Type.TEXT && hasOptions)) {
            return ChoiceEditors.open(field);
        }
        if (shape instanceof Shape.Text || type instanceof Type.Choice) {
            return ChoiceEditors.closed(field);
        }
        if (type instanceof Type.ListOf list && !FormValues.isInline(list)) {
            return listSummary(field);
        }
        if (type instanceof Type.ListOf && hasOptions) {
            return ChoiceEditors.tags(field);
        }
        boolean showsUnit = !inTable && !field.unit().isEmpty();
        TextEditor text = TextEditor.line(field, showsUnit ? Controls.styled(new Label(field.unit()), "unit") : null);
        if (type == Type.NUMBER) {
            NumberDrag.install(text);
        }
        return text;
    }

    private static Editor flag(FieldBinding field) {
        CheckBox box = new CheckBox();
        box.setAccessibleText(tr(field.row.label()));
        box.setOnAction(event -> {
            Json value = Json.of(box.isSelected());
            field.set(value.equals(field.row.field().fallback()) ? null : value);
        });
        return new Simple(box, () -> box.setSelected(Json.of(true).equals(field.effective())));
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
}
