package dev.deadwood.app.canvas;

import static java.util.Objects.requireNonNull;

import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.PlacementRules;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** Draws a wire from a node's port, or an arrow from a state's. Let go in empty space, it makes something new there. */
final class WireDrag implements Drag {
    private final TreeActions actions;
    private final Diagram diagram;
    private final Card from;
    private final OutlineEntry source;
    private Point2D tip;

    WireDrag(TreeActions actions, Diagram diagram, Card from) {
        this.actions = actions;
        this.diagram = diagram;
        this.from = from;
        source = requireNonNull(from.entry);
        tip = from.port();
    }

    @Override
    public void move(Point2D to) {
        tip = to;
    }

    @Override
    public void drop(Point2D at) {
        OutlineEntry target = target().map(card -> card.entry).orElse(null);
        if (isArrow() && target != null) {
            actions.states().connect(source, target);
        } else if (isArrow()) {
            actions.states().connectToNewState(source, new Point(at.getX(), at.getY() - 20));
        } else if (target != null) {
            actions.move(List.of(target), InsertionPoint.under(source));
        } else {
            // The new child goes where the wire was let go: before the first child that is lower.
            actions.quickAdd(from.below.stream()
                    .filter(child ->
                            child.entry != null && child.entry.role() == Role.CHILD && child.centreY() > at.getY())
                    .findFirst()
                    .map(child -> InsertionPoint.before(requireNonNull(child.entry)))
                    .orElse(InsertionPoint.under(source)));
        }
    }

    @Override
    public void click() {
        actions.tree().select(List.of(source.item()));
        if (isArrow()) {
            actions.states().addTransition();
        } else {
            actions.quickAdd(InsertionPoint.under(source));
        }
    }

    @Override
    public void paint(DiagramPainter painter) {
        Point2D port = from.port();
        target().ifPresent(card -> painter.outline(card));
        painter.arrow(List.of(port, port.add(16, 0), tip), painter.colors.accent());
    }

    private boolean isArrow() {
        return diagram.machine != null && (source == diagram.machine || source.parent() == diagram.machine);
    }

    private Optional<Card> target() {
        return diagram.cardAt(tip)
                .filter(card -> card.entry != null
                        && (isArrow()
                                ? card.entry.parent() == diagram.machine
                                : PlacementRules.canMove(
                                        actions.draft(), List.of(card.entry), InsertionPoint.under(source))));
    }
}
