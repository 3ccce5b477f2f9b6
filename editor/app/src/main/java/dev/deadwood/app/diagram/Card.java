package dev.deadwood.app.diagram;

import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.InsertionPoint;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** A box on the canvas: a node, a comment, a transition's label, or an empty place that invites a node. */
public final class Card {
    public CardContent content;

    /** What selecting it selects; null for an empty place. */
    public final @Nullable Selectable item;

    public final @Nullable OutlineEntry entry;

    /** Where a node would go, for an empty place. */
    public final @Nullable InsertionPoint vacancy;

    /** The cards of the nodes below it. */
    public final List<Card> below = new ArrayList<>();

    public double x;
    public double y;
    public @Nullable Card above;

    /** For a service, the card of the branch that it serves. That one stands right under it, and has no wire from it. */
    public @Nullable Card served;

    /** Whether its children stand under it, indented, and not to its right. */
    public boolean indentsChildren;

    /** How far to its right the wires to its children branch. */
    double trunk = TreeLayout.GAP_ACROSS / 2;

    /** What is written on the wire that leads to it: its run order, or its role. */
    public String tag = "";

    /** How many nodes are folded away below it. */
    public int hidden;

    /** Whether a wire or an arrow can be drawn from it. */
    public boolean hasPort;

    /** Whether it does not run, being disabled or detached, or below such a node. */
    public boolean dormant;

    /** Where its place is written, if the designer chooses it. */
    public @Nullable Pointer position;

    Card(
            CardContent content,
            @Nullable Selectable item,
            @Nullable OutlineEntry entry,
            @Nullable InsertionPoint vacancy) {
        this.content = content;
        this.item = item;
        this.entry = entry;
        this.vacancy = vacancy;
    }

    public double right() {
        return x + content.width();
    }

    public double bottom() {
        return y + content.height();
    }

    public double centreX() {
        return x + content.width() / 2;
    }

    public double centreY() {
        return y + content.height() / 2;
    }

    public Rectangle2D bounds() {
        return new Rectangle2D(x, y, content.width(), content.height());
    }

    public boolean touches(Rectangle2D area) {
        return area.intersects(x, y, content.width(), content.height());
    }

    /** How far a point is from its edge; 0 inside. */
    public double distanceTo(Point2D point) {
        return Math.hypot(
                Math.max(0, Math.max(x - point.getX(), point.getX() - right())),
                Math.max(0, Math.max(y - point.getY(), point.getY() - bottom())));
    }

    /** The centre of the knob from which wires are drawn. */
    public Point2D port() {
        return new Point2D(right(), centreY());
    }

    /** The centre of the knob that folds it, which is where its wires branch. */
    public Point2D foldKnob() {
        if (indentsChildren) {
            return new Point2D(x + TreeLayout.GAP_ACROSS / 2, bottom() + TreeLayout.GAP_DOWN / 2);
        }
        return new Point2D(right() + trunk, centreY());
    }

    public boolean canFold() {
        return hidden > 0
                || (entry != null && !entry.isState() && below.stream().anyMatch(card -> card.entry != null));
    }

    /** The cards wired to its right. */
    public List<Card> wired() {
        return served == null ? below : below.subList(0, 1);
    }

    /** The top of the stack of services that it stands in; itself if it is in none. */
    public Card head() {
        return above != null && above.served == this ? above.head() : this;
    }

    /** The bottom of that stack: the card that the services are on, and that the wire from above leads to. */
    public Card foot() {
        return served == null ? this : served.foot();
    }

    /** This card and all that are below it. */
    public List<Card> branch() {
        List<Card> cards = new ArrayList<>(List.of(this));
        for (int i = 0; i < cards.size(); i++) {
            cards.addAll(cards.get(i).below);
        }
        return cards;
    }
}
