package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The label, arguments and guards of a node, for the debugger. Nothing is computed until it is asked for. */
public interface NodeDebugInfo {
    /** Empty if it has none. */
    String label();

    /** The template of its card's title, as its type declares it. */
    String title();

    /** Whether its type is Deadwood's own, and not a game's. */
    boolean isBuiltIn();

    /** The arguments that its type declares. */
    List<Field> declaredArguments();

    /** Its arguments as its file has them. */
    Json.Obj writtenArguments();

    Map<String, Expression> arguments();

    /**
     * Why a condition is false now; nothing if it holds or is not an expression. {@code field} is the name of a guard or an
     * argument, or a path such as {@code transitions/0/when}.
     */
    Optional<Message> whyNot(String field, RunState run);

    /** Compiles a condition that sees what the node sees, or throws an {@link ExpressionException}. */
    default Evaluator.Bool condition(String source) {
        return ValueChecks.orElse(compile(source, Type.BOOL), false, "breakpoint")
                .bool();
    }

    /** Compiles an expression that sees what the node sees, or throws an {@link ExpressionException}. */
    Expression compile(String source, Type type);
}
