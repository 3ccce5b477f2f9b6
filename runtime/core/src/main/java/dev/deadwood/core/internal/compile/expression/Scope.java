package dev.deadwood.core.internal.compile.expression;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names that an expression can use. */
public interface Scope extends Services {
    /** A key, parameter or constant. */
    Optional<Expression> value(String name);

    Set<String> valueNames();

    /** What {@code self} stands for. */
    default Expression self() {
        return Expression.SELF;
    }

    Map<String, FunctionType> functions();

    Map<String, FunctionType> properties();

    Set<String> eventNames();

    /** Whether the named event has arrived. */
    Evaluator.Bool received(String event);

    /** The code for a function's use: its own, or what the game bound. */
    Evaluator linkFunction(FunctionType.Use use);

    /** The code for a property's use: its own, or what the game bound. */
    Evaluator linkProperty(FunctionType.Use use);

    /** The random id of the node that holds the expression. */
    int node();
}
