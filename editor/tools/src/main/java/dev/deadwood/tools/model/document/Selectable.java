package dev.deadwood.tools.model.document;

/** Something in a tree file that a designer can select. */
public sealed interface Selectable {
    /** A node, by its {@link OutlineEntry#handle}. */
    record Node(String handle) implements Selectable {}

    /** A transition of a state or a machine. */
    record Transition(String owner, int index) implements Selectable {}

    /** A comment on the canvas. */
    record Comment(int index) implements Selectable {}

    /** A blackboard key. */
    record Key(String name) implements Selectable {}
}
