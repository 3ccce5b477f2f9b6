package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.program.Op;

/** Is shown every value and expression as it is compiled, for checks that need the whole project.  */
@FunctionalInterface
public interface ExpressionObserver {
    ExpressionObserver NONE = (node, at, value) -> {};

    /** {@code node} is the tree node that holds the value at {@code at}. Outside a tree, the two are the same. */
    void compiled(Cursor node, Cursor at, Op value);
}
