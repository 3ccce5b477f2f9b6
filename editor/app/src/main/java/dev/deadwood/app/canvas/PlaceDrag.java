package dev.deadwood.app.canvas;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.EditResult;
import java.util.List;
import javafx.geometry.Point2D;

/** Moves the selected cards whose places the designer chooses: states and comments. */
final class PlaceDrag implements Drag {
    private static final double SNAP = 10;

    private final TreeCanvas canvas;
    private final Card grabbed;
    private final Point2D start;
    private final List<Card> cards;
    private final Draft before;
    private Point2D offset = Point2D.ZERO;

    PlaceDrag(TreeCanvas canvas, Card grabbed, Point2D start) {
        this.canvas = canvas;
        this.grabbed = grabbed;
        this.start = start;
        cards = selected(canvas);
        before = canvas.tree().draft.get();
    }

    /** Moves the selected cards by a step of the keyboard. */
    static void nudge(TreeCanvas canvas, double dx, double dy) {
        commit(canvas.tree(), selected(canvas), new Point2D(dx, dy).multiply(2 * SNAP));
    }

    @Override
    public void move(Point2D to) {
        Point2D moved = to.subtract(start);
        Point2D snapped = new Point2D(
                Math.rint((grabbed.x + moved.getX()) / SNAP) * SNAP - grabbed.x,
                Math.rint((grabbed.y + moved.getY()) / SNAP) * SNAP - grabbed.y);
        if (!snapped.equals(offset)) {
            offset = snapped;
            canvas.showDraft(before.with(canvas.tree().withShownPlaces(moved(before, cards, offset))));
        }
    }

    @Override
    public void drop(Point2D at) {
        commit(canvas.tree(), cards, offset);
    }

    @Override
    public void click() {
        canvas.tree().select(List.of(requireNonNull(grabbed.item)));
    }

    private static List<Card> selected(TreeCanvas canvas) {
        return canvas.tree().selection.get().stream()
                .flatMap(item -> canvas.diagram().card(item).stream())
                .filter(card -> card.position != null)
                .toList();
    }

    private static void commit(TreeModel tree, List<Card> cards, Point2D offset) {
        tree.apply(say("Move"), draft -> new EditResult(moved(draft, cards, offset), tree.selection.get()));
    }

    private static Json.Obj moved(Draft draft, List<Card> cards, Point2D offset) {
        Json.Obj json = draft.json();
        for (Card card : cards) {
            json = requireNonNull(card.position)
                    .set(json, Positions.whole(card.x + offset.getX(), card.y + offset.getY()));
        }
        return json;
    }
}
