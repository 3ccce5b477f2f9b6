package dev.deadwood.core.internal.creatures.verb;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Term;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompilerSite;
import java.util.LinkedHashMap;
import java.util.List;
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
    static Map<String, Expression> resolve(Map<String, Expression> arguments) {
        Expression given = requireNonNull(arguments.get(FIELD.name()));
        if (!"auto".equals(given.constant())) {
            return arguments;
        }
        boolean fixed = movesWithSelf(requireNonNull(arguments.get("to")));
        Map<String, Expression> resolved = new LinkedHashMap<>(arguments);
        resolved.put(FIELD.name(), Expression.constant(given.type(), fixed ? "fixed" : "follow"));
        return resolved;
    }

    static boolean isFixed(CompilerSite site) {
        return site.constant(FIELD.name()).equals("fixed");
    }

    private static boolean movesWithSelf(Expression value) {
        Term term = value.term();
        if (term instanceof Term.Property read) {
            return read.property().name().equals("position")
                    && read.operands().get(0).equals(Expression.SELF);
        }
        if (value.type() == Type.BOOL
                || (term instanceof Term.Call call
                        && NOT_OFFSETS.contains(call.function().name()))) {
            return false;
        }
        boolean makesPoint =
                term instanceof Term.Call call && call.function().name().equals("point");
        return term.operands().stream()
                .filter(operand -> !(makesPoint && isOwnCoordinate(operand)))
                .anyMatch(Destination::movesWithSelf);
    }

    /** {@code point(ball.x, self.y)} copies a coordinate, and is no offset from the creature. */
    private static boolean isOwnCoordinate(Expression value) {
        return value.term() instanceof Term.Operation operation
                && List.of("x", "y").contains(operation.name())
                && operation.operands().get(0).term() instanceof Term.Property;
    }
}
