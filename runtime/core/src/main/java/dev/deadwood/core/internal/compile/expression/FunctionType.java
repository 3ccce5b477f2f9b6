package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.run.FunctionCode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The declaration of a function, or of an entity property, which is a function of one entity.
 *
 * @param result its type; {@link Type#ANY} means the item type of the list that comes first, and a list of it that list's type
 * @param pure whether equal arguments always give equal results, so that it can be computed on load
 * @param definition its ops, if it is made of ops
 * @param code its code, if each engine has that. With neither, the game binds it
 */
public record FunctionType(
        String name,
        List<Parameter> parameters,
        Type result,
        String help,
        boolean pure,
        @Nullable Definition definition,
        @Nullable FunctionCode code) {
    public FunctionType {
        parameters = List.copyOf(parameters);
    }

    /** A named, typed input. */
    public record Parameter(String name, Type type) {}

    /** Lowers one use of a function. */
    @FunctionalInterface
    public interface Definition {
        Op lower(Use use);
    }

    /**
     * One use of a function, with its arguments already of the declared types.
     *
     * @param roll this use's own random number, from 0 up to 1
     * @param received gives whether the event that its operand names has arrived
     */
    public record Use(String name, List<Op> arguments, Op roll, UnaryOperator<Op> received) {
        public Op argument(int index) {
            return arguments.get(index);
        }

        /** Computes each argument once, and then a body that reads them as parameters. A point is three. */
        public Op apply(Op body) {
            return Ops.apply(name, body, arguments);
        }

        /** As {@link #apply}, with the random number as one more parameter. */
        public Op applyWithRoll(Op body) {
            return Ops.apply(
                    name,
                    body,
                    Stream.concat(arguments.stream(), Stream.of(roll)).collect(toList()));
        }
    }

    public static Parameter parameter(String name, Type type) {
        return new Parameter(name, type);
    }

    /** A function whose result depends on its arguments alone. */
    public static FunctionType pure(
            String name, Type result, String help, Definition definition, Parameter... parameters) {
        return new FunctionType(name, List.of(parameters), result, help, true, definition, null);
    }

    /** A function that reads the clock, the random numbers or the events. */
    public static FunctionType changing(
            String name, Type result, String help, Definition definition, Parameter... parameters) {
        return new FunctionType(name, List.of(parameters), result, help, false, definition, null);
    }

    /** A function that reads the engine's world. */
    public static FunctionType live(String name, Type result, String help, FunctionCode code, Parameter... parameters) {
        return new FunctionType(name, List.of(parameters), result, help, false, null, code);
    }

    /** {@code code} is null for one that the game binds. */
    public static FunctionType property(String name, Type type, String help, @Nullable FunctionCode code) {
        return new FunctionType(name, List.of(parameter("entity", Type.ENTITY)), type, help, false, null, code);
    }

    /** A use of it within a node or another function. It must be one that draws no random number and reads no event. */
    public Op call(Op... arguments) {
        if (definition != null) {
            return definition.lower(new Use(name, List.of(arguments), Ops.number(0), UnaryOperator.identity()));
        }
        List<Op> operands = new ArrayList<>(List.of(arguments));
        operands.add(Ops.number(0));
        return new Op(OpKind.FUNCTION, result, callee(), operands);
    }

    /** This property of an entity. */
    public Op of(Op entity) {
        return new Op(OpKind.PROPERTY, result, callee(), List.of(entity));
    }

    public boolean isBuiltIn() {
        return definition != null || code != null;
    }

    public Callee callee() {
        return new Callee(name, parameters.stream().map(Parameter::name).collect(toList()), !isBuiltIn());
    }

    /** As it is called: {@code distance(a, b)}. */
    public String signature() {
        return parameters.stream().map(Parameter::name).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
