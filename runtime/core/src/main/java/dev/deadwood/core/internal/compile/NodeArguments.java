package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A node's arguments, compiled. One that has a problem is reported and given a blank value, so that the node can still
 * be made and report its own.
 */
record NodeArguments(Map<String, Op> inputs, Map<String, Slot> outputs) {
    static final NodeArguments NONE = new NodeArguments(Map.of(), Map.of());

    static NodeArguments compile(Cursor args, List<Field> fields, NodeScope scope) {
        NodeArguments compiled = new NodeArguments(new LinkedHashMap<>(), new LinkedHashMap<>());
        for (Field field : fields) {
            Cursor at = args.at(field.name()).orElse(field.fallback());
            if (at.isPresent() || field.required()) {
                compiled.add(at, field, scope);
            }
        }
        return compiled;
    }

    /** Reports the arguments that are given but not declared. Left unreported, they would silently do nothing. */
    static void refuseUnknown(Cursor args, List<Field> fields, String type) {
        List<String> names = fields.stream().map(Field::name).collect(toList());
        for (Cursor given : args.members()) {
            if (!names.contains(given.key())) {
                given.error(
                        say("`{0}` has no argument `{1}`.", type, new UnknownName(given.key())),
                        Hints.choose(given.key(), names, say("Remove it.")));
            }
        }
    }

    private void add(Cursor at, Field field, NodeScope scope) {
        if (!at.isPresent()) {
            SchemaCheck.missing(at, field);
        }
        if (field.shape() instanceof Shape.Output output) {
            Optional<Slot> slot = at.isPresent() ? scope.writable(at, output.type()) : Optional.empty();
            outputs.put(field.name(), slot.orElse(new Slot("", output.type(), 0)));
        } else {
            Type type = field.shape() instanceof Shape.Value value ? value.type() : Type.TEXT;
            inputs.put(
                    field.name(),
                    scope.compile(at, field.shape(), field.name()).orElseGet(() -> Ops.constant(type, type.blank())));
        }
    }
}
