package dev.deadwood.app.canvas;

import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.tools.model.document.Selectable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Selects what a box touches. */
final class BoxDrag implements Drag {
    private final TreeModel tree;
    private final Diagram diagram;
    private final Point2D start;
    private final List<Selectable> kept;
    private Rectangle2D box = Rectangle2D.EMPTY;

    BoxDrag(TreeModel tree, Diagram diagram, Point2D start, boolean adding) {
        this.tree = tree;
        this.diagram = diagram;
        this.start = start;
        this.kept = adding ? tree.selection.get() : List.of();
    }

    @Override
    public void move(Point2D to) {
        box = new Rectangle2D(
                Math.min(start.getX(), to.getX()),
                Math.min(start.getY(), to.getY()),
                Math.abs(to.getX() - start.getX()),
                Math.abs(to.getY() - start.getY()));
        tree.select(Stream.concat(
                        kept.stream(),
                        diagram.cards.stream()
                                .filter(card -> card.touches(box))
                                .map(card -> card.item)
                                .filter(Objects::nonNull))
                .distinct()
                .toList());
    }

    @Override
    public void click() {
        tree.select(kept);
    }

    @Override
    public void paint(DiagramPainter painter) {
        painter.graphics.setFill(painter.colors.accent().deriveColor(0, 1, 1, 0.12));
        painter.graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        painter.graphics.setStroke(painter.colors.accent());
        painter.graphics.setLineWidth(1);
        painter.graphics.strokeRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }
}
