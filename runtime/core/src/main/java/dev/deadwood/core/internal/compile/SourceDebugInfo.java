package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.compile.expression.ConditionExplainer;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.NodeDebugInfo;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers a debugger from a node's file and scope. Compiling is not safe for two threads at once, so it takes turns. */
final class SourceDebugInfo implements NodeDebugInfo {
    private final Cursor at;
    private final Map<String, Expression> arguments;
    private final NodeScope scope;
    private @Nullable Map<String, Optional<ConditionExplainer>> dissected;

    SourceDebugInfo(Cursor at, Map<String, Expression> arguments, NodeScope scope) {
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
    public Optional<Message> whyNot(String field, RunState run) {
        synchronized (scope.library()) {
            dissected = dissected == null ? new HashMap<>() : dissected;
            return dissected.computeIfAbsent(field, this::explain).flatMap(condition -> condition.whyNot(run));
        }
    }

    @Override
    public Expression compile(String source, Type type) {
        synchronized (scope.library()) {
            return ExpressionCompiler.compile(source, type, scope, "breakpoint");
        }
    }

    private Optional<ConditionExplainer> explain(String field) {
        boolean argument = arguments.containsKey(field);
        Cursor written = argument ? at.at("args").at(field) : at.at(field);
        return Literals.expression(written.value())
                .or(() -> argument ? Optional.empty() : Optional.of(written.text()))
                .filter(source -> !source.isBlank())
                .map(source -> ExpressionCompiler.explain(source, scope, field));
    }
}
