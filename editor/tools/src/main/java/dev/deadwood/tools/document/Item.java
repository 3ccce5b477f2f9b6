package dev.deadwood.tools.document;

/** Something in a tree file that a designer can select. */
public sealed interface Item {
    /** A node, by its {@link Entry#handle}. */
    record Node(String handle) implements Item {}

    /** A transition of a state or a machine. */
    record Transition(String owner, int index) implements Item {}

    /** A comment on the canvas. */
    record Comment(int index) implements Item {}

    /** A blackboard key. */
    record Key(String name) implements Item {}
}
