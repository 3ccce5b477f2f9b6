package dev.deadwood.app.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Draws a machine's arrows, wherever its states are. The labels are placed first. Then each arrow is led from its state through its
 * own label to the next state, around all cards and other labels.
 */
final class ArrowRouter {
    /** How far arrows keep from a card, which leaves room for a head, and from a label. */
    private static final double ROOM_FROM_CARDS = 11;

    private static final double ROOM_FROM_LABELS = 8;

    /** Past this, at about a hundred states, the search would hold up each edit, so arrows are straight. */
    private static final int MOST_NODES = 400_000;

    private final RouteGrid grid;
    private final PathSearch search;

    /** A transition. One to a state that does not exist ends at its label, so that it can be selected and mended. */
    record Link(Card from, @Nullable Card to, Card label) {
        /** The card that it is drawn towards. */
        Card end() {
            return to == null ? from : to;
        }

        double length() {
            return Math.abs(from.centreX() - end().centreX()) + Math.abs(from.centreY() - end().centreY());
        }
    }

    private ArrowRouter(RouteGrid grid) {
        this.grid = grid;
        search = new PathSearch(grid);
    }

    /** Moves the links' labels to their places, and returns the arrows. {@code reserved} has the places that a layout left for labels. */
    static List<Arrow> route(List<Rectangle2D> cards, List<Link> links, Map<Link, Point2D> reserved) {
        // A short arrow has few good places, so it chooses before the long ones. A loop can go on any side, so it goes
        // last.
        List<Link> inTurn = links.stream()
                .sorted(Comparator.comparing((Link link) -> link.end() == link.from())
                        .thenComparingDouble(Link::length))
                .toList();
        LabelPlacer labels = new LabelPlacer(cards);
        inTurn.forEach(link -> labels.place(link, reserved.get(link)));
        List<Rectangle2D> blocked = new ArrayList<>();
        cards.forEach(card -> blocked.add(RouteGrid.grown(card, ROOM_FROM_CARDS)));
        links.forEach(link -> blocked.add(RouteGrid.grown(link.label().bounds(), ROOM_FROM_LABELS)));
        Optional<ArrowRouter> router = RouteGrid.around(blocked, MOST_NODES).map(ArrowRouter::new);
        return inTurn.stream()
                .map(link -> router.flatMap(each -> each.around(link)).orElseGet(() -> straight(link)))
                .toList();
    }

    /** Nothing, if other cards shut a state in. */
    private Optional<Arrow> around(Link link) {
        Card label = link.label();
        List<RouteGrid.Port> sides = new ArrayList<>(grid.ports(label.bounds(), ROOM_FROM_LABELS));

        PathSearch.Path in =
                search.find(portsOf(link.from()), sides, label.bounds()).orElse(null);
        if (in == null || link.to() == null) {
            return Optional.ofNullable(in).map(path -> new Arrow(label, path.points()));
        }
        sides.removeIf(port -> port.outwards() == in.end().outwards());
        return search.find(sides, portsOf(link.end()), link.end().bounds()).map(out -> {
            List<Point2D> points = new ArrayList<>(in.points());
            points.add(inside(label, in.end()));
            points.add(inside(label, out.start()));
            points.addAll(out.points());
            return new Arrow(label, points);
        });
    }

    /** The arrow goes straight on under its label, so that the corner which it takes there is hidden. */
    private static Point2D inside(Card label, RouteGrid.Port port) {
        return port.outwards().isAcross()
                ? new Point2D(label.centreX(), port.edge().getY())
                : new Point2D(port.edge().getX(), label.centreY());
    }

    private List<RouteGrid.Port> portsOf(Card card) {
        return grid.ports(card.bounds(), ROOM_FROM_CARDS);
    }

    private static Arrow straight(Link link) {
        Point2D middle = new Point2D(link.label().centreX(), link.label().centreY());
        Point2D start = edge(link.from(), middle);
        if (link.to() == null) {
            return new Arrow(link.label(), List.of(start, edge(link.label(), start)));
        }
        return new Arrow(link.label(), List.of(start, middle, edge(link.end(), middle)));
    }

    /** Where the line from a card's centre to a point outside it leaves the card. */
    private static Point2D edge(Card card, Point2D toward) {
        Point2D centre = new Point2D(card.centreX(), card.centreY());
        Point2D offset = toward.subtract(centre);
        double reach = Math.max(
                Math.abs(offset.getX()) / card.content.width(), Math.abs(offset.getY()) / card.content.height());
        return centre.add(offset.multiply(0.5 / reach));
    }
}
