package dev.deadwood.core.compile;

import dev.deadwood.core.engine.Lens;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.expression.Checks;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Dissection;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.ExpressionCompiler;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.value.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers a debugger from a node's file and scope. Compiling is not safe for two threads at once, so it takes turns. */
final class NodeLens implements Lens {
    private final Cursor at;
    private final Map<String, Expression> arguments;
    private final NodeScope scope;
    private @Nullable Map<String, Optional<Dissection>> dissected;

    NodeLens(Cursor at, Map<String, Expression> arguments, NodeScope scope) {
        this.at = at;
        this.arguments = arguments;
        this.scope = scope;
    }

    @Override
    public String label() {
        return at.object().text("label");
    }

    @Override
    public Map<String, Expression> arguments() {
        return Collections.unmodifiableMap(arguments);
    }

    @Override
    public Optional<Message> whyNot(String field, Run run) {
        synchronized (scope.library()) {
            dissected = dissected == null ? new HashMap<>() : dissected;
            return dissected.computeIfAbsent(field, this::dissect).flatMap(condition -> condition.whyNot(run));
        }
    }

    @Override
    public Code.Bool condition(String source) {
        synchronized (scope.library()) {
            return Checks.orElse(
                            ExpressionCompiler.compile(source, Type.BOOL, scope, "breakpoint"), false, "breakpoint")
                    .bool();
        }
    }

    private Optional<Dissection> dissect(String field) {
        boolean argument = arguments.containsKey(field);
        Cursor written = argument ? at.at("args").at(field) : at.at(field);
        return Literals.expression(written.value())
                .or(() -> Optional.of(written.text()).filter(any -> !argument))
                .filter(source -> !source.isBlank())
                .map(source -> ExpressionCompiler.dissect(source, scope, field));
    }
}
