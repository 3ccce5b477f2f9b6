package dev.deadwood.app.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Lays a state machine out: the states where the designer put them, and an arrow for each transition. */
final class MachineLayout {
    /** How far apart the arrows between one pair of states bow. */
    private static final double BOW = 34;

    private final List<Card> cards = new ArrayList<>();
    private final List<Arrow> arrows = new ArrayList<>();
    private final Map<String, Card> states = new HashMap<>();
    private final Map<List<Card>, Integer> drawn = new HashMap<>();

    static Diagram of(OutlineEntry machine, Draft draft, CardText cardText) {
        MachineLayout layout = new MachineLayout();
        Card any = layout.add(
                machine, CardText.anyState(), StateMachineEdits.anyStatePosition(machine), "anyStatePosition");
        for (OutlineEntry state : machine.children()) {
            layout.states.putIfAbsent(
                    state.node().id(),
                    layout.add(state, cardText.of(state, draft), StateMachineEdits.position(state), "position"));
        }
        List<Card> boxes = List.copyOf(layout.cards);
        boxes.forEach(layout::connect);
        Card start = boxes.stream()
                .skip(1)
                .filter(card -> !requireNonNull(card.entry).node().isDisabled())
                .findFirst()
                .orElse(any);
        return new Diagram(layout.cards, layout.arrows, machine, start);
    }

    private Card add(OutlineEntry entry, CardContent content, Point at, String field) {
        Card card = new Card(content, entry.item(), entry, null);
        card.x = at.x();
        card.y = at.y();
        card.position = entry.pointer().at(field);
        card.hasPort = !entry.node().args().flag("final");
        card.dormant =
                entry.selfAndAncestors().anyMatch(above -> above.node().isDisabled() || above.role() == Role.DETACHED);
        cards.add(card);
        return card;
    }

    private void connect(Card from) {
        OutlineEntry owner = requireNonNull(from.entry);
        List<Json> transitions = owner.json().list("transitions");
        for (int i = 0; i < transitions.size(); i++) {
            if (transitions.get(i) instanceof Json.Obj transition) {
                Card label = new Card(
                        CardText.label(transition, transitions.size() > 1 ? (i + 1) + ". " : ""),
                        new Selectable.Transition(owner.handle(), i),
                        null,
                        null);
                Card to = states.get(transition.text("to"));
                int nth = drawn.merge(List.of(from, requireNonNullElse(to, from)), 1, Integer::sum);
                Arrow arrow;
                if (to == null) {
                    arrow = loose(label, from, nth);
                } else if (to == from) {
                    arrow = loop(label, from, nth);
                } else {
                    arrow = between(label, from, to, nth);
                }
                label.x = Math.rint(arrow.at(0.5).getX() - label.content.width() / 2);
                label.y = Math.rint(arrow.at(0.5).getY() - label.content.height() / 2);
                label.dormant = from.dormant;
                arrows.add(arrow);
                cards.add(label);
            }
        }
    }

    /** Bows to its own left, so that an arrow the other way bows to the other side. */
    private Arrow between(Card label, Card from, Card to, int nth) {
        Point2D a = new Point2D(from.centreX(), from.centreY());
        Point2D b = new Point2D(to.centreX(), to.centreY());
        Point2D along = b.subtract(a).normalize();
        Point2D side = new Point2D(along.getY(), -along.getX());
        // Labels are wide and low, so upright arrows need more room between them.
        double lane = BOW + Math.abs(side.getX()) * 90;
        String back = requireNonNull(from.entry).node().id();
        boolean twoWay = requireNonNull(to.entry).node().transitions().stream()
                .anyMatch(transition -> transition.text("to").equals(back));
        Point2D gap = edge(from, b).midpoint(edge(to, a));
        double bow = lane * (nth - (twoWay ? 0.5 : 1));
        for (int tries = 0; tries < 4 && isCovered(gap.add(side.multiply(bow)), label.content); tries++) {
            bow += lane;
        }
        Point2D middle = gap.add(side.multiply(bow));
        Point2D start = edge(from, middle);
        Point2D end = edge(to, middle);
        Point2D lift = middle.subtract(start.midpoint(end)).multiply(4.0 / 3);
        return new Arrow(
                label,
                start,
                start.interpolate(end, 0.3).add(lift),
                start.interpolate(end, 0.7).add(lift),
                end);
    }

    private boolean isCovered(Point2D centre, CardContent label) {
        Rectangle2D area = new Rectangle2D(
                centre.getX() - label.width() / 2, centre.getY() - label.height() / 2, label.width(), label.height());
        return cards.stream().anyMatch(card -> card.touches(area));
    }

    private static Arrow loop(Card label, Card state, int nth) {
        double height = 12 + BOW * nth;
        return new Arrow(
                label,
                new Point2D(state.centreX() - 18, state.y),
                new Point2D(state.centreX() - 70, state.y - height),
                new Point2D(state.centreX() + 70, state.y - height),
                new Point2D(state.centreX() + 18, state.y));
    }

    /** A transition to nowhere still gets an arrow, so that it can be selected and mended. */
    private static Arrow loose(Card label, Card state, int nth) {
        Point2D start = new Point2D(state.centreX(), state.bottom());
        Point2D end = start.add(60 * (nth - 1), 90);
        return new Arrow(label, start, start.interpolate(end, 0.3), start.interpolate(end, 0.7), end);
    }

    /** Where the line from a card's centre to a point leaves the card. */
    private static Point2D edge(Card card, Point2D toward) {
        double dx = toward.getX() - card.centreX();
        double dy = toward.getY() - card.centreY();
        double reach =
                Math.max(Math.abs(dx) / (card.content.width() / 2 + 2), Math.abs(dy) / (card.content.height() / 2 + 2));
        return new Point2D(card.centreX(), card.centreY())
                .add(reach == 0 ? Point2D.ZERO : new Point2D(dx / reach, dy / reach));
    }
}
