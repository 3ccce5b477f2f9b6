package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.ConditionExplainer;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.NodeDebugInfo;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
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
    public String title() {
        return type().map(NodeType::title).orElse(at.object().text("type"));
    }

    @Override
    public boolean isBuiltIn() {
        return type().map(NodeType::factory).isPresent();
    }

    @Override
    public List<Field> declaredArguments() {
        return type().map(NodeType::arguments).orElse(List.of());
    }

    @Override
    public Json.Obj writtenArguments() {
        return at.object().object("args");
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
        Cursor written = argument ? at.at("args").at(field) : follow(field);
        return Literals.expression(written.value())
                .or(() -> argument ? Optional.empty() : Optional.of(written.text()))
                .filter(source -> !source.isBlank())
                .map(source -> ExpressionCompiler.explain(source, scope, field));
    }

    private Cursor follow(String path) {
        Cursor found = at;
        for (String step : path.split("/", -1)) {
            found = Character.isDigit(step.charAt(0)) ? found.items().get(Integer.parseInt(step)) : found.at(step);
        }
        return found;
    }

    private Optional<NodeType> type() {
        return Optional.ofNullable(
                scope.library().vocabulary().nodes().get(at.object().text("type")));
    }
}
