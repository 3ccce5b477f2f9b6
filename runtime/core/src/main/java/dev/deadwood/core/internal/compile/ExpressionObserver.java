package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.json.Cursor;

/** Is shown every value and expression as it is compiled, for checks that need the whole project. A {@link Linker} serves it. */
@FunctionalInterface
public interface ExpressionObserver {
    ExpressionObserver NONE = (node, at, value) -> {};

    /** {@code node} is the tree node that holds the value at {@code at}. Outside a tree, the two are the same. */
    void compiled(Cursor node, Cursor at, Expression value);
}
