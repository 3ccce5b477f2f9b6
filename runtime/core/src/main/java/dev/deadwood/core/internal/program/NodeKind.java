package dev.deadwood.core.internal.program;

import java.util.Locale;

/** What sort of node a type makes. */
public enum NodeKind {
    /** Answers yes or no, with no side effects. */
    CONDITION,
    /** Does something at once, and succeeds or fails. */
    ACTION,
    /** Takes time, and can be halted. */
    TASK,
    /** Has one child. */
    DECORATOR,
    /** Has one or more children. */
    COMPOSITE,
    /** Runs another tree. */
    SUBTREE;

    /** Whether a node of this kind always finishes in the tick that it starts. */
    public boolean isInstant() {
        return this == CONDITION || this == ACTION;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
