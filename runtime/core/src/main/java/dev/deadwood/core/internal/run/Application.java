package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.program.Slot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes the arguments of {@link OpKind#APPLY}, from one on. An argument may apply a function itself, so none is stored until
 * all have been computed.
 *
 * @param index where the argument's first number goes
 */
record Application(Evaluator argument, int index, @Nullable Application rest) {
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
        return new Application(
                first.code(), index, from(arguments.subList(1, arguments.size()), index + Slot.words(first.type())));
    }

    private RunState pass(RunState run) {
        boolean isPoint = argument instanceof Evaluator.Pos;
        double x = isPoint ? ((Evaluator.Pos) argument).x(run) : ((Evaluator.Num) argument).number(run);
        double y = run.y();
        double z = run.z();
        if (rest != null) {
            rest.pass(run);
        }
        run.parameters[index] = x;
        if (isPoint) {
            run.parameters[index + 1] = y;
            run.parameters[index + 2] = z;
        }
        return run;
    }
}
