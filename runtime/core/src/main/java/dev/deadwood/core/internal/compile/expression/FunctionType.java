package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.format.value.Type;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The declaration of a function, or of an entity property, which is a function of one entity.
 *
 * @param result its type; {@link Type#ANY} means the item type of the list that comes first, and a list of it that list's type
 * @param pure whether equal arguments always give equal results, so that it can be computed on load
 * @param maker its code, or null for one that the game binds
 */
public record FunctionType(
        String name,
        List<Parameter> parameters,
        Type result,
        String help,
        boolean pure,
        @Nullable Maker maker) {
    public FunctionType {
        parameters = List.copyOf(parameters);
    }

    /** A named, typed input. */
    public record Parameter(String name, Type type) {}

    /** Makes the code for one use of a function. */
    @FunctionalInterface
    public interface Maker {
        Evaluator make(Use use);
    }

    /** One use of a function in an expression, with its arguments already of the declared types. */
    public record Use(FunctionType functionType, List<Expression> arguments, Scope scope, Token token, int draw) {
        public Expression argument(int index) {
            return arguments.get(index);
        }

        public Evaluator.Num number(int index) {
            return arguments.get(index).number();
        }

        public Evaluator.Pos point(int index) {
            return arguments.get(index).point();
        }

        /** This use's own random number, from 0 up to 1. */
        public Evaluator.Num roll() {
            int node = scope.node();
            int number = draw;
            return frame -> frame.roll(node, number);
        }
    }

    public static Parameter parameter(String name, Type type) {
        return new Parameter(name, type);
    }

    /** A function whose result depends on its arguments alone. */
    public static FunctionType pure(String name, Type result, String help, Maker maker, Parameter... parameters) {
        return new FunctionType(name, List.of(parameters), result, help, true, maker);
    }

    /** A function that reads the clock, the random numbers or the game. */
    public static FunctionType live(String name, Type result, String help, Maker maker, Parameter... parameters) {
        return new FunctionType(name, List.of(parameters), result, help, false, maker);
    }

    public static FunctionType property(String name, Type type, String help, @Nullable Maker maker) {
        return new FunctionType(name, List.of(parameter("entity", Type.ENTITY)), type, help, false, maker);
    }

    /** As it is called: {@code distance(a, b)}. */
    public String signature() {
        return parameters.stream().map(Parameter::name).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
