package dev.deadwood.app.diagram;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.edit.InsertionPoint;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * Where something that is being dragged would land.
 *
 * @param target the card that it lands on or beside; null in empty space
 */
public record Drop(
        InsertionPoint insertionPoint, Side side, @Nullable Card target) {
    private static final double REACH = 30;

    /** How it relates to the target. */
    public enum Side {
        BEFORE,
        AFTER,
        INTO,
        LOOSE
    }

    /**
     * The place nearest to a point that {@code fits} accepts, or else a loose one.
     *
     * @param ignored the cards that are being dragged
     * @param corner where the dragged card's top left corner is
     */
    public static Drop find(
            Diagram diagram, Point2D point, Point2D corner, Set<Card> ignored, Predicate<InsertionPoint> fits) {
        Point place = new Point(corner.getX(), corner.getY());
        OutlineEntry machine = diagram.machine;
        Stream<Drop> near = diagram.cards.stream()
                .filter(card -> !ignored.contains(card) && card.distanceTo(point) <= REACH)
                .sorted(Comparator.comparingDouble(card -> card.distanceTo(point)))
                .flatMap(card -> around(card, point, diagram));
        Stream<Drop> asState = Stream.ofNullable(machine)
                .map(owner -> new Drop(InsertionPoint.under(owner).at(place), Side.LOOSE, null));
        return Stream.concat(near, asState)
                .filter(drop -> fits.test(drop.insertionPoint()))
                .findFirst()
                .orElse(new Drop(InsertionPoint.loose(place), Side.LOOSE, null));
    }

    /** The places at a card, best first. Its top and bottom edges mean beside it; its middle and right, into it. */
    private static Stream<Drop> around(Card card, Point2D point, Diagram diagram) {
        if (card.vacancy != null) {
            return Stream.of(new Drop(card.vacancy, Side.INTO, card));
        }
        OutlineEntry entry = card.entry;
        if (entry == null || entry == diagram.machine) {
            return Stream.empty();
        }
        Drop into = new Drop(InsertionPoint.under(entry), Side.INTO, card);
        // A card and the services on it are one thing to put something beside.
        Card head = card.head();
        OutlineEntry outer = requireNonNull(head.entry);
        if (head.above == null) {
            return outer.role() == Role.ROOT
                    ? Stream.of(into, new Drop(InsertionPoint.ROOT, Side.AFTER, head))
                    : Stream.of(into);
        }
        Drop beside = point.getY() < (head.y + card.foot().bottom()) / 2
                ? new Drop(InsertionPoint.before(outer), Side.BEFORE, head)
                : new Drop(InsertionPoint.after(outer), Side.AFTER, head);
        double height = (point.getY() - card.y) / card.content.height();
        return point.getX() > card.right() || (height > 0.25 && height < 0.75)
                ? Stream.of(into, beside)
                : Stream.of(beside, into);
    }
}
