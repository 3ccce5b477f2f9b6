package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.document.TreeVariable;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The keys of the tree in front and the variables of the creatures that run it, with their values in the watched creature. */
public final class BlackboardPanel extends VBox {
    private final ProjectModel model;
    private final ListView<Line> list = Controls.list(this::view);
    private Subscription selection = Subscription.EMPTY;

    /** Whether the list is being made to match the model, and so must not change it. */
    private boolean following;

    private sealed interface Line {}

    private record KeyLine(Tree.Key key, long usages) implements Line {}

    private record Heading(String title) implements Line {}

    private record VariableLine(TreeVariable variable) implements Line {}

    public BlackboardPanel(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        Supplier<Optional<TreeActions>> actions = () -> model.activeTree().map(tree -> new TreeActions(tree, dialogs));
        Button add = Controls.identified(
                "add-key",
                Controls.iconButton(
                        MaterialDesignP.PLUS,
                        tr("Add a key (K)"),
                        () -> actions.get().ifPresent(TreeActions::addKey)));
        add.setText(tr("Add a key…"));
        getChildren().addAll(list, add);
        setId("blackboard");
        list.setPlaceholder(Controls.paragraph(
                tr("Keys are what a creature remembers, such as its target."), "help", "placeholder"));
        list.getSelectionModel().selectedItemProperty().subscribe((old, line) -> {
            if (line != null && !following) {
                model.activeTree()
                        .ifPresent(tree -> tree.select(itemOf(line).stream().toList()));
            }
        });
        Controls.onOpen(list, 2, this::open);
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE && list.getSelectionModel().getSelectedItem() instanceof KeyLine) {
                actions.get().ifPresent(TreeActions::delete);
            }
        });
        Runnable follow = () -> {
            add.setDisable(model.activeTree().isEmpty());
            List<Line> lines = model.activeTree().map(this::lines).orElse(List.of());
            if (!lines.equals(list.getItems())) {
                following = true;
                list.getItems().setAll(lines);
                following = false;
            }
            selection.unsubscribe();
            selection = model.activeTree()
                    .map(tree -> tree.selection.subscribe(this::showSelection))
                    .orElse(Subscription.EMPTY);
        };
        model.active.subscribe(path -> follow.run());
        model.project.subscribe((old, now) -> follow.run());
        model.usages.subscribe((old, now) -> follow.run());
    }

    public void focus() {
        list.requestFocus();
    }

    private List<Line> lines(TreeModel tree) {
        List<Line> lines = new ArrayList<>();
        tree.outline()
                .tree()
                .keys()
                .forEach(key -> lines.add(new KeyLine(
                        key, model.usages.get().getOrDefault(Symbol.key(tree.name(), key.name()), 0L))));
        List<TreeVariable> variables = TreeVariable.of(model.project.get(), tree.name());
        if (!variables.isEmpty()) {
            lines.add(new Heading(tr("The creature's variables")));
        }
        variables.forEach(variable -> lines.add(new VariableLine(variable)));
        return lines;
    }

    private static Optional<Selectable> itemOf(@Nullable Line line) {
        return line instanceof KeyLine key
                ? Optional.of(new Selectable.Key(key.key().name()))
                : Optional.empty();
    }

    private void open(Line line) {
        if (line instanceof KeyLine key) {
            model.activeTree()
                    .ifPresent(tree ->
                            model.findUsages(Symbol.key(tree.name(), key.key().name())));
        } else if (line instanceof VariableLine row) {
            model.project
                    .get()
                    .find(FileFormat.CREATURE, row.variable().creature())
                    .ifPresent(file -> model.reveal(
                            file.path(), Pointer.of("variables", row.variable().name())));
        }
    }

    private void showSelection(List<Selectable> items) {
        if (items.isEmpty() && list.getSelectionModel().getSelectedItem() instanceof VariableLine) {
            return;
        }
        following = true;
        list.getItems().stream()
                .filter(line -> itemOf(line).filter(items::contains).isPresent())
                .findFirst()
                .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
        following = false;
    }

    private Node view(Line line) {
        if (line instanceof KeyLine row) {
            Tree.Key key = row.key();
            Label usages = Controls.firm(String.valueOf(row.usages()), "count");
            Controls.explain(usages, tr("Usages. Double-click to list them."));
            HBox view = row(key.name(), iconOf(key), key.typeName(), key.json(), this::isOfShownCall);
            // Usages are counted in the project's own files.
            if (model.activeTree().filter(TreeModel::isBuiltIn).isEmpty()) {
                view.getChildren().add(usages);
            }
            return view;
        }
        if (line instanceof VariableLine row) {
            TreeVariable variable = row.variable();
            return Controls.explain(
                    row(
                            variable.name(),
                            MaterialDesignP.PAW,
                            variable.type().toString(),
                            variable.json(),
                            value -> value.file().isEmpty()),
                    tr("A variable of {0}. Double-click to open it.", variable.creature()));
        }
        return Controls.line(Controls.firm(((Heading) line).title(), "group"));
    }

    private HBox row(String name, Ikon icon, String type, Json.Obj declaration, Predicate<Inspection.Value> isOwn) {
        Json preset = declaration.get("default");
        Label title = Controls.firm(name);
        title.setGraphic(new FontIcon(icon));
        Label live = Controls.styled(new Label(), "live");
        Observable call =
                model.activeTree().<Observable>map(tree -> tree.wantedCall).orElse(model.active);
        live.textProperty()
                .bind(Bindings.createStringBinding(() -> liveValue(name, isOwn), model.preview.debugFrame, call));
        return Controls.line(
                title,
                Controls.styled(
                        new Label(type + (preset == null ? "" : " = " + NodeTitle.value(preset, Shape.Open.OPEN))),
                        "help"),
                Controls.spacer(),
                live);
    }

    private String liveValue(String name, Predicate<Inspection.Value> isOwn) {
        DebugFrame frame = model.preview.debugFrame.get();
        return frame.inspection().values().stream()
                .filter(value -> value.name().equals(name) && isOwn.test(value))
                .map(value -> DebugTexts.value(rounded(value.value()), frame))
                .findFirst()
                .orElse("");
    }

    /** A row has no room for a point's millimetres. The Live tab has them. */
    private static Object rounded(Object value) {
        return value instanceof Point point
                ? new Point(
                        Math.rint(point.x() * 10) / 10, Math.rint(point.y() * 10) / 10, Math.rint(point.z() * 10) / 10)
                : value;
    }

    private boolean isOfShownCall(Inspection.Value value) {
        return value.file().equals(model.active.get())
                && (value.call().isEmpty()
                        || model.activeTree()
                                .flatMap(TreeModel::shownCall)
                                .filter(call -> call.path().equals(value.call()))
                                .isPresent());
    }

    private static Ikon iconOf(Tree.Key key) {
        if (key.isResult()) {
            return MaterialDesignE.EXPORT;
        }
        return key.isParameter() ? MaterialDesignT.TUNE : MaterialDesignK.KEY_VARIANT;
    }
}
