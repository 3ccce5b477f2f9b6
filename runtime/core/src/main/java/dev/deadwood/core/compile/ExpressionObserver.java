package dev.deadwood.core.compile;

import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.json.Cursor;

/** Is shown every value and expression as it is compiled, for checks that need the whole project. A {@link Linker} serves it. */
@FunctionalInterface
public interface ExpressionObserver {
    ExpressionObserver NONE = (node, at, value) -> {};

    /** {@code node} is the tree node that holds the value at {@code at}. Outside a tree, the two are the same. */
    void compiled(Cursor node, Cursor at, Expression value);
}
