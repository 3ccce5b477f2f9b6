package dev.deadwood.core.internal.binding;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.Arguments;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.GameObjects;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The code that calls a game's functions and reads its entities' properties. */
final class BoundFunctions {
    private BoundFunctions() {}

    static <G> Evaluator.Num numberProperty(FunctionCode.Use use, ToDoubleFunction<G> getter) {
        if (isOfSelf(use)) {
            return run -> getter.applyAsDouble(owner(run));
        }
        Function<RunState, @Nullable G> entity = entity(use);
        double blank = use.result() == Type.ENTITY ? Entity.NONE_ID : 0;
        return run -> {
            G found = entity.apply(run);
            return found == null ? blank : getter.applyAsDouble(found);
        };
    }

    /** A game's number, which must be exactly an id if the result is an entity. */
    static <T> ToDoubleFunction<T> asResult(FunctionCode.Use use, ToDoubleFunction<T> code) {
        if (use.result() != Type.ENTITY) {
            return code;
        }
        return argument -> {
            double id = code.applyAsDouble(argument);
            if (!EntityIds.isExact(id)) {
                throw Values.mismatch(id, Type.ENTITY, use.callee().name());
            }
            return id;
        };
    }

    /** A game's id, as ops hold it. */
    static <T> ToDoubleFunction<T> asWord(FunctionCode.Use use, ToLongFunction<T> code) {
        return argument -> {
            long id = code.applyAsLong(argument);
            if (id < Entity.NONE_ID) {
                throw Values.mismatch(id, Type.ENTITY, use.callee().name());
            }
            return EntityIds.toWord(id);
        };
    }

    static <G> Evaluator.Bool boolProperty(FunctionCode.Use use, Predicate<G> getter) {
        if (isOfSelf(use)) {
            return run -> getter.test(owner(run));
        }
        Function<RunState, @Nullable G> entity = entity(use);
        return run -> {
            G found = entity.apply(run);
            return found != null && getter.test(found);
        };
    }

    static <G> Evaluator property(FunctionCode.Use use, Function<G, ?> getter) {
        Function<RunState, @Nullable G> entity = entity(use);

        return Evaluator.unboxing(use.result(), run -> {
            G found = entity.apply(run);
            return checked(use, found == null ? null : getter.apply(found));
        });
    }

    static <G> Evaluator.Num numberFunction(FunctionCode.Use use, ToDoubleFunction<Call<G>> function) {
        Arguments arguments = arguments(use);
        return run -> {
            Arguments outer = run.callArguments();
            try {
                return function.applyAsDouble(run.call(arguments));
            } finally {
                run.call(outer);
            }
        };
    }

    static <G> Evaluator.Bool boolFunction(FunctionCode.Use use, Predicate<Call<G>> function) {
        Evaluator.Num number = BoundFunctions.<G>numberFunction(use, call -> function.test(call) ? 1 : 0);
        return run -> number.number(run) != 0;
    }

    static <G> Evaluator function(FunctionCode.Use use, Function<Call<G>, ?> function) {
        Arguments arguments = arguments(use);

        return Evaluator.unboxing(use.result(), run -> {
            Arguments outer = run.callArguments();
            try {
                return checked(use, function.apply(run.call(arguments)));
            } finally {
                run.call(outer);
            }
        });
    }

    /** Most guards read the agent's own properties, which needs no look-up. */
    private static boolean isOfSelf(FunctionCode.Use use) {
        return use.argument(0).isSelf() && objectsOf(use) == null;
    }

    private static @Nullable GameObjects objectsOf(FunctionCode.Use use) {
        return use.services().optionalService(GameObjects.class).orElse(null);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <G> G owner(RunState run) {
        return (G) run.agent().owner();
    }

    @SuppressWarnings("unchecked")
    private static <G> Function<RunState, @Nullable G> entity(FunctionCode.Use use) {
        Evaluator.Num entity = use.number(0);
        GameObjects objects = objectsOf(use);
        return run -> {
            long id = entity.id(run);

            if (id == Entity.NONE_ID) {
                return null;
            }
            Object owner = id == run.self() ? run.owner() : run.host().entity(id);
            return (G) (objects == null || owner == null ? owner : objects.of(owner));
        };
    }

    private static Arguments arguments(FunctionCode.Use use) {
        Map<String, Expression> inputs = new LinkedHashMap<>();
        use.callee().parameters().forEach(name -> inputs.put(name, use.argument(inputs.size())));
        return new Arguments(use.callee().name(), "", use.randomId(), inputs, Map.of(), List.of(), objectsOf(use));
    }

    private static Object checked(FunctionCode.Use use, @Nullable Object value) {
        return value == null
                ? use.result().blank()
                : use.services()
                        .values()
                        .require(value, use.result(), use.callee().name());
    }
}
