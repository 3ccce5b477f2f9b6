package dev.deadwood.core.internal.compile.expression;

import java.util.List;

/** The outermost operation of an expression, as data, for whatever analyses or exports it. */
public sealed interface Term {

    default List<Expression> operands() {
        return List.of();
    }

    /** An operator by its symbol, or one of {@code constant self negate list index x y limit limitWhole checked orElse}. */
    record Operation(String name, List<Expression> operands) implements Term {}

    /** Reads a key. */
    record Key(Slot slot) implements Term {}

    /** Calls a function. {@code node} and {@code draw} name its random number. */
    record Call(FunctionType function, List<Expression> operands, int node, int draw) implements Term {}

    /** Reads a property of its one operand. */
    record Property(FunctionType property, List<Expression> operands) implements Term {}
}
