package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.form.NewTargets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** A table of fields. It keeps its controls for as long as it has the same lines and the same kinds of cell. */
final class TableForm extends ScrollPane {
    private final List<FieldView> cells = new ArrayList<>();
    private final VBox troubles = new VBox();

    TableForm(FormRow.Table table, Function<FormRow.Value, FieldBinding> binder, Consumer<Pointer> remove) {
        GridPane grid = Controls.styled(new GridPane(4, 3), "table-form");
        int first = table.lines().get(0).name().isEmpty() ? 0 : 1;
        if (first == 1) {
            grid.getColumnConstraints()
                    .add(new ColumnConstraints(Region.USE_PREF_SIZE, Region.USE_COMPUTED_SIZE, Region.USE_PREF_SIZE));
        }
        for (Field column : table.columns()) {
            Label title = Controls.explain(
                    Controls.paragraph(Texts.template(NodeTitle.words(column.name())) + unit(column), "column"),
                    Texts.template(column.help()));
            GridPane.setValignment(title, VPos.BOTTOM);
            grid.add(title, grid.getColumnConstraints().size(), 0);
            grid.getColumnConstraints().add(constraints(column));
        }
        for (FormRow.Table.Line line : table.lines()) {
            int row = grid.getRowCount();
            if (first == 1) {
                grid.add(Controls.firm(line.name(), "field-name"), 0, row);
            }
            for (int i = 0; i < line.cells().size(); i++) {
                Optional<FieldView> cell = line.cells().get(i).map(value -> new FieldView(binder.apply(value), true));
                cell.ifPresent(cells::add);
                grid.add(cell.<Node>map(view -> view).orElse(new Region()), first + i, row);
            }
            if (line.removable()) {
                grid.add(
                        Controls.identified(
                                "remove-" + line.at().parent().last() + "-"
                                        + line.at().last(),
                                Controls.iconButton(
                                        MaterialDesignT.TRASH_CAN_OUTLINE,
                                        tr("Remove"),
                                        () -> remove.accept(line.at()))),
                        first + line.cells().size(),
                        row);
            }
        }
        cells.forEach(cell -> troubles.getChildren().add(cell.trouble()));
        setContent(new VBox(grid, troubles));
        setFitToWidth(true);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(USE_PREF_SIZE);
    }

    Stream<FieldView> fields() {
        return cells.stream();
    }

    /** Turns to a table that looks the same. */
    void rebind(String path, FormRow.Table table, boolean sameSubject) {
        List<FormRow.Value> values = table.cells().toList();
        for (int i = 0; i < values.size(); i++) {
            cells.get(i).rebind(path, values.get(i), sameSubject);
        }
    }

    private static String unit(Field field) {
        return field.shape() instanceof Shape.Value value && !value.unit().isEmpty() ? ",\u00a0" + value.unit() : "";
    }

    private static ColumnConstraints constraints(Field field) {
        Shape.Value value = field.shape() instanceof Shape.Value plain ? plain : Shape.TEXT;
        boolean narrow = value.type() == Type.BOOL
                || value.type() == Type.POINT
                || (value.type() == Type.NUMBER && !value.computed());
        double width;
        if (value.type() == Type.BOOL) {
            width = Math.max(
                    40,
                    TextStyle.SMALL.width(Texts.template(NodeTitle.words(field.name()))
                                    .split(" ", -1)[0])
                            + 4);
        } else if (narrow) {
            width = 52;
        } else if (value.type() == Type.NUMBER) {
            width = 64;
        } else if (NewTargets.canMake(field.shape())) {
            width = 140;
        } else {
            width = 96;
        }
        return new ColumnConstraints(
                width,
                width,
                narrow ? width + 24 : Double.MAX_VALUE,
                narrow ? Priority.SOMETIMES : Priority.ALWAYS,
                HPos.LEFT,
                true);
    }
}
