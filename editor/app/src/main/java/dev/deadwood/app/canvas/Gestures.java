package dev.deadwood.app.canvas;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.NodePlacement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Decides what each press, drag and scroll on the canvas means. */
final class Gestures {
    private static final double SLACK = 4;
    private static final double EDGE = 24;
    private static final double ZOOM_PER_PIXEL = 1.0035;

    private final TreeCanvas canvas;
    private final TreeActions actions;
    private final TreeModel tree;
    private final Camera camera;
    private @Nullable Drag drag;
    private @Nullable Card hovered;
    private Point2D pressed = Point2D.ZERO;
    private Point2D pointer = Point2D.ZERO;
    private boolean moved;

    Gestures(TreeCanvas canvas, TreeActions actions, Camera camera) {
        this.canvas = canvas;
        this.actions = actions;
        this.tree = actions.tree();
        this.camera = camera;
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(event -> dragTo(new Point2D(event.getX(), event.getY())));
        canvas.setOnMouseReleased(event -> release());
        canvas.setOnMouseMoved(this::hover);
        canvas.setOnScroll(event -> zoom(event.getX(), event.getY(), Math.pow(ZOOM_PER_PIXEL, event.getDeltaY())));
        canvas.setOnZoom(event -> zoom(event.getX(), event.getY(), event.getZoomFactor()));
    }

    @Nullable
    Card hovered() {
        return hovered;
    }

    /** The gesture under way, once the pointer has moved. */
    Optional<Drag> active() {
        return moved ? Optional.ofNullable(drag) : Optional.empty();
    }

    /** Starts a gesture that began outside the canvas. */
    void adopt(Drag outside) {
        drag = outside;
        moved = true;
    }

    void dragTo(Point2D screen) {
        pointer = screen;
        moved |= screen.distance(pressed) > SLACK;
        active().ifPresent(each -> each.move(inDiagram(screen)));
        canvas.repaint();
    }

    void release() {
        Drag ended = drag;
        cancel();
        if (ended != null && moved) {
            ended.drop(inDiagram(pointer));
        } else if (ended != null) {
            ended.click();
        }
    }

    void cancel() {
        boolean previewed = drag instanceof PlaceDrag && moved;
        drag = null;
        hovered = null;
        if (previewed) {
            canvas.showDraft(tree.draft.get());
        }
        canvas.repaint();
    }

    /** Scrolls while something is dragged near the edge. Called on each frame. */
    void scrollAtEdge() {
        double dx = overshoot(pointer.getX(), camera.visible().getWidth() * camera.zoom());
        double dy = overshoot(pointer.getY(), canvas.getHeight());
        if ((dx != 0 || dy != 0) && active().filter(Drag::scrolls).isPresent()) {
            camera.pan(-dx / 3, -dy / 3);
            dragTo(pointer);
        }
    }

    private static double overshoot(double at, double size) {
        return Math.max(-2 * EDGE, Math.min(0, at - EDGE)) + Math.min(2 * EDGE, Math.max(0, at - size + EDGE));
    }

    private void press(MouseEvent event) {
        // Consumed, or the tab pane around the canvas would take the focus back.
        event.consume();
        canvas.requestFocus();
        canvas.hideMenu();
        pressed = new Point2D(event.getX(), event.getY());
        pointer = pressed;
        moved = false;
        if (canvas.diagram().isPending) {
            drag = null;
        } else if (event.getButton() != MouseButton.PRIMARY || event.isAltDown()) {
            drag = pan(event);
        } else if (canvas.isOnMinimap(event.getX())) {
            adopt(steer());
            dragTo(pointer);
        } else {
            drag = grab(event, inDiagram(pressed));
        }
    }

    private @Nullable Drag grab(MouseEvent event, Point2D at) {
        Diagram diagram = canvas.diagram();
        double reach = camera.zoom() < DiagramPainter.READABLE ? 0 : CardPainter.KNOB + 3;
        for (Card card : diagram.cards) {
            if (card.hasPort && card.port().distance(at) < reach) {
                return new WireDrag(actions, diagram, card);
            }
            if (card.canFold() && card.foldKnob().distance(at) < reach + (card.hidden > 0 ? 6 : 0)) {
                tree.toggleFold(List.of(requireNonNull(card.entry)));
                return null;
            }
        }
        Card card = diagram.cardAt(at).orElse(null);
        boolean adding = event.isShiftDown() || event.isShortcutDown();
        if (card != null && card.item != null) {
            return grab(card, card.item, adding, event.getClickCount(), at);
        }
        if (card == null && event.getClickCount() != 2) {
            return new BoxDrag(tree, diagram, at, adding);
        }
        Point place = new Point(at.getX() - 30, at.getY() - 15);
        OutlineEntry machine = diagram.machine;
        return onClick(
                card == null && machine != null
                        ? () -> tree.apply(
                                say("Add a node"),
                                draft -> NodePlacement.add(
                                        draft, InsertionPoint.under(machine).at(place), State.TYPE.name()))
                        : () -> actions.quickAdd(
                                card == null ? InsertionPoint.loose(place) : requireNonNull(card.vacancy)));
    }

    private @Nullable Drag grab(Card card, Selectable item, boolean adding, int clicks, Point2D at) {
        List<Selectable> selection = new ArrayList<>(tree.selection.get());
        if (adding) {
            if (!selection.remove(item)) {
                selection.add(item);
            }
            tree.select(selection);
            return null;
        }
        tree.select(selection.contains(item) ? selection : List.of(item));
        OutlineEntry entry = card.entry;
        if (clicks == 2) {
            return onClick(entry != null && tree.canOpen(entry) ? () -> tree.open(entry) : tree::editSelection);
        }
        boolean placed = card.position != null
                && (entry == null || entry.role() != Role.DETACHED || entry == canvas.diagram().machine);
        return placed ? new PlaceDrag(canvas, card, at) : new BranchDrag(actions, canvas.diagram(), card, at);
    }

    private static Drag onClick(Runnable action) {
        return new Drag() {
            @Override
            public void move(Point2D to) {}

            @Override
            public void click() {
                action.run();
            }
        };
    }

    /** Pans, or opens the menu if the right button is let go where it was pressed. */
    private Drag pan(MouseEvent press) {
        Point2D held = inDiagram(pressed);
        return new Drag() {
            @Override
            public void move(Point2D to) {
                camera.pan((to.getX() - held.getX()) * camera.zoom(), (to.getY() - held.getY()) * camera.zoom());
            }

            @Override
            public void click() {
                if (press.getButton() == MouseButton.SECONDARY) {
                    Optional<Selectable> item = canvas.diagram().cardAt(held).map(card -> card.item);
                    if (item.filter(tree.selection.get()::contains).isEmpty()) {
                        tree.select(item.stream().toList());
                    }
                    canvas.showMenu(press.getScreenX(), press.getScreenY());
                }
            }

            @Override
            public boolean scrolls() {
                return false;
            }
        };
    }

    private Drag steer() {
        return new Drag() {
            @Override
            public void move(Point2D to) {
                Point2D centre = canvas.minimap().project(pointer.getX(), pointer.getY(), camera);
                camera.centreOn(centre.getX(), centre.getY());
            }

            @Override
            public boolean scrolls() {
                return false;
            }
        };
    }

    private void hover(MouseEvent event) {
        Point2D at = camera.toDrawing(event.getX(), event.getY());
        Card near = canvas.diagram()
                .cardAt(at)
                .or(() -> canvas.diagram().cards.stream()
                        .filter(card -> card.port().distance(at) < 14
                                || (card.canFold() && card.foldKnob().distance(at) < 14))
                        .findFirst())
                .filter(card -> !canvas.isOnMinimap(event.getX()))
                .orElse(null);
        if (near != hovered) {
            hovered = near;
            canvas.explain(near);
            canvas.repaint();
        }
    }

    private void zoom(double x, double y, double factor) {
        camera.zoomAt(x, y, factor);
        canvas.repaint();
    }

    private Point2D inDiagram(Point2D screen) {
        return camera.toDrawing(screen.getX(), screen.getY());
    }
}
