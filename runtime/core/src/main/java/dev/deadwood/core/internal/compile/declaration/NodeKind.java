package dev.deadwood.core.internal.compile.declaration;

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

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
