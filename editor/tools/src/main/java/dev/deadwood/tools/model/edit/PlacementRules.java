package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which nodes may go where. */
public final class PlacementRules {
    private PlacementRules() {}

    /** Whether a node of the type can be put there, if need be inside a new sequence, goal, state or the like. */
    public static boolean fits(Draft draft, InsertionPoint insertionPoint, String typeName) {
        return hasRoom(draft, insertionPoint)
                && draft.type(typeName)
                        .map(type -> mayStand(draft, insertionPoint, type))
                        .orElse(true);
    }

    /** Whether one more node can be put there. A place for a single node always has room, since a sequence can share it. */
    public static boolean hasRoom(Draft draft, InsertionPoint insertionPoint) {
        OutlineEntry parent = draft.outline().find(insertionPoint.parent()).orElse(null);
        if (parent == null || insertionPoint.role() != Role.CHILD) {
            return true;
        }
        int capacity = draft.capacity(parent);
        return capacity == 1 || parent.children().size() < capacity;
    }

    /** The place itself if it has room, else the empty branch of the service there, else the first place with room after it. */
    public static InsertionPoint nearestRoom(Draft draft, InsertionPoint wanted) {
        if (hasRoom(draft, wanted)) {
            return wanted;
        }
        OutlineEntry full = draft.outline().find(wanted.parent()).orElseThrow();
        if (full.isService() && wanted.equals(InsertionPoint.under(full))) {
            OutlineEntry repeated = full.children().get(0);
            if (repeated.children().isEmpty() && draft.capacity(repeated) > 0) {
                return InsertionPoint.under(repeated);
            }
        }
        return nearestRoom(draft, InsertionPoint.after(full));
    }

    /** Whether the nodes can be moved there. */
    public static boolean canMove(Draft draft, List<OutlineEntry> nodes, InsertionPoint insertionPoint) {
        OutlineEntry parent = draft.outline().find(insertionPoint.parent()).orElse(null);
        if (nodes.isEmpty() || (parent != null && parent.selfAndAncestors().anyMatch(nodes::contains))) {
            return false;
        }
        return nodes.stream()
                .allMatch(node -> (node.parent() == parent && node.role() == insertionPoint.role())
                        || fits(draft, insertionPoint, node.node().type()));
    }

    /** Whether a node of the type can take the place of {@code entry} as it is. */
    public static boolean canReplace(Draft draft, OutlineEntry entry, NodeType type) {
        String only = wrapperFor(draft, InsertionPoint.before(entry)).orElse(null);
        return (only == null || only.equals(type.name())) && mayStand(draft, InsertionPoint.before(entry), type);
    }

    /** Whether a new node of the type can take the place of these siblings, and hold them. */
    public static boolean canWrap(Draft draft, List<OutlineEntry> nodes, NodeType type) {
        if (nodes.isEmpty() || type.family().maxChildren() == 0) {
            return false;
        }
        OutlineEntry first = nodes.get(0);
        return canReplace(draft, first, type)
                && nodes.stream()
                        .allMatch(node -> node.parent() == first.parent()
                                && node.role() == first.role()
                                && draft.type(node)
                                        .map(own -> own.family().parent() == null
                                                || own.family().parent().equals(type.name()))
                                        .orElse(true));
    }

    /** The type that every child in that place must have, such as goal under goals. */
    static Optional<String> wrapperFor(Draft draft, InsertionPoint insertionPoint) {
        return draft.outline()
                .find(insertionPoint.parent())
                .filter(parent -> insertionPoint.role() == Role.CHILD)
                .flatMap(draft::type)
                .map(type -> type.family().child());
    }

    private static boolean mayStand(Draft draft, InsertionPoint insertionPoint, NodeType type) {
        OutlineEntry parent = draft.outline().find(insertionPoint.parent()).orElse(null);
        String needed = type.family().parent();
        boolean placed = needed == null
                || insertionPoint.role() == Role.DETACHED
                || (parent != null
                        && insertionPoint.role() == Role.CHILD
                        && parent.node().type().equals(needed));
        boolean hasQuery = parent != null
                && parent.selfAndAncestors()
                        .anyMatch(above -> draft.type(above)
                                .filter(own -> own.has(NodeTrait.QUERY))
                                .isPresent());
        if (type.has(NodeTrait.QUERY_TEST) && !hasQuery && insertionPoint.role() != Role.DETACHED) {
            return false;
        }
        return placed && !(type.takesTime() && isInstant(draft, parent, insertionPoint.role(), insertionPoint.index()));
    }

    private static boolean isInstant(Draft draft, @Nullable OutlineEntry parent, Role role, int index) {
        if (parent == null || role.isHook()) {
            return role.isHook();
        }
        int place = draft.capacity(parent) == 1
                ? 0
                : Math.min(index, parent.children().size());
        return place
                        < draft.type(parent)
                                .map(type -> type.family().instantChildren())
                                .orElse(0)
                || isInstant(draft, parent.parent(), parent.role(), parent.index());
    }
}
