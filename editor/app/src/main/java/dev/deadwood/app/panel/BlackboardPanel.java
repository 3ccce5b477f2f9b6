package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.debug.Inspection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The keys of the tree in front: their types, defaults and usages, and their values in the watched creature. */
public final class BlackboardPanel extends VBox {
    private final ProjectModel model;
    private final ListView<Line> list = Controls.list(this::view);
    private Subscription selection = Subscription.EMPTY;

    /** Whether the list is being made to match the model, and so must not change it. */
    private boolean following;

    private record Line(Tree.Key key, long usages) {}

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
                        .ifPresent(tree -> tree.select(
                                List.of(new Selectable.Key(line.key().name()))));
            }
        });
        Controls.onOpen(
                list,
                2,
                line -> model.activeTree()
                        .ifPresent(tree -> model.findUsages(
                                Symbol.key(tree.name(), line.key().name()))));
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE && list.getSelectionModel().getSelectedItem() != null) {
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
        return tree.outline().tree().keys().stream()
                .map(key -> new Line(key, model.usages.get().getOrDefault(Symbol.key(tree.name(), key.name()), 0L)))
                .toList();
    }

    private void showSelection(List<Selectable> items) {
        following = true;
        list.getItems().stream()
                .filter(line -> items.contains(new Selectable.Key(line.key().name())))
                .findFirst()
                .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
        following = false;
    }

    private Node view(Line line) {
        Tree.Key key = line.key();
        Json preset = key.json().get("default");
        Label name = Controls.firm(key.name());
        name.setGraphic(new FontIcon(iconOf(key)));
        Label live = Controls.styled(new Label(), "live");
        live.textProperty()
                .bind(model.preview.debugFrame.map(debugFrame -> debugFrame.inspection().values().stream()
                        .filter(value -> value.file().equals(model.active.get())
                                && value.name().equals(key.name()))
                        .map(Inspection.Value::text)
                        .findFirst()
                        .orElse("")));
        Label usages = Controls.firm(String.valueOf(line.usages()), "count");
        Controls.explain(usages, tr("Usages. Double-click to list them."));
        return Controls.line(
                name,
                Controls.styled(
                        new Label(key.typeName()
                                + (preset == null ? "" : " = " + NodeTitle.value(preset, Shape.Open.OPEN))),
                        "help"),
                Controls.spacer(),
                live,
                usages);
    }

    private static Ikon iconOf(Tree.Key key) {
        if (key.isResult()) {
            return MaterialDesignE.EXPORT;
        }
        return key.isParameter() ? MaterialDesignT.TUNE : MaterialDesignK.KEY_VARIANT;
    }
}
