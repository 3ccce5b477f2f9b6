package dev.deadwood.app.diagram;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.node.Goals;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.InsertionPoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import javafx.geometry.Rectangle2D;

/**
 * Lays trees out from left to right, so that they read downwards in run order. Each branch gets a band of its own, and
 * each card sits just right of its parent and not in a column, so that one long sentence does not widen the whole tree.
 * A service stands on top of the branch that it serves, and its own quick branch is wired to its right.
 * To fit a narrow canvas, the first levels can instead be indented, as in an outline.
 */
public final class TreeLayout {
    public static final double GAP_ACROSS = 40;
    public static final double GAP_DOWN = 12;

    /** The space between a service and the card under it, and the frame around them. */
    public static final double SERVICE_GAP = 4;

    /** How far apart the wires of stacked cards run. */
    private static final double LANE = 8;

    /** Room on a state's wires for the words "on enter". */
    private static final double GAP_FOR_ROLES = 104;

    private final Draft draft;
    private final Set<String> folded;
    private final CardText cardText;

    TreeLayout(Draft draft, Set<String> folded, CardText cardText) {
        this.draft = draft;
        this.folded = folded;
        this.cardText = cardText;
    }

    /** The opened state or the file's root, laid out around the origin, which so stays put while the tree grows. */
    Card root(Optional<OutlineEntry> state, int indentedLevels) {
        Card root = state.or(() -> draft.outline().root())
                .map(entry -> card(
                        entry,
                        state.isPresent(),
                        entry.selfAndAncestors()
                                .anyMatch(above -> above.node().isDisabled() || above.role() == Role.DETACHED)))
                .orElseGet(() -> new Card(CardText.vacancy(tr("Add the root node")), null, null, InsertionPoint.ROOT));
        indent(root, indentedLevels);
        place(root, 0, 0);
        shift(root.branch(), 0, -Math.rint(root.centreY()));
        return root;
    }

    /** A detached branch where it was left, or below whatever has grown over that place since. */
    List<Card> detached(OutlineEntry top, List<Card> others) {
        Card card = card(top, false, true);
        card.position = top.pointer().at("position");
        Point wanted = Positions.read(top.json().get("position")).orElse(new Point(0, 0));
        place(card, wanted.x(), 0);
        List<Card> branch = card.branch();
        shift(branch, 0, wanted.y() - card.y);
        while (true) {
            Rectangle2D area = Diagram.around(branch);
            OptionalDouble floor = others.stream()
                    .filter(other -> other.touches(area))
                    .mapToDouble(Card::bottom)
                    .max();
            if (floor.isEmpty()) {
                return branch;
            }
            shift(branch, 0, floor.getAsDouble() + 2 * GAP_DOWN - area.getMinY());
        }
    }

    private Card card(OutlineEntry entry, boolean opened, boolean dormant) {
        Card card = new Card(cardText.of(entry, draft), entry.item(), entry, null);
        card.dormant = dormant || entry.node().isDisabled();
        card.hasPort = draft.capacity(entry) > 0 && !entry.isMachine();
        if (!card.hasPort && (entry.isMachine() || entry.below().isEmpty())) {
            return card;
        }
        if (folded.contains(entry.handle()) && !opened && !entry.below().isEmpty()) {
            card.hidden = entry.node().branch().size() - 1;
            return card;
        }
        for (OutlineEntry below : entry.below()) {
            wire(card, card(below, false, card.dormant), roleTag(below.role(), entry));
        }
        if (!entry.isService()) {
            number(card, entry);
        }
        if (entry.children().size()
                < draft.type(entry).map(type -> type.family().minChildren()).orElse(0)) {
            wire(
                    card,
                    new Card(CardText.vacancy(invitation(entry)), null, null, InsertionPoint.under(entry)),
                    roleTag(Role.CHILD, entry));
        }
        if (entry.isService()
                && card.below.size() == 2
                && card.below.get(0).tag.isEmpty()
                && card.below.get(1).tag.isEmpty()) {
            card.served = card.below.get(1);
        }
        for (Role hook : opened ? List.of(Role.ON_ENTER, Role.ON_EXIT) : List.<Role>of()) {
            if (entry.node().hook(hook.field()).isEmpty()) {
                wire(
                        card,
                        new Card(CardText.vacancy(tr("Add an action")), null, null, InsertionPoint.in(entry, hook)),
                        roleTag(hook, entry));
                Collections.rotate(card.below, hook == Role.ON_ENTER ? 1 : 0);
            }
        }
        return card;
    }

    private static String invitation(OutlineEntry parent) {
        if (!parent.isService()) {
            return tr("Add a node");
        }
        return parent.children().isEmpty() ? tr("Add what it repeats") : tr("Add the branch to serve");
    }

    /** Numbers the children in the order in which they are tried, which for goals is by priority. */
    private void number(Card parent, OutlineEntry entry) {
        List<Card> running = new ArrayList<>(parent.below.stream()
                .filter(card ->
                        card.tag.isEmpty() && !requireNonNull(card.entry).node().isDisabled())
                .toList());
        if (entry.is(Goals.TYPE)) {
            running.sort(Comparator.comparingDouble(
                    card -> requireNonNull(card.entry).node().args().number("priority", 0)));
        }
        boolean ordered = running.size() > 1
                && draft.type(entry)
                        .filter(type -> type.has(NodeTrait.UNORDERED))
                        .isEmpty();
        for (int i = 0; ordered && i < running.size(); i++) {
            running.get(i).tag = String.valueOf(i + 1);
        }
    }

    private static String roleTag(Role role, OutlineEntry parent) {
        if (role == Role.ON_ENTER) {
            return tr("on enter");
        }
        if (role == Role.ON_EXIT) {
            return tr("on exit");
        }
        return parent.is(State.TYPE) ? tr("body") : "";
    }

    private static void wire(Card parent, Card child, String tag) {
        child.above = parent;
        child.tag = tag;
        parent.below.add(child);
    }

    private static void indent(Card card, int levels) {
        if (levels > 0 && !card.below.isEmpty()) {
            // A service has another card under it, and a state's wires need room for their words.
            card.indentsChildren =
                    card.served == null && !requireNonNull(card.entry).is(State.TYPE);
            card.below.forEach(child -> indent(child, child == card.served ? levels : levels - 1));
        }
    }

    /** Places a branch with its band starting at {@code top}, and returns where the band ends. */
    private static double place(Card card, double left, double top) {
        if (card.below.isEmpty()) {
            card.x = left;
            card.y = top;
            return card.bottom();
        }
        List<Card> stack = new ArrayList<>();
        double width = 0;
        for (Card row = card; row != null; row = row.served) {
            stack.add(row);
            width = Math.max(width, row.content.width());
        }
        double gap = card.entry != null && card.entry.is(State.TYPE) ? GAP_FOR_ROLES : GAP_ACROSS;
        double childrenLeft = left + width + gap + LANE * (stack.size() - 1);
        double bottom = top - GAP_DOWN;
        double height = 0;
        // No card is higher than the middle of its children, so the wires of a stack never cross.
        double stackTop = card.indentsChildren ? top : Double.NEGATIVE_INFINITY;
        for (int i = 0; i < stack.size(); i++) {
            Card row = stack.get(i);
            row.x = left;
            row.y = height;
            row.trunk += LANE * i;
            row.content = row.content.withSize(width, row.content.height());
            height = row.bottom() + SERVICE_GAP;
            List<Card> wired = row.indentsChildren ? List.of() : row.wired();
            for (Card child : wired) {
                bottom = place(child, childrenLeft, bottom + GAP_DOWN);
            }
            if (!wired.isEmpty()) {
                double middle = (wired.get(0).foot().centreY()
                                + wired.get(wired.size() - 1).foot().centreY())
                        / 2;
                stackTop = Math.max(stackTop, middle - row.centreY());
            }
        }
        shift(stack, 0, stackTop);
        double overhang = Math.max(0, top - card.y);
        if (overhang > 0) {
            shift(card.branch(), 0, overhang);
        }
        Card foot = card.foot();
        bottom = Math.max(bottom + overhang, foot.bottom());
        if (foot.indentsChildren) {
            for (Card child : foot.below) {
                bottom = place(child, left + GAP_ACROSS, bottom + GAP_DOWN);
            }
        }
        return bottom;
    }

    private static void shift(List<Card> cards, double dx, double dy) {
        for (Card card : cards) {
            card.x += dx;
            card.y += dy;
        }
    }
}
