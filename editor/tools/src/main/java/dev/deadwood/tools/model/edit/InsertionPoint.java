package dev.deadwood.tools.model.edit;

import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.document.Role;
import org.jspecify.annotations.Nullable;

/**
 * A place where nodes can be put.
 *
 * @param parent the handle of the node above, if there is one
 * @param index among the children; in a place for one node, 0 is before whatever is there and more is after it
 * @param position on the canvas, for a detached branch or a state
 */
public record InsertionPoint(
        @Nullable String parent,
        Role role,
        int index,
        @Nullable Point position) {
    public static final InsertionPoint ROOT = new InsertionPoint(null, Role.ROOT, 1, null);

    public static InsertionPoint loose(Point position) {
        return new InsertionPoint(null, Role.DETACHED, Integer.MAX_VALUE, position);
    }

    /** After the last child. */
    public static InsertionPoint under(OutlineEntry parent) {
        return in(parent, Role.CHILD);
    }

    public static InsertionPoint in(OutlineEntry parent, Role role) {
        return new InsertionPoint(parent.handle(), role, Integer.MAX_VALUE, null);
    }

    public static InsertionPoint before(OutlineEntry entry) {
        return beside(entry, 0);
    }

    public static InsertionPoint after(OutlineEntry entry) {
        return beside(entry, 1);
    }

    public InsertionPoint at(Point place) {
        return new InsertionPoint(parent, role, index, place);
    }

    private static InsertionPoint beside(OutlineEntry entry, int offset) {
        Point below = Positions.read(entry.json().get("position"))
                .map(point -> new Point(point.x() + 30, point.y() + 90))
                .orElse(null);
        return new InsertionPoint(
                entry.parent() == null ? null : entry.parent().handle(), entry.role(), entry.index() + offset, below);
    }
}
