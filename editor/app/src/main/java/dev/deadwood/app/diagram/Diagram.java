package dev.deadwood.app.diagram;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Canvases;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** One canvas of a tree file, laid out. */
public final class Diagram {
    /** From the back to the front. */
    public final List<Card> cards;

    public final List<Arrow> arrows;

    /** The state machine that is drawn as states and arrows, if this is its canvas. */
    public final @Nullable OutlineEntry machine;

    /** The root, or the first state. */
    public final Card start;

    public final Rectangle2D bounds;

    /** Whether it is a machine whose places are still being computed, and so is not fit to be shown. */
    public final boolean isPending;

    private final Map<Selectable, Card> byItem = new HashMap<>();

    private Diagram(
            List<Card> cards, List<Arrow> arrows, @Nullable OutlineEntry machine, Card start, boolean isPending) {
        this.isPending = isPending;
        this.cards = cards;
        this.arrows = arrows;
        this.machine = machine;
        this.start = start;
        this.bounds = machine == null ? around(cards) : MachineLayout.bounds(cards, arrows, start);
        cards.stream().filter(card -> card.item != null).forEach(card -> byItem.put(card.item, card));
    }

    /**
     * Lays out the canvas of the machine or state {@code opened}, or the top one.
     *
     * @param indentedLevels how many levels of a tree have their children under them, which makes it narrower and taller
     */
    public static Diagram of(
            Draft draft,
            Optional<OutlineEntry> opened,
            Set<String> folded,
            int indentedLevels,
            CardText cardText,
            AutomaticPlaces places) {
        cardText.begin();
        TreeLayout trees = new TreeLayout(draft, folded, cardText);
        OutlineEntry machine = opened.filter(OutlineEntry::isMachine).orElse(null);
        MachineLayout states = machine == null ? null : new MachineLayout(machine, draft, cardText, places);
        Card start = states == null ? trees.root(opened, indentedLevels) : states.start();
        List<Card> cards = new ArrayList<>(states == null ? start.branch() : states.cards());
        Outline outline = draft.outline();
        for (OutlineEntry top : outline.tops()) {
            if (top.role() == Role.DETACHED && Canvases.of(outline, top).equals(opened)) {
                cards.addAll(trees.detached(top, cards));
            }
        }
        for (int i = 0; i < draft.json().list("comments").size(); i++) {
            Selectable.Comment item = new Selectable.Comment(i);
            outline.pointer(item)
                    .filter(at -> Canvases.of(outline, item).equals(opened))
                    .ifPresent(at -> cards.add(comment(item, at, at.object(draft.json()))));
        }
        List<Arrow> arrows = states == null ? List.of() : states.arrowsAround(cards);
        arrows.forEach(arrow -> cards.add(arrow.label()));
        return new Diagram(cards, arrows, machine, start, states != null && states.isPending());
    }

    /** Whether it is a machine that the editor lays out. */
    public boolean isAutomatic() {
        return machine != null && StateMachineEdits.isAutomatic(machine);
    }

    /** Where each node's card is, by handle. */
    public Map<String, Point> places() {
        Map<String, Point> places = new HashMap<>();
        for (Card card : cards) {
            if (card.entry != null) {
                places.put(card.entry.handle(), new Point(card.x, card.y));
            }
        }
        return places;
    }

    public Optional<Card> card(Selectable item) {
        return Optional.ofNullable(byItem.get(item));
    }

    /** The frontmost card at a point, or the label of an arrow there. */
    public Optional<Card> cardAt(Point2D point) {
        return cards.stream()
                .filter(card -> card.distanceTo(point) == 0)
                .reduce((back, front) -> front)
                .or(() -> arrows.stream()
                        .filter(arrow -> arrow.passes(point))
                        .map(Arrow::label)
                        .findFirst());
    }

    /** The card that an arrow key leads to. Along wires if there are any that way; else the nearest in that direction. */
    public Optional<Card> neighbour(Card from, int dx, int dy) {
        Optional<Card> wired;
        if (dx < 0) {
            wired = Optional.ofNullable(from.above);
        } else if (dx > 0) {
            wired = from.below.stream().filter(card -> card.item != null).findFirst();
        } else if (dy > 0 && from.served != null && from.served.item != null) {
            wired = Optional.of(from.served);
        } else if (dy < 0 && from.head() != from) {
            wired = Optional.ofNullable(from.above);
        } else {
            wired = sibling(from.head(), dy);
        }
        if (wired.isPresent() || (dx > 0 && from.above != null)) {
            return wired;
        }
        ToDoubleFunction<Card> along =
                card -> (card.centreX() - from.centreX()) * dx + (card.centreY() - from.centreY()) * dy;
        ToDoubleFunction<Card> across =
                card -> dx == 0 ? Math.abs(card.x - from.x) : Math.abs(card.centreY() - from.centreY());
        return cards.stream()
                .filter(card -> card.item != null
                        && !(card.item instanceof Selectable.Transition)
                        && along.applyAsDouble(card) > 10)
                .min(Comparator.comparingDouble(card -> along.applyAsDouble(card) + 2 * across.applyAsDouble(card)));
    }

    public static Rectangle2D around(List<Card> cards) {
        double left = cards.stream().mapToDouble(card -> card.x).min().orElse(0);
        double top = cards.stream().mapToDouble(card -> card.y).min().orElse(0);
        return new Rectangle2D(
                left,
                top,
                cards.stream().mapToDouble(Card::right).max().orElse(1) - left,
                cards.stream().mapToDouble(Card::bottom).max().orElse(1) - top);
    }

    private static Optional<Card> sibling(Card from, int step) {
        List<Card> siblings = from.above == null
                ? List.of(from)
                : from.above.below.stream().filter(card -> card.item != null).toList();
        int index = siblings.indexOf(from) + step;
        return index >= 0 && index < siblings.size() ? Optional.of(siblings.get(index)) : Optional.empty();
    }

    private static Card comment(Selectable.Comment item, Pointer at, Json.Obj json) {
        Card card = new Card(CardText.comment(json.text("text")), item, null, null);
        Point place = Positions.read(json.get("position")).orElse(new Point(0, -100));
        card.x = place.x();
        card.y = place.y();
        card.position = at.at("position");
        return card;
    }
}
