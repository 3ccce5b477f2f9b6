package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.ConditionReasons;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeSource;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers a debugger from a node's file and scope. Compiling is not safe for two threads at once, so it takes turns. */
record NodeInFile(Cursor at, @Nullable NodeType type, Map<String, Op> arguments, NodeScope scope)
        implements NodeSource {
    @Override
    public Place place() {
        return at.place();
    }

    @Override
    public String title() {
        return type == null ? at.object().text("type") : type.title();
    }

    @Override
    public List<Field> declaredArguments() {
        return type == null ? List.of() : type.arguments();
    }

    @Override
    public Json.Obj writtenArguments() {
        return at.object().object("args");
    }

    /** See {@link NodeData#reasons}. */
    Map<String, Op> reasons() {
        Map<String, Op> reasons = new LinkedHashMap<>();
        List<String> fields = new ArrayList<>(List.of("when", "while"));
        for (int i = 0; i < at.at("transitions").items().size(); i++) {
            fields.add("transitions/" + i + "/when");
        }
        if (type != null) {
            type.argumentWith(ArgumentRole.FILTER).ifPresent(fields::add);
            type.argumentWith(ArgumentRole.DECIDES_RESULT)
                    .flatMap(this::reason)
                    .ifPresent(op -> reasons.put(NodeData.UNMET, op));
        }
        fields.forEach(field -> reason(field).ifPresent(op -> reasons.put(field, op)));
        return reasons;
    }

    private Optional<Op> reason(String field) {
        boolean isArgument = arguments.containsKey(field);
        Cursor written = isArgument ? at.at("args").at(field) : follow(field);
        synchronized (scope.library()) {
            return Literals.expression(written.value())
                    .or(() -> isArgument ? Optional.empty() : Optional.of(written.text()))
                    .filter(source -> !Backports.isBlank(source))
                    .map(source -> ConditionReasons.of(ExpressionCompiler.compileParts(source, scope, field)));
        }
    }

    @Override
    public Op compile(String source, Type expected) {
        synchronized (scope.library()) {
            return ExpressionCompiler.compile(source, expected, scope, "breakpoint");
        }
    }

    private Cursor follow(String path) {
        Cursor found = at;
        for (String step : path.split("/", -1)) {
            found = Character.isDigit(step.charAt(0)) ? found.items().get(Integer.parseInt(step)) : found.at(step);
        }
        return found;
    }
}
