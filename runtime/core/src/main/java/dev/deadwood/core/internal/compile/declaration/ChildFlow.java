package dev.deadwood.core.internal.compile.declaration;

/** How a node runs its children. */
public enum ChildFlow {
    /** One at a time, by a rule that none of the others describes. A decorator has this. */
    IN_TURN,
    /** Goes on to another child only after a success. */
    UNTIL_ONE_FAILS,
    /** Goes on to another child only after a failure. */
    UNTIL_ONE_SUCCEEDS,
    /** Picks one child to run. */
    PICKS_ONE,
    /** Several children can be running at once. */
    SIDE_BY_SIDE,
    /** Repeats its first child, which finishes at once, for as long as its second runs. */
    SERVICE;

    /** Whether a child runs in place of the others, and does not build on what they have done. */
    public boolean childrenAreAlternatives() {
        return this == UNTIL_ONE_SUCCEEDS || this == PICKS_ONE;
    }
}
