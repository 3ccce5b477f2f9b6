package dev.deadwood.tools.model.edit;

import static java.util.Objects.requireNonNull;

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
        OutlineEntry parent = draft.outline().find(insertionPoint.parent()).orElse(null);
        boolean child = parent != null && insertionPoint.role() == Role.CHILD;
        int capacity = child ? draft.capacity(requireNonNull(parent)) : 1;
        if (capacity == 0 || (capacity > 1 && requireNonNull(parent).children().size() >= capacity)) {
            return false;
        }
        return draft.type(typeName)
                .map(type -> mayStand(draft, insertionPoint, type))
                .orElse(true);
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
                || (parent != null && insertionPoint.role() == Role.CHILD && parent.is(needed));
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
