package dev.deadwood.tools.edit;

import dev.deadwood.core.value.Point;
import dev.deadwood.tools.document.Entry;
import dev.deadwood.tools.document.Positions;
import dev.deadwood.tools.document.Role;
import org.jspecify.annotations.Nullable;

/**
 * A place where nodes can be put.
 *
 * @param parent the handle of the node above, if there is one
 * @param index among the children; in a place for one node, 0 is before whatever is there and more is after it
 * @param position on the canvas, for a detached branch or a state
 */
public record Socket(
        @Nullable String parent,
        Role role,
        int index,
        @Nullable Point position) {
    public static final Socket ROOT = new Socket(null, Role.ROOT, 1, null);

    public static Socket loose(Point position) {
        return new Socket(null, Role.DETACHED, Integer.MAX_VALUE, position);
    }

    /** After the last child. */
    public static Socket under(Entry parent) {
        return in(parent, Role.CHILD);
    }

    public static Socket in(Entry parent, Role role) {
        return new Socket(parent.handle(), role, Integer.MAX_VALUE, null);
    }

    public static Socket before(Entry entry) {
        return beside(entry, 0);
    }

    public static Socket after(Entry entry) {
        return beside(entry, 1);
    }

    public Socket at(Point place) {
        return new Socket(parent, role, index, place);
    }

    private static Socket beside(Entry entry, int offset) {
        Point below = Positions.read(entry.json().get("position"))
                .map(point -> new Point(point.x() + 30, point.y() + 90))
                .orElse(null);
        return new Socket(
                entry.parent() == null ? null : entry.parent().handle(), entry.role(), entry.index() + offset, below);
    }
}
