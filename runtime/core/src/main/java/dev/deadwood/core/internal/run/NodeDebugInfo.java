package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.problem.Message;
import java.util.Map;
import java.util.Optional;

/** The label, arguments and guards of a node, for the debugger. Nothing is computed until it is asked for. */
public interface NodeDebugInfo {
    /** Empty if it has none. */
    String label();

    Map<String, Expression> arguments();

    /** Why a guard, or an argument, of this name is false now; nothing if it holds or is not an expression. */
    Optional<Message> whyNot(String field, RunState run);

    /** Compiles a condition that sees what the node sees, or throws an {@link ExpressionException}. */
    default Evaluator.Bool condition(String source) {
        return ValueChecks.orElse(compile(source, Type.BOOL), false, "breakpoint")
                .bool();
    }

    /** Compiles an expression that sees what the node sees, or throws an {@link ExpressionException}. */
    Expression compile(String source, Type type);
}
