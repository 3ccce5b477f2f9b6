package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.program.Slot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes the arguments of {@link OpKind#APPLY}, from one on. An argument may apply a function itself, so none is stored until
 * all have been computed.
 *
 * @param number the argument, unless it is a {@code point}
 * @param index where the argument's first number goes
 */
record Application(
        Evaluator.@Nullable Num number,
        Evaluator.@Nullable Pos point,
        int index,
        @Nullable Application rest) {
    static Evaluator of(List<Expression> arguments, Evaluator body) {
        Application all = from(arguments, 0);
        if (all == null) {
            return body;
        }
        if (body instanceof Evaluator.Bool bool) {
            return (Evaluator.Bool) run -> bool.test(all.pass(run));
        }
        if (body instanceof Evaluator.Pos point) {
            return (Evaluator.Pos) run -> point.x(all.pass(run));
        }
        Evaluator.Num number = (Evaluator.Num) body;
        return (Evaluator.Num) run -> number.number(all.pass(run));
    }

    private static @Nullable Application from(List<Expression> arguments, int index) {
        if (arguments.isEmpty()) {
            return null;
        }
        Expression first = arguments.get(0);
        boolean isPoint = first.form() == Expression.Form.POINT;
        return new Application(
                isPoint ? null : first.number(),
                isPoint ? first.point() : null,
                index,
                from(arguments.subList(1, arguments.size()), index + Slot.words(first.type())));
    }

    private RunState pass(RunState run) {
        double x = point != null ? point.x(run) : requireNonNull(number).number(run);
        double y = run.y();
        double z = run.z();
        if (rest != null) {
            rest.pass(run);
        }
        run.parameters[index] = x;
        if (point != null) {
            run.parameters[index + 1] = y;
            run.parameters[index + 2] = z;
        }
        return run;
    }
}
