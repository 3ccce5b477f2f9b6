package dev.deadwood.core.internal.creatures.verb;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.expression.Operators;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.run.CodeSite;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The argument of {@code moveTo} that says whether its destination is fixed at the start, or followed. */
final class Destination {
    static final Field FIELD = Field.optional(
                    "destination",
                    Shape.oneOf("auto", "fixed", "follow"),
                    "Fixed: computed once, at the start. Follow: computed in every tick. Auto: fixed if it is relative to the creature's own position, else follow.")
            .preset("auto");

    /** A result of these stays put, or nearly so, while the creature walks towards it. */
    private static final Set<String> NOT_OFFSETS = Set.of("direction", "distance");

    private Destination() {}

    /** The arguments, with {@code auto} replaced. This needs the compiled expression, in which formulas and parameters are filled in. */
    static Map<String, Op> resolve(Map<String, Op> arguments) {
        Op given = requireNonNull(arguments.get(FIELD.name()));
        if (!"auto".equals(given.constant())) {
            return arguments;
        }
        boolean fixed = movesWithSelf(requireNonNull(arguments.get("to")));
        Map<String, Op> resolved = new LinkedHashMap<>(arguments);
        resolved.put(FIELD.name(), Ops.constant(given.type(), fixed ? "fixed" : "follow"));
        return resolved;
    }

    static boolean isFixed(CodeSite site) {
        return site.constant(FIELD.name()).equals("fixed");
    }

    private static boolean movesWithSelf(Op value) {
        if (value.kind() == OpKind.PROPERTY) {
            return value.callee().name().equals("position") && value.operand(0).kind() == OpKind.SELF;
        }
        if (value.type() == Type.BOOL || NOT_OFFSETS.contains(value.builtInName())) {
            return false;
        }
        return value.arguments().stream()
                .filter(operand -> !(value.kind() == OpKind.POINT && isOwnCoordinate(operand)))
                .anyMatch(Destination::movesWithSelf);
    }

    /** {@code point(ball.x, self.y)} copies a coordinate, and is no offset from the creature. */
    private static boolean isOwnCoordinate(Op value) {
        return Operators.COORDINATES.contains(value.builtInName())
                && value.operand(0).kind() == OpKind.PROPERTY;
    }
}
