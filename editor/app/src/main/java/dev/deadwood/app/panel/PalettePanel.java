package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Filters;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.edit.InsertionPoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every node type and every tree of the library, to drag onto the canvas or to add with a double click. */
public final class PalettePanel extends VBox {
    private final ProjectModel model;
    private final Dialogs dialogs;
    private final TextField filter = Filters.field("palette-filter", tr("Search nodes"));
    private final ListView<Line> list = Controls.list(this::view);
    private final Supplier<Optional<TreeCanvas>> canvas;

    /** A node type or a tree of the library, by its name; or the heading of a category. */
    private record Line(
            String text,
            String help,
            String style,
            @Nullable String type) {}

    public PalettePanel(ProjectModel model, Dialogs dialogs, Supplier<Optional<TreeCanvas>> canvas) {
        this.model = model;
        this.dialogs = dialogs;
        this.canvas = canvas;

        filter.textProperty().subscribe((old, now) -> refresh());
        getChildren()
                .addAll(
                        Controls.header(tr("Palette")),
                        Controls.styled(new HBox(Controls.growing(filter)), "filter"),
                        list);
        setId("palette");
        Controls.onOpen(
                list,
                2,
                line -> canvas.get().filter(front -> line.type() != null).ifPresent(front -> {
                    add(line, front, new TreeActions(front.tree(), dialogs).nextSocket());
                    front.requestFocus();
                }));
        // Mouse events, not the system's drag and drop, so that the canvas can show the place on every frame.
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> carry(event));
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> canvas.get().ifPresent(TreeCanvas::letGo));
        model.project.subscribe(now -> refresh());
    }

    private void carry(MouseEvent event) {
        Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .filter(line -> Controls.isOnRow(event))
                .ifPresent(line -> type(line)
                        .ifPresent(type -> canvas.get()
                                .ifPresent(front -> front.carry(
                                        type.name(),
                                        line.text(),
                                        place -> add(line, front, place),
                                        pointerFor(front, event)))));
    }

    private void add(Line line, TreeCanvas front, InsertionPoint place) {
        TreeActions actions = new TreeActions(front.tree(), dialogs);
        if (isOfLibrary(line)) {
            actions.addSubtree(place, requireNonNull(line.type()));
        } else {
            type(line).ifPresent(type -> actions.add(place, type));
        }
    }

    private static boolean isOfLibrary(Line line) {
        return line.type() != null && BuiltInTrees.NAMES.contains(line.type());
    }

    /** Where the pointer is in a canvas's scene. A canvas in another window is out of reach where this window covers it. */
    private Point2D pointerFor(TreeCanvas front, MouseEvent event) {
        if (Objects.equals(front.getScene(), getScene())) {
            return new Point2D(event.getSceneX(), event.getSceneY());
        }
        Point2D at = front.screenToLocal(event.getScreenX(), event.getScreenY());
        boolean isCovered = getScene().getRoot().getLayoutBounds().contains(event.getSceneX(), event.getSceneY());
        return (at == null || isCovered) ? new Point2D(-1, -1) : front.localToScene(at);
    }

    private Optional<NodeType> type(Line line) {
        return Optional.ofNullable(isOfLibrary(line) ? Subtree.TYPE.name() : line.type())
                .map(model.project.get().library().vocabulary().nodes()::get);
    }

    private void refresh() {
        List<Choice> all = Stream.concat(
                        model.project.get().library().vocabulary().nodes().values().stream()
                                .map(type -> Choice.of(type, () -> {})),
                        LibraryTree.all().stream().map(tree -> Choice.of(tree, () -> {})))
                .toList();
        Map<String, List<Choice>> groups = Choice.search(all, filter.getText()).stream()
                .collect(Collectors.groupingBy(Choice::side, LinkedHashMap::new, Collectors.toList()));
        List<Line> lines = new ArrayList<>();
        groups.forEach((category, choices) -> {
            lines.add(new Line(category, "", "", null));
            choices.forEach(
                    choice -> lines.add(new Line(choice.title(), choice.help(), choice.style(), choice.alias())));
        });
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
    }

    private Node view(Line line) {
        Label label = new Label(line.text(), type(line).map(Icons::tinted).orElse(null));
        if (!line.help().isEmpty()) {
            Controls.explain(label, line.help());
        }
        return line.type() == null ? Controls.styled(label, "category") : label;
    }
}
