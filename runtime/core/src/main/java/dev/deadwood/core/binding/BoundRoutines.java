package dev.deadwood.core.binding;

import dev.deadwood.core.engine.Arguments;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Dice;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Frame;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The code that calls a game's functions and reads its entities' properties. */
final class BoundRoutines {
    private BoundRoutines() {}

    static <G> Code.Num numberProperty(Routine.Use use, ToDoubleFunction<G> getter) {
        if (isOfSelf(use)) {
            return frame -> getter.applyAsDouble(owner(frame));
        }
        Function<Frame, @Nullable G> entity = entity(use);
        double blank = use.routine().result() == Type.ENTITY ? Entity.NONE_ID : 0;
        return frame -> {
            G found = entity.apply(frame);
            return found == null ? blank : getter.applyAsDouble(found);
        };
    }

    static <G> Code.Bool boolProperty(Routine.Use use, Predicate<G> getter) {
        if (isOfSelf(use)) {
            return frame -> getter.test(owner(frame));
        }
        Function<Frame, @Nullable G> entity = entity(use);
        return frame -> {
            G found = entity.apply(frame);
            return found != null && getter.test(found);
        };
    }

    static <G> Code property(Routine.Use use, Function<G, ?> getter) {
        Function<Frame, @Nullable G> entity = entity(use);
        Routine property = use.routine();
        return Code.unboxing(property.result(), frame -> {
            G found = entity.apply(frame);
            return checked(property, found == null ? null : getter.apply(found));
        });
    }

    static <G> Code.Num numberFunction(Routine.Use use, ToDoubleFunction<Call<G>> function) {
        Arguments arguments = arguments(use);
        return frame -> {
            Run run = (Run) frame;
            Arguments outer = run.callArguments();
            try {
                return function.applyAsDouble(run.call(arguments));
            } finally {
                run.call(outer);
            }
        };
    }

    static <G> Code.Bool boolFunction(Routine.Use use, Predicate<Call<G>> function) {
        Code.Num number = BoundRoutines.<G>numberFunction(use, call -> function.test(call) ? 1 : 0);
        return frame -> number.number(frame) != 0;
    }

    static <G> Code function(Routine.Use use, Function<Call<G>, ?> function) {
        Arguments arguments = arguments(use);
        Routine declared = use.routine();
        return Code.unboxing(declared.result(), frame -> {
            Run run = (Run) frame;
            Arguments outer = run.callArguments();
            try {
                return checked(declared, function.apply(run.call(arguments)));
            } finally {
                run.call(outer);
            }
        });
    }

    /** Most guards read the agent's own properties, which needs no look-up. */
    private static boolean isOfSelf(Routine.Use use) {
        return use.argument(0).equals(Expression.SELF);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <G> G owner(Frame frame) {
        return (G) ((Run) frame).owner();
    }

    @SuppressWarnings("unchecked")
    private static <G> Function<Frame, @Nullable G> entity(Routine.Use use) {
        Code.Num entity = use.number(0);
        return frame -> {
            int id = (int) entity.number(frame);
            Run run = (Run) frame;
            return id == Entity.NONE_ID
                    ? null
                    : (G) (id == run.self() ? run.owner() : run.host().entity(id));
        };
    }

    private static Arguments arguments(Routine.Use use) {
        Map<String, Expression> inputs = new LinkedHashMap<>();
        use.routine().parameters().forEach(parameter -> inputs.put(parameter.name(), use.argument(inputs.size())));
        return new Arguments(
                use.routine().name(), Dice.mix(use.scope().node(), use.draw()), inputs, Map.of(), List.of());
    }

    private static Object checked(Routine routine, @Nullable Object value) {
        return value == null ? routine.result().blank() : Values.require(value, routine.result(), routine.name());
    }
}
