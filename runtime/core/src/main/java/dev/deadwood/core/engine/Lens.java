package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.ExpressionException;
import dev.deadwood.core.problem.Message;
import java.util.Map;
import java.util.Optional;

/** What a debugger can ask about a node. Nothing is worked out until it is asked for. */
public interface Lens {
    /** Empty if it has none. */
    String label();

    Map<String, Expression> arguments();

    /** Why a guard, or an argument, of this name is false now; nothing if it holds or is not an expression. */
    Optional<Message> whyNot(String field, Run run);

    /** Compiles a condition that sees what the node sees, or throws an {@link ExpressionException}. */
    Code.Bool condition(String source);
}
