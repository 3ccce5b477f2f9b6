package dev.deadwood.core.internal.compile.binding;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.RandomHash;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.Arguments;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The code that calls a game's functions and reads its entities' properties. */
final class BoundFunctions {
    private BoundFunctions() {}

    static <G> Evaluator.Num numberProperty(FunctionType.Use use, ToDoubleFunction<G> getter) {
        if (isOfSelf(use)) {
            return frame -> getter.applyAsDouble(owner(frame));
        }
        Function<Frame, @Nullable G> entity = entity(use);
        double blank = use.functionType().result() == Type.ENTITY ? Entity.NONE_ID : 0;
        return frame -> {
            G found = entity.apply(frame);
            return found == null ? blank : getter.applyAsDouble(found);
        };
    }

    static <G> Evaluator.Bool boolProperty(FunctionType.Use use, Predicate<G> getter) {
        if (isOfSelf(use)) {
            return frame -> getter.test(owner(frame));
        }
        Function<Frame, @Nullable G> entity = entity(use);
        return frame -> {
            G found = entity.apply(frame);
            return found != null && getter.test(found);
        };
    }

    static <G> Evaluator property(FunctionType.Use use, Function<G, ?> getter) {
        Function<Frame, @Nullable G> entity = entity(use);
        FunctionType property = use.functionType();
        return Evaluator.unboxing(property.result(), frame -> {
            G found = entity.apply(frame);
            return checked(property, found == null ? null : getter.apply(found));
        });
    }

    static <G> Evaluator.Num numberFunction(FunctionType.Use use, ToDoubleFunction<Call<G>> function) {
        Arguments arguments = arguments(use);
        return frame -> {
            RunState run = (RunState) frame;
            Arguments outer = run.callArguments();
            try {
                return function.applyAsDouble(run.call(arguments));
            } finally {
                run.call(outer);
            }
        };
    }

    static <G> Evaluator.Bool boolFunction(FunctionType.Use use, Predicate<Call<G>> function) {
        Evaluator.Num number = BoundFunctions.<G>numberFunction(use, call -> function.test(call) ? 1 : 0);
        return frame -> number.number(frame) != 0;
    }

    static <G> Evaluator function(FunctionType.Use use, Function<Call<G>, ?> function) {
        Arguments arguments = arguments(use);
        FunctionType declared = use.functionType();
        return Evaluator.unboxing(declared.result(), frame -> {
            RunState run = (RunState) frame;
            Arguments outer = run.callArguments();
            try {
                return checked(declared, function.apply(run.call(arguments)));
            } finally {
                run.call(outer);
            }
        });
    }

    /** Most guards read the agent's own properties, which needs no look-up. */
    private static boolean isOfSelf(FunctionType.Use use) {
        return use.argument(0).equals(Expression.SELF);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <G> G owner(Frame frame) {
        return (G) ((RunState) frame).owner();
    }

    @SuppressWarnings("unchecked")
    private static <G> Function<Frame, @Nullable G> entity(FunctionType.Use use) {
        Evaluator.Num entity = use.number(0);
        return frame -> {
            int id = (int) entity.number(frame);
            RunState run = (RunState) frame;
            if (id == Entity.NONE_ID) {
                return null;
            }
            return (G) (id == run.self() ? run.owner() : run.host().entity(id));
        };
    }

    private static Arguments arguments(FunctionType.Use use) {
        Map<String, Expression> inputs = new LinkedHashMap<>();
        use.functionType().parameters().forEach(parameter -> inputs.put(parameter.name(), use.argument(inputs.size())));
        return new Arguments(
                use.functionType().name(), RandomHash.mix(use.scope().node(), use.draw()), inputs, Map.of(), List.of());
    }

    private static Object checked(FunctionType functionType, @Nullable Object value) {
        return value == null
                ? functionType.result().blank()
                : Values.require(value, functionType.result(), functionType.name());
    }
}
