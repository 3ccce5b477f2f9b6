package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.program.Op;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names that an expression can use. */
public interface Scope {
    /** A key, parameter, variable, constant or formula. */
    Optional<Op> value(String name);

    Set<String> valueNames();

    /** What {@code self} stands for. */
    Op self();

    Map<String, FunctionType> functions();

    Map<String, FunctionType> properties();

    Set<String> eventNames();

    /** Whether the named event has arrived. */
    Op received(String event);

    /** Is told of each function and property that an expression uses. */
    void noteUse(FunctionType function);

    /** The random id of the node that holds the expression. */
    int node();
}
