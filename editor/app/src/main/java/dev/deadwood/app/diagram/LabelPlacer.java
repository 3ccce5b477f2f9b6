package dev.deadwood.app.diagram;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Finds each transition's label a free place between its two states, with room around it for arrows to pass. */
final class LabelPlacer {
    private static final double ROOM_FROM_CARDS = 30;
    private static final double ROOM_FROM_LABELS = 27;

    /** What a corner in the arrow, and a card in its path, are worth in length. */
    private static final double CORNER = 40;

    private static final double DETOUR = 120;

    /** How much a label minds being away from the middle of its arrow, or from a place that is reserved for it. */
    private static final double OFF_CENTRE = 0.4;

    private static final double OFF_RESERVED = 6;

    /** How many steps each way one search looks. If it finds nothing, the next takes steps twice as long. */
    private static final int STEPS = 20;

    /** The cards, and the labels placed so far, each with the room that it keeps free. */
    private final List<Taken> taken = new ArrayList<>();

    private record Taken(Rectangle2D box, Rectangle2D withRoom) {}

    LabelPlacer(List<Rectangle2D> cards) {
        cards.forEach(card -> taken.add(new Taken(card, RouteGrid.grown(card, ROOM_FROM_CARDS))));
    }

    /** Puts a label as near as it can to the place that is {@code reserved} for it or, with none, where its arrow is short. */
    void place(ArrowRouter.Link link, @Nullable Point2D reserved) {
        Point2D middle = nearestIn(link.from().bounds(), centreOf(link.end()))
                .midpoint(nearestIn(link.end().bounds(), centreOf(link.from())));
        Point2D best = null;
        for (double step = RouteGrid.PITCH; best == null; step *= 2) {
            best = reserved == null
                    ? search(link, middle, step, OFF_CENTRE)
                    : search(link, reserved, step, OFF_RESERVED);
        }
        Card label = link.label();
        label.x = best.getX() - label.content.width() / 2;
        label.y = best.getY() - label.content.height() / 2;
        taken.add(new Taken(label.bounds(), RouteGrid.grown(label.bounds(), ROOM_FROM_LABELS)));
    }

    private @Nullable Point2D search(ArrowRouter.Link link, Point2D middle, double step, double offMiddle) {
        CardContent size = link.label().content;
        Rectangle2D from = link.from().bounds();
        Rectangle2D to = link.end().bounds();
        Rectangle2D searched = RouteGrid.grown(
                new Rectangle2D(middle.getX(), middle.getY(), 0, 0),
                (STEPS + 1) * step + Math.max(size.width(), size.height()));
        List<Taken> near = taken.stream()
                .filter(each -> each.withRoom().intersects(searched))
                .toList();
        Point2D best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i <= 2 * STEPS; i++) {
            for (int j = 0; j <= 2 * STEPS; j++) {
                Point2D at = new Point2D(
                        RouteGrid.snap(middle.getX()) + outwards(i) * step,
                        RouteGrid.snap(middle.getY()) + outwards(j) * step);
                double cost = length(at, from) + length(at, to) + offMiddle * at.distance(middle);
                if (cost < least && isFree(at, size, near)) {
                    cost += detour(at, from, near) + detour(at, to, near);
                    if (cost < least) {
                        least = cost;
                        best = at;
                    }
                }
            }
        }
        return best;
    }

    /** 0, 1, -1, 2, -2 and so on. Good places are then met first, and most of the others need no test. */
    private static int outwards(int index) {
        return index % 2 == 1 ? (index + 1) / 2 : -index / 2;
    }

    private static boolean isFree(Point2D centre, CardContent size, List<Taken> near) {
        for (Taken each : near) {
            if (each.withRoom()
                    .intersects(
                            centre.getX() - size.width() / 2,
                            centre.getY() - size.height() / 2,
                            size.width(),
                            size.height())) {
                return false;
            }
        }
        return true;
    }

    private static double length(Point2D at, Rectangle2D card) {
        Point2D end = nearestIn(card, at);
        double across = Math.abs(end.getX() - at.getX());
        double down = Math.abs(end.getY() - at.getY());
        return across + down + (across > 0 && down > 0 ? CORNER : 0);
    }

    /** Nothing, if one of the two paths with a single corner is clear. */
    private static double detour(Point2D at, Rectangle2D card, List<Taken> near) {
        Point2D end = nearestIn(card, at);
        for (Point2D corner : List.of(new Point2D(at.getX(), end.getY()), new Point2D(end.getX(), at.getY()))) {
            if (near.stream()
                    .map(Taken::box)
                    .noneMatch(box ->
                            !box.equals(card) && (Arrow.crosses(at, corner, box) || Arrow.crosses(corner, end, box)))) {
                return 0;
            }
        }
        return DETOUR;
    }

    /** The point of a card that is nearest to another, away from its rounded corners. */
    private static Point2D nearestIn(Rectangle2D card, Point2D to) {
        double inset = RouteGrid.CORNER_ROOM;
        return new Point2D(
                Math.max(card.getMinX() + inset, Math.min(card.getMaxX() - inset, to.getX())),
                Math.max(card.getMinY() + inset, Math.min(card.getMaxY() - inset, to.getY())));
    }

    private static Point2D centreOf(Card card) {
        return new Point2D(card.centreX(), card.centreY());
    }
}
