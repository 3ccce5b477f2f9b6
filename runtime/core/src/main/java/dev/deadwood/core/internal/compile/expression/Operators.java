package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.program.Ops.abs;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.apply;
import static dev.deadwood.core.internal.program.Ops.asText;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.parameter;
import static dev.deadwood.core.internal.program.Ops.point;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ops of the operators. Each gives nothing if it does not work on its operands' types. */
public final class Operators {
    public static final List<String> COORDINATES = List.of("x", "y", "z");

    /* The coordinates of two points that are passed to a body. */
    static final Op X1 = parameter(0);
    static final Op Y1 = parameter(1);
    static final Op Z1 = parameter(2);
    static final Op X2 = parameter(3);
    static final Op Y2 = parameter(4);
    static final Op Z2 = parameter(5);

    private static final Map<String, OpKind> ON_NUMBERS = Map.of(
            "+", OpKind.ADD, "-", OpKind.SUBTRACT, "*", OpKind.MULTIPLY, "/", OpKind.DIVIDE, "%", OpKind.REMAINDER);
    private static final Map<String, OpKind> TESTS = Map.of(
            "&&",
            OpKind.AND,
            "||",
            OpKind.OR,
            "<",
            OpKind.LESS,
            "<=",
            OpKind.AT_MOST,
            ">",
            OpKind.MORE,
            ">=",
            OpKind.AT_LEAST);

    /** Every point that is nowhere equals every other. */
    private static final Op SAME_POINT = choose(
            isSomewhere(X1, Y1), and(and(equal(X1, X2), equal(Y1, Y2)), equal(Z1, Z2)), not(isSomewhere(X2, Y2)));

    private Operators() {}

    public static Optional<Op> equality(Op a, Op b) {
        if (!a.type().equals(b.type()) && !(isText(a.type()) && isText(b.type()))) {
            return Optional.empty();
        }
        return Optional.of(a.type() == Type.POINT ? apply("==", SAME_POINT, List.of(a, b)) : equal(a, b));
    }

    /** A logical operator or a comparison, whose operands have the types that it needs. */
    static Op test(String operator, Op a, Op b) {
        return Ops.of(requireNonNull(TESTS.get(operator)), Type.BOOL, a, b);
    }

    public static Optional<Op> arithmetic(String operator, Op a, Op b) {
        OpKind kind = requireNonNull(ON_NUMBERS.get(operator));
        if (a.type() == Type.NUMBER && b.type() == Type.NUMBER) {
            return Optional.of(Ops.of(kind, Type.NUMBER, a, b));
        }
        if (kind == OpKind.ADD && (isText(a.type()) || isText(b.type()))) {
            return Optional.of(Ops.of(OpKind.JOIN, Type.TEXT, asText(a), asText(b)));
        }
        if (a.type() == Type.POINT && b.type() == Type.POINT && (kind == OpKind.ADD || kind == OpKind.SUBTRACT)) {
            return Optional.of(apply(operator, eachCoordinate(kind, X2, Y2, Z2), List.of(a, b)));
        }
        if (a.type() == Type.POINT && b.type() == Type.NUMBER && (kind == OpKind.MULTIPLY || kind == OpKind.DIVIDE)) {
            Op by = parameter(3);
            return Optional.of(apply(operator, eachCoordinate(kind, by, by, by), List.of(a, b)));
        }
        boolean isFactorFirst = a.type() == Type.NUMBER && b.type() == Type.POINT && kind == OpKind.MULTIPLY;
        return isFactorFirst ? arithmetic(operator, b, a) : Optional.empty();
    }

    /** {@code name} is one of {@link #COORDINATES}. */
    public static Op coordinate(String name, Op point) {
        return apply(name, parameter(COORDINATES.indexOf(name)), List.of(point));
    }

    /** The first point that a body is passed, with an operator applied to each coordinate. */
    private static Op eachCoordinate(OpKind kind, Op x, Op y, Op z) {
        return point(
                Ops.of(kind, Type.NUMBER, X1, x), Ops.of(kind, Type.NUMBER, Y1, y), Ops.of(kind, Type.NUMBER, Z1, z));
    }

    private static boolean isText(Type type) {
        return type == Type.TEXT || type instanceof Type.Choice;
    }

    private static Op isSomewhere(Op x, Op y) {
        Op infinity = number(Double.POSITIVE_INFINITY);
        return and(less(abs(x), infinity), less(abs(y), infinity));
    }
}
