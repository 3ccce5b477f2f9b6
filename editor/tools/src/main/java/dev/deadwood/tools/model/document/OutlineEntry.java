package dev.deadwood.tools.model.document;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.StateMachine;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node, with its place in an {@link Outline}. */
public final class OutlineEntry {
    final List<OutlineEntry> below = new ArrayList<>();

    private final String handle;
    private final TreeNode node;
    private final @Nullable OutlineEntry parent;
    private final Role role;
    private final int index;

    OutlineEntry(String handle, TreeNode node, @Nullable OutlineEntry parent, Role role, int index) {
        this.handle = handle;
        this.node = node;
        this.parent = parent;
        this.role = role;
        this.index = index;
    }

    /** Its id, made unique if the file has that id twice. */
    public String handle() {
        return handle;
    }

    public Selectable.Node item() {
        return new Selectable.Node(handle);
    }

    public TreeNode node() {
        return node;
    }

    public Json.Obj json() {
        return node.json();
    }

    public @Nullable OutlineEntry parent() {
        return parent;
    }

    public Role role() {
        return role;
    }

    /** Its index in the list that holds it, or 0. */
    public int index() {
        return index;
    }

    /** The nodes directly below, in run order: onEnter, the children, onExit. */
    public List<OutlineEntry> below() {
        return Collections.unmodifiableList(below);
    }

    public List<OutlineEntry> children() {
        return below.stream().filter(entry -> entry.role == Role.CHILD).toList();
    }

    public boolean is(NodeType type) {
        return type.matches(node);
    }

    /** Whether it repeats its first child while its second runs. */
    public boolean isService() {
        return Vocabularies.BUILT_IN
                .node(node.type())
                .filter(type -> type.family().flow() == ChildFlow.SERVICE)
                .isPresent();
    }

    public boolean isMachine() {
        return is(StateMachine.TYPE);
    }

    /** Whether it is a child of a state machine. */
    public boolean isState() {
        return role == Role.CHILD && parent != null && parent.isMachine();
    }

    /** Itself, then the nodes above it. */
    public Stream<OutlineEntry> selfAndAncestors() {
        return Stream.iterate(this, Objects::nonNull, entry -> entry.parent);
    }

    public Pointer pointer() {
        Deque<String> steps = new ArrayDeque<>();
        for (OutlineEntry entry = this; entry != null; entry = entry.parent) {
            if (entry.role.isListed()) {
                steps.addFirst(String.valueOf(entry.index));
            }
            steps.addFirst(entry.role.field());
        }
        return new Pointer(List.copyOf(steps));
    }

    /** What to call it in a list: its label, or else its id. */
    public String name() {
        return node.label().isBlank() ? handle : node.label();
    }
}
