package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.BrowserRow;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Drags lines of the project browser into a folder. It uses mouse events, as the palette does, and not the system's drag and drop. */
final class FileDrag {
    private static final double THRESHOLD = 6;
    private static final double EDGE = 18;
    private static final double SCROLL_STEP = 6;

    /** The folder that a drop would go into. */
    final ObjectProperty<Optional<String>> target = new SimpleObjectProperty<>(Optional.empty());

    /** Lies over the list, and shows what is carried. */
    final Pane overlay = new Pane();

    private final ListView<BrowserRow> list;
    private final Supplier<List<String>> selected;
    private final Label label = Controls.styled(new Label(), "carried");
    private final PauseTransition resting = new PauseTransition(Duration.millis(700));
    private final AnimationTimer scrolling = new EdgeScroll();
    private List<String> carried = List.of();
    private @Nullable Point2D pressedAt;
    private Point2D pointer = Point2D.ZERO;
    private @Nullable BrowserRow hovered;
    private boolean dragged;

    /** {@code unfold} is given a folded folder on which the pointer rests. */
    FileDrag(
            ListView<BrowserRow> list,
            Supplier<List<String>> selected,
            BiConsumer<List<String>, String> drop,
            Consumer<BrowserRow> unfold) {
        this.list = list;
        this.selected = selected;
        overlay.setMouseTransparent(true);
        overlay.setManaged(false);
        resting.setOnFinished(event -> Optional.ofNullable(hovered)
                .filter(row -> row.kind() == BrowserRow.Kind.FOLDER && row.fold() == BrowserRow.Fold.CLOSED)
                .ifPresent(unfold));
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            List<String> paths = carried;
            Optional<String> folder = target.get();
            cancel();
            folder.ifPresent(into -> drop.accept(paths, into));
        });
    }

    /** The line under the pointer. */
    static Optional<BrowserRow> rowAt(ListView<BrowserRow> list, MouseEvent event) {
        return Controls.isOnRow(event)
                ? rowAt(list, list.sceneToLocal(event.getSceneX(), event.getSceneY()))
                : Optional.empty();
    }

    /** Whether the last press turned into a drag, and so is no click. */
    boolean hasDragged() {
        return dragged;
    }

    /** Returns whether anything was being carried. */
    boolean cancel() {
        boolean wasCarrying = !carried.isEmpty();
        carried = List.of();
        pressedAt = null;
        hovered = null;
        target.set(Optional.empty());
        overlay.getChildren().clear();
        resting.stop();
        scrolling.stop();
        return wasCarrying;
    }

    private void press(MouseEvent event) {
        dragged = false;
        BrowserRow row = rowAt(list, event).orElse(null);
        if (row == null || event.getButton() != MouseButton.PRIMARY || event.isShiftDown() || event.isShortcutDown()) {
            return;
        }
        pressedAt = new Point2D(event.getX(), event.getY());
        List<BrowserRow> selection = list.getSelectionModel().getSelectedItems();
        if (selection.size() > 1 && selection.contains(row)) {
            // Or the list would select this line alone, and the others could not be dragged with it.
            event.consume();
            list.requestFocus();
        }
    }

    private void drag(MouseEvent event) {
        pointer = new Point2D(event.getX(), event.getY());
        if (pressedAt == null || (!dragged && pressedAt.distance(pointer) < THRESHOLD)) {
            return;
        }
        if (!dragged) {
            dragged = true;
            carried = selected.get();
            label.setText(
                    carried.size() == 1
                            ? ProjectPaths.name(carried.get(0))
                            : tr("{0} files and folders", carried.size()));
        }
        if (!carried.isEmpty()) {
            overlay.getChildren().setAll(label);
            label.autosize();
            label.relocate(
                    Math.max(0, Math.min(pointer.getX() + 12, list.getWidth() - label.getWidth())),
                    pointer.getY() + 14);
            scrolling.start();
            aim();
        }
        event.consume();
    }

    private void aim() {
        BrowserRow row = rowAt(list, pointer).orElse(null);
        if (!Objects.equals(row, hovered)) {
            hovered = row;
            resting.playFromStart();
        }
        String folder = row == null ? "" : row.folder();

        boolean fits = list.getLayoutBounds().contains(pointer)
                && (row == null || row.kind() != BrowserRow.Kind.PART)
                && FileActions.canMove(carried, folder);
        target.set(fits ? Optional.of(folder) : Optional.empty());
    }

    private static Optional<BrowserRow> rowAt(ListView<BrowserRow> list, Point2D at) {
        Point2D inScene = list.localToScene(at);
        return list.lookupAll(".list-cell").stream()
                .filter(cell ->
                        cell.isVisible() && cell.getParent().isVisible() && cell.contains(cell.sceneToLocal(inScene)))
                .map(cell -> ((ListCell<?>) cell).getItem())
                .filter(BrowserRow.class::isInstance)
                .map(BrowserRow.class::cast)
                .findFirst();
    }

    /** Scrolls the list for as long as the pointer is near its top or bottom. */
    private final class EdgeScroll extends AnimationTimer {
        @Override
        public void handle(long now) {
            boolean up = pointer.getY() < EDGE;
            if ((up || pointer.getY() > list.getHeight() - EDGE)
                    && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollPixels(up ? -SCROLL_STEP : SCROLL_STEP);
                aim();
            }
        }
    }
}
