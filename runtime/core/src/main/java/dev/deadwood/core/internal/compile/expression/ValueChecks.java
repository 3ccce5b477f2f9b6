package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.format.value.Type;
import java.util.List;

/** Keeps NaN out of keys and arguments. NaN may arise inside an expression, where it is unequal to everything, but may not leave it. */
public final class ValueChecks {
    private static final String CHECKED = "checked";
    private static final String OR_ELSE = "orElse";

    private ValueChecks() {}

    /** The same value, except that NaN throws an {@link EvaluationException} that quotes {@code source}. */
    public static Expression rejectingNaN(Expression value, String source) {
        if (!mayBeNaN(value)) {
            return value;
        }
        String message = "`" + source.strip() + "` is not a number (NaN)";
        Evaluator.Num unchecked = value.number();
        Evaluator.Num code = frame -> {
            double number = unchecked.number(frame);
            if (Double.isNaN(number)) {
                throw new EvaluationException(message);
            }
            return number;
        };
        List<Expression> operands = List.of(value, Expression.constant(Type.TEXT, message));
        return new Expression(Type.NUMBER, code, null, value.cost() + 1, new Term.Operation(CHECKED, operands));
    }

    /**
     * For an expression outside any node, where nothing can fail: gives {@code fallback} instead of throwing, and leaves a fault
     * for {@link Frame#takeFault}.
     */
    public static Expression orElse(Expression value, Object fallback, String place) {
        if (!canThrow(value)) {
            return value;
        }
        Evaluator code;
        if (value.code() instanceof Evaluator.Num number && fallback instanceof Double otherwise) {
            /* A crowd's attributes are looked at often, so numbers are not boxed. */
            code = (Evaluator.Num) frame -> {
                try {
                    return number.number(frame);
                } catch (EvaluationException thrown) {
                    frame.noteFault(place, thrown);
                    return otherwise;
                }
            };
        } else {
            code = Evaluator.unboxing(value.type(), frame -> {
                try {
                    return value.evaluate(frame);
                } catch (EvaluationException thrown) {
                    frame.noteFault(place, thrown);
                    return fallback;
                }
            });
        }
        List<Expression> operands =
                List.of(value, Expression.constant(value.type(), fallback), Expression.constant(Type.TEXT, place));
        return new Expression(value.type(), code, null, value.cost() + 1, new Term.Operation(OR_ELSE, operands));
    }

    /** Whether evaluating it can throw an {@link EvaluationException}. */
    public static boolean canThrow(Expression value) {
        boolean joinsText = isOperation(value, "+") && value.type() == Type.TEXT;
        boolean appends =
                value.term() instanceof Term.Call call && call.function().name().equals("append");
        return joinsText
                || appends
                || isOperation(value, CHECKED)
                || value.term().operands().stream().anyMatch(ValueChecks::canThrow);
    }

    /** The expression inside any checks, for tools that look at what the designer wrote. */
    public static Expression unchecked(Expression value) {
        return isOperation(value, CHECKED) || isOperation(value, OR_ELSE)
                ? unchecked(value.term().operands().get(0))
                : value;
    }

    public static boolean isNaN(Expression value) {
        return value.constant() instanceof Double number && number.isNaN();
    }

    /** Keys, attributes and variables never hold NaN, so reading one needs no check. */
    private static boolean mayBeNaN(Expression value) {
        if (value.type() != Type.NUMBER || value.term() instanceof Term.Key || isOperation(value, CHECKED)) {
            return false;
        }
        if (value.constant() != null) {
            return isNaN(value);
        }
        if (value.term() instanceof Term.Property read) {
            return read.property().maker() == null;
        }
        return !isOperation(value, "?") || value.term().operands().stream().anyMatch(ValueChecks::mayBeNaN);
    }

    private static boolean isOperation(Expression value, String name) {
        return value.term() instanceof Term.Operation operation
                && operation.name().equals(name);
    }
}
