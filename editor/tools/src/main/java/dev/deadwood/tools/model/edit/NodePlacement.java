package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts nodes into a tree, and takes them out. */
public final class NodePlacement {
    private NodePlacement() {}

    /** Adds a new node of a type. */
    public static EditResult add(Draft draft, InsertionPoint insertionPoint, String type) {
        return add(draft, insertionPoint, type, Json.Obj.EMPTY);
    }

    /** Adds a new node with some of its arguments given. */
    public static EditResult add(Draft draft, InsertionPoint insertionPoint, String type, Json.Obj args) {
        if (!PlacementRules.fits(draft, insertionPoint, type)) {
            throw new EditRefusedException(say("That does not fit there."));
        }
        NodeMaker maker = new NodeMaker(draft, insertionPoint);
        Json.Obj node = args.members().isEmpty()
                ? maker.make(type)
                : maker.withArguments(maker.make(type).with("args", args));
        return EditResult.selecting(
                maker.withNewKeys(insert(draft, insertionPoint, List.of(node), maker)), List.of(node));
    }

    public static EditResult move(Draft draft, List<OutlineEntry> nodes, InsertionPoint insertionPoint) {
        if (!PlacementRules.canMove(draft, nodes, insertionPoint)) {
            throw new EditRefusedException(say("That does not fit there."));
        }
        OutlineEntry parent = draft.outline().find(insertionPoint.parent()).orElse(null);
        int leavingBefore = (int) nodes.stream()
                .filter(node -> node.parent() == parent
                        && node.role() == insertionPoint.role()
                        && node.index() < insertionPoint.index())
                .count();
        InsertionPoint after = new InsertionPoint(
                insertionPoint.parent(),
                insertionPoint.role(),
                insertionPoint.index() - leavingBefore,
                insertionPoint.position());
        List<Json.Obj> moved = nodes.stream().map(OutlineEntry::json).toList();
        // The ids are still those of the whole file, so that a new wrapper cannot take one that is in transit.
        return EditResult.selecting(
                insert(draft.with(remove(draft.json(), nodes)), after, moved, new NodeMaker(draft)), moved);
    }

    /** Moves neighbouring siblings one place up or down. */
    public static EditResult shift(Draft draft, List<OutlineEntry> nodes, int by) {
        OutlineEntry edge = nodes.get(by < 0 ? 0 : nodes.size() - 1);
        OutlineEntry parent = edge.parent();
        List<OutlineEntry> siblings = parent == null || edge.role() != Role.CHILD ? List.of() : parent.children();
        int other = siblings.indexOf(edge) + by;
        if (other < 0 || other >= siblings.size()) {
            return EditResult.selecting(
                    draft.json(), nodes.stream().map(OutlineEntry::json).toList());
        }
        Draft pinned = edge.isState() ? draft.with(StateMachineEdits.pin(draft.json(), requireNonNull(parent))) : draft;
        InsertionPoint insertionPoint = new InsertionPoint(
                requireNonNull(parent).handle(), Role.CHILD, siblings.get(other).index() + (by < 0 ? 0 : 1), null);
        return move(
                pinned,
                nodes.stream().map(node -> pinned.outline().get(node.handle())).toList(),
                insertionPoint);
    }

    /** Deletes items of any sort. Transitions into a deleted state go with it. */
    public static EditResult delete(Draft draft, Collection<Selectable> items) {
        Outline outline = draft.outline();
        List<OutlineEntry> nodes = outline.topmost(items);
        Json.Obj json = draft.json();
        List<Selectable> nonNodes = new ArrayList<>(items.stream()
                .filter(item -> !(item instanceof Selectable.Node))
                .toList());
        for (OutlineEntry state : nodes.stream().filter(OutlineEntry::isState).toList()) {
            nonNodes.addAll(StateMachineEdits.arrowsInto(state));
            json = StateMachineEdits.pin(json, requireNonNull(state.parent()));
        }
        // Later items first, so that the indexes of the earlier ones hold.
        for (Pointer at : nonNodes.stream()
                .distinct()
                .flatMap(item -> outline.pointer(item).stream())
                .sorted(Comparator.comparingInt((Pointer at) -> at.last().length())
                        .thenComparing(Pointer::last)
                        .reversed())
                .toList()) {
            json = at.set(json, null);
        }
        Stream<OutlineEntry> neighbours = nodes.stream()
                .limit(1)
                .flatMap(NodePlacement::neighbours)
                .filter(entry -> !items.contains(entry.item()));
        return new EditResult(
                remove(json, nodes),
                neighbours.limit(1).<Selectable>map(OutlineEntry::item).toList());
    }

    /** What to select in a deleted node's stead, best first. */
    private static Stream<OutlineEntry> neighbours(OutlineEntry gone) {
        OutlineEntry parent = gone.parent();
        if (parent == null) {
            return Stream.empty();
        }
        int place = parent.below().indexOf(gone);
        return Stream.concat(
                IntStream.of(place + 1, place - 1)
                        .filter(i -> i >= 0 && i < parent.below().size())
                        .mapToObj(parent.below()::get),
                Stream.of(parent));
    }

    /** The file without these nodes, which are in its order and not below one another. */
    static Json.Obj remove(Json.Obj file, List<OutlineEntry> nodes) {
        Json.Obj json = file;
        for (int i = nodes.size() - 1; i >= 0; i--) {
            json = nodes.get(i).pointer().set(json, null);
        }
        return json;
    }

    static Json.Obj insert(Draft draft, InsertionPoint insertionPoint, List<Json.Obj> nodes, NodeMaker maker) {
        if (insertionPoint.role() == Role.DETACHED) {
            return Pointer.of("detached")
                    .insert(
                            draft.json(),
                            insertionPoint.index(),
                            stacked(nodes, requireNonNullElse(insertionPoint.position(), new Point(0, -120))));
        }
        OutlineEntry parent = draft.outline().find(insertionPoint.parent()).orElse(null);
        Pointer holder = (parent == null ? Pointer.TOP : parent.pointer())
                .at(insertionPoint.role().field());
        List<Json.Obj> wrapped = maker.wrapped(
                nodes, PlacementRules.wrapperFor(draft, insertionPoint).orElse(null));
        // A state that is not put at a place of its own leaves an automatic machine automatic.
        if (parent != null
                && parent.isMachine()
                && insertionPoint.role() == Role.CHILD
                && (insertionPoint.position() != null || !StateMachineEdits.isAutomatic(parent))) {
            boolean placed = insertionPoint.position() == null
                    && wrapped.stream().allMatch(state -> state.get("position") != null);
            List<Json.Obj> states =
                    placed ? wrapped : stacked(wrapped, StateMachineEdits.freePlace(parent, insertionPoint.position()));
            return holder.insert(StateMachineEdits.pin(draft.json(), parent), insertionPoint.index(), states);
        }
        List<Json.Obj> attached =
                wrapped.stream().map(node -> node.without("position")).toList();
        if (insertionPoint.role() != Role.CHILD) {
            return holder.set(
                    draft.json(), share(holder.get(draft.json()), attached, insertionPoint.index() > 0, maker));
        }
        if (draft.capacity(requireNonNull(parent)) > 1) {
            return holder.insert(draft.json(), insertionPoint.index(), attached);
        }
        OutlineEntry occupant = parent.children().stream()
                .filter(child -> !child.node().isDisabled())
                .findFirst()
                .orElse(null);
        return occupant == null
                ? holder.insert(draft.json(), insertionPoint.index(), List.of(share(null, attached, true, maker)))
                : occupant.pointer()
                        .set(
                                draft.json(),
                                share(occupant.json(), attached, insertionPoint.index() > occupant.index(), maker));
    }

    /** One node for a place that takes one: if there would be several, a sequence of them. */
    private static Json.Obj share(@Nullable Json occupant, List<Json.Obj> nodes, boolean after, NodeMaker maker) {
        if (!(occupant instanceof Json.Obj old) || NodeMaker.isFiller(old)) {
            return nodes.size() == 1 ? nodes.get(0) : maker.around(InOrder.SEQUENCE.name(), nodes);
        }
        boolean plain = old.text("type").equals(InOrder.SEQUENCE.name())
                && Set.of("id", "type", "children").containsAll(old.members().keySet());
        return Pointer.of("children")
                .insert(
                        plain ? old : maker.around(InOrder.SEQUENCE.name(), List.of(old)),
                        after ? Integer.MAX_VALUE : 0,
                        nodes);
    }

    private static List<Json.Obj> stacked(List<Json.Obj> nodes, Point first) {
        return IntStream.range(0, nodes.size())
                .mapToObj(i -> nodes.get(i).with("position", Positions.whole(first.x(), first.y() + i * 110)))
                .toList();
    }
}
