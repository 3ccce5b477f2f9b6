package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.diagram.Drop;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.edit.PlacementRules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Carries the selected branches to another parent or place in the order, or off into empty space. */
final class BranchDrag implements Drag {
    private final TreeActions actions;
    private final Diagram diagram;
    private final Card grabbed;
    private final Point2D grip;
    private final List<OutlineEntry> nodes;
    private final Set<Card> carried = new HashSet<>();
    private Point2D corner;
    private @Nullable Drop drop;

    BranchDrag(TreeActions actions, Diagram diagram, Card grabbed, Point2D start) {
        this.actions = actions;
        this.diagram = diagram;
        this.grabbed = grabbed;
        corner = new Point2D(grabbed.x, grabbed.y);
        grip = start.subtract(corner);
        nodes = actions.nodes();
        nodes.forEach(node -> diagram.card(node.item()).ifPresent(card -> carried.addAll(card.branch())));
    }

    @Override
    public void move(Point2D to) {
        corner = to.subtract(grip);
        Drop found = Drop.find(
                diagram,
                to,
                corner,
                carried,
                insertionPoint -> PlacementRules.canMove(actions.draft(), nodes, insertionPoint));
        // A slip of the hand, or a miss among the cards, must not tear a branch off. Nor does the root ever come loose.
        boolean crowded = diagram.cards.stream().anyMatch(card -> card.distanceTo(to) < 24);
        boolean attached = grabbed.position == null;
        drop = nodes.isEmpty() || (found.side() == Drop.Side.LOOSE && attached && (crowded || grabbed == diagram.start))
                ? null
                : found;
    }

    @Override
    public void drop(Point2D at) {
        if (drop != null) {
            actions.move(nodes, drop.insertionPoint());
        }
    }

    @Override
    public void click() {
        actions.tree().select(List.of(requireNonNull(grabbed.item)));
    }

    @Override
    public void paint(DiagramPainter painter) {
        if (drop != null) {
            painter.drop(drop);
        }
        painter.graphics.save();
        painter.graphics.translate(corner.getX() - grabbed.x, corner.getY() - grabbed.y);
        painter.cards.ghost(grabbed);
        painter.graphics.restore();
        if (drop != null && drop.insertionPoint().role() == Role.DETACHED && grabbed.position == null) {
            painter.caption(tr("Detach and keep"), corner.add(0, grabbed.content.height() + 8));
        }
    }
}
