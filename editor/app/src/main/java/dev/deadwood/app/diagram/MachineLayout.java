package dev.deadwood.app.diagram;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Lays a state machine out: the states where the designer put them or else automatically, and an arrow for each transition. */
final class MachineLayout {
    /** The room on the left of the first state, for the mark that says so. */
    private static final double START_MARK = 40;

    private final List<Card> states = new ArrayList<>();
    private final List<ArrowRouter.Link> links = new ArrayList<>();
    private final Map<ArrowRouter.Link, Point2D> labelPlaces = new HashMap<>();
    private final Card anyState;
    private final boolean isPending;

    MachineLayout(OutlineEntry machine, Draft draft, CardText cardText, AutomaticPlaces automatic) {
        anyState = card(machine, CardText.anyState(), StateMachineEdits.anyStatePosition(machine), "anyStatePosition");
        Map<String, Card> byId = new HashMap<>();
        for (OutlineEntry state : machine.children()) {
            Card card = card(state, cardText.of(state, draft), StateMachineEdits.position(state), "position");
            states.add(card);
            byId.putIfAbsent(state.node().id(), card);
        }
        cards().forEach(card -> link(card, byId));
        if (StateMachineEdits.isAutomatic(machine) && states.size() > 1) {
            Optional<MachinePlaces> places = automatic.of(machine.handle(), graph());
            places.ifPresent(this::moveTo);
            isPending = places.isEmpty();
        } else {
            isPending = false;
        }
    }

    /** The area that a machine's cards and arrows take. */
    static Rectangle2D bounds(List<Card> cards, List<Arrow> arrows, Card start) {
        Rectangle2D area = Diagram.around(cards);
        List<Point2D> corners = new ArrayList<>(List.of(
                new Point2D(area.getMinX(), area.getMinY()),
                new Point2D(area.getMaxX(), area.getMaxY()),
                new Point2D(start.x - START_MARK, start.y)));
        arrows.forEach(arrow -> corners.addAll(arrow.points()));
        DoubleSummaryStatistics xs = corners.stream().mapToDouble(Point2D::getX).summaryStatistics();
        DoubleSummaryStatistics ys = corners.stream().mapToDouble(Point2D::getY).summaryStatistics();
        return new Rectangle2D(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    /** The states, then Any state. */
    List<Card> cards() {
        return Stream.concat(states.stream(), Stream.of(anyState)).toList();
    }

    Card start() {
        return states.stream()
                .filter(card -> !requireNonNull(card.entry).node().isDisabled())
                .findFirst()
                .orElse(anyState);
    }

    boolean isPending() {
        return isPending;
    }

    /** Places the labels and draws the arrows, clear of these cards. */
    List<Arrow> arrowsAround(List<Card> cards) {
        if (isPending) {
            return List.of();
        }
        List<Rectangle2D> obstacles =
                new ArrayList<>(cards.stream().map(Card::bounds).toList());
        obstacles.add(new Rectangle2D(start().x - START_MARK, start().centreY() - 1, START_MARK, 2));
        return ArrowRouter.route(obstacles, links, labelPlaces);
    }

    private static Card card(OutlineEntry entry, CardContent content, Point at, String field) {
        Card card = new Card(content, entry.item(), entry, null);
        card.x = at.x();
        card.y = at.y();
        card.position = entry.pointer().at(field);
        card.hasPort = !entry.node().args().flag("final");
        card.dormant =
                entry.selfAndAncestors().anyMatch(above -> above.node().isDisabled() || above.role() == Role.DETACHED);
        return card;
    }

    private void link(Card from, Map<String, Card> byId) {
        OutlineEntry owner = requireNonNull(from.entry);
        List<Json> transitions = owner.json().list("transitions");
        for (int i = 0; i < transitions.size(); i++) {
            if (transitions.get(i) instanceof Json.Obj transition) {
                Card label = new Card(
                        CardText.label(transition, transitions.size() > 1 ? "(" + (i + 1) + ") " : ""),
                        new Selectable.Transition(owner.handle(), i),
                        null,
                        null);
                label.dormant = from.dormant;
                links.add(new ArrowRouter.Link(from, byId.get(transition.text("to")), label));
            }
        }
    }

    private MachineGraph graph() {
        return new MachineGraph(
                cards().stream()
                        .map(card -> new MachineGraph.Box(handleOf(card), card.content.width(), card.content.height()))
                        .toList(),
                links.stream()
                        .map(link -> new MachineGraph.Link(
                                handleOf(link.from()),
                                handleOf(link.end()),
                                link.label().content.width(),
                                link.label().content.height()))
                        .toList());
    }

    /** A state that is newer than the places waits below the others. */
    private void moveTo(MachinePlaces places) {
        for (int i = 0; i < places.labels().size(); i++) {
            labelPlaces.put(links.get(i), places.labels().get(i));
        }
        double spare =
                places.boxes().values().stream().mapToDouble(Point::y).max().orElse(0);
        for (Card card : cards()) {
            Point place = places.boxes().get(handleOf(card));
            if (place == null) {
                spare += 140;
                place = new Point(0, spare);
            }
            card.x = place.x();
            card.y = place.y();
        }
    }

    private static String handleOf(Card card) {
        return requireNonNull(card.entry).handle();
    }
}
