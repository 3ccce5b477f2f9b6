package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.compile.expression.FunctionType.changing;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.pure;
import static dev.deadwood.core.internal.program.Ops.NOW;
import static dev.deadwood.core.internal.program.Ops.abs;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.ceil;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.item;
import static dev.deadwood.core.internal.program.Ops.length;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.max;
import static dev.deadwood.core.internal.program.Ops.min;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.point;
import static dev.deadwood.core.internal.program.Ops.size;
import static dev.deadwood.core.internal.program.Ops.sqrt;
import static dev.deadwood.core.internal.program.Ops.subtract;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Time;
import java.util.List;

/** The built-in functions that need no world. Each is made of ops, so no engine has code for it. */
public final class Functions {
    private static final FunctionType.Parameter A = parameter("a", Type.NUMBER);
    private static final FunctionType.Parameter B = parameter("b", Type.NUMBER);
    private static final FunctionType.Parameter MIN = parameter("min", Type.NUMBER);
    private static final FunctionType.Parameter MAX = parameter("max", Type.NUMBER);
    private static final FunctionType.Parameter DEGREES = parameter("degrees", Type.NUMBER);
    private static final FunctionType.Parameter LIST = parameter("list", new Type.ListOf(Type.ANY));

    /* The numbers that a body is passed. */
    private static final Op FIRST = Ops.parameter(0);
    private static final Op SECOND = Ops.parameter(1);
    private static final Op THIRD = Ops.parameter(2);

    /* From the first point that a body is passed to the second. */
    private static final Op ACROSS = subtract(Operators.X2, Operators.X1);
    private static final Op DOWN = subtract(Operators.Y2, Operators.Y1);

    private static final Op UP = subtract(Operators.Z2, Operators.Z1);

    private static final Op DT_SECONDS = divide(Ops.DT, number(Time.MICROS_A_SECOND));

    static final FunctionType POINT = pure(
            "point",
            Type.POINT,
            "The point with these coordinates. A third number is its height, which is 0 if left out.",
            use -> point(use.argument(0), use.argument(1), number(0)),
            parameter("x", Type.NUMBER),
            parameter("y", Type.NUMBER));

    /** {@link #POINT} when it is given three numbers. */
    static final FunctionType POINT_WITH_HEIGHT = pure(
            POINT.name(),
            Type.POINT,
            POINT.help(),
            use -> point(use.argument(0), use.argument(1), use.argument(2)),
            parameter("x", Type.NUMBER),
            parameter("y", Type.NUMBER),
            parameter("z", Type.NUMBER));

    public static final List<FunctionType> ALL = List.of(
            pure("abs", Type.NUMBER, "The number without its sign.", use -> abs(use.argument(0)), A),
            pure("floor", Type.NUMBER, "Rounded down.", use -> floor(use.argument(0)), A),
            pure("ceil", Type.NUMBER, "Rounded up.", use -> ceil(use.argument(0)), A),
            pure(
                    "round",
                    Type.NUMBER,
                    "The nearest whole number; a half rounds up.",
                    use -> floor(add(use.argument(0), number(0.5))),
                    A),
            pure("sqrt", Type.NUMBER, "The square root.", use -> sqrt(use.argument(0)), A),
            pure("min", Type.NUMBER, "The smaller of two numbers.", use -> min(use.argument(0), use.argument(1)), A, B),
            pure("max", Type.NUMBER, "The larger of two numbers.", use -> max(use.argument(0), use.argument(1)), A, B),
            pure(
                    "clamp",
                    Type.NUMBER,
                    "The number, held between two limits.",
                    use -> max(use.argument(1), min(use.argument(2), use.argument(0))),
                    A,
                    MIN,
                    MAX),
            pure(
                    "lerp",
                    Type.NUMBER,
                    "From a, when t is 0, to b, when t is 1. Other values of t go on along the same line.",
                    use -> use.apply(choose(
                            equal(THIRD, number(1)), SECOND, add(FIRST, multiply(subtract(SECOND, FIRST), THIRD)))),
                    A,
                    B,
                    parameter("t", Type.NUMBER)),
            pure(
                    "remap",
                    Type.NUMBER,
                    "The number, moved from one range to another and held within that. The second range may run downwards.",
                    Functions::remap,
                    A,
                    parameter("fromLow", Type.NUMBER),
                    parameter("fromHigh", Type.NUMBER),
                    parameter("toLow", Type.NUMBER),
                    parameter("toHigh", Type.NUMBER)),
            pure(
                    "curve",
                    Type.NUMBER,
                    "A score from 0, when the value is at its worst, to 1 at its best. The shape is 'linear', 'slowStart', 'fastStart', 'smooth', 'step' or 'peak'.",
                    use -> Curves.score(use.argument(0), use.argument(1), use.argument(2), use.argument(3)),
                    parameter("value", Type.NUMBER),
                    parameter("worst", Type.NUMBER),
                    parameter("best", Type.NUMBER),
                    parameter("shape", Curves.SHAPE)),
            pure("pow", Type.NUMBER, "a to the power b.", use -> Power.of(use.argument(0), use.argument(1)), A, B),
            pure(
                    "sin",
                    Type.NUMBER,
                    "The sine of an angle in degrees.",
                    use -> Trigonometry.sin(use.argument(0)),
                    DEGREES),
            pure(
                    "cos",
                    Type.NUMBER,
                    "The cosine of an angle in degrees.",
                    use -> Trigonometry.cos(use.argument(0)),
                    DEGREES),
            POINT,
            pure(
                    "dot",
                    Type.NUMBER,
                    "The dot product of two directions. For steps of one metre it is 1 if they point the same way, and -1 if opposite ways.",
                    use -> use.apply(add(
                            add(multiply(Operators.X1, Operators.X2), multiply(Operators.Y1, Operators.Y2)),
                            multiply(Operators.Z1, Operators.Z2))),
                    parameter("a", Type.POINT),
                    parameter("b", Type.POINT)),
            pure(
                    "angle",
                    Type.NUMBER,
                    "The degrees between two directions, from 0 to 180, as in angle(self.facing, direction(self, target)).",
                    use -> Trigonometry.angle(use.argument(0), use.argument(1)),
                    parameter("a", Type.POINT),
                    parameter("b", Type.POINT)),
            pure(
                    "rotate",
                    Type.POINT,
                    "A direction or an offset, turned by so many degrees: clockwise, as the preview shows it.",
                    use -> Trigonometry.rotate(use.argument(0), use.argument(1)),
                    parameter("offset", Type.POINT),
                    DEGREES),
            pure(
                    "distance",
                    Type.NUMBER,
                    "Metres between two points or entities; infinite if one is none or nowhere.",
                    use -> use.apply(length(ACROSS, DOWN, UP)),
                    parameter("a", Type.POINT),
                    parameter("b", Type.POINT)),
            pure(
                    "direction",
                    Type.POINT,
                    "A step of one metre from one point or entity towards another.",
                    Functions::direction,
                    parameter("from", Type.POINT),
                    parameter("to", Type.POINT)),
            pure("size", Type.NUMBER, "How many items a list has.", use -> size(use.argument(0)), LIST),
            pure(
                    "contains",
                    Type.BOOL,
                    "Whether a list has this item.",
                    use -> new Op(OpKind.CONTAINS, Type.BOOL, null, use.arguments()),
                    LIST,
                    parameter("item", Type.ANY)),
            pure(
                    "append",
                    new Type.ListOf(Type.ANY),
                    "The list with an item added at its end, cut to its last `keep` items. More than 1000 is a fault.",
                    use -> new Op(OpKind.APPEND, use.argument(0).type(), null, use.arguments()),
                    LIST,
                    parameter("item", Type.ANY),
                    parameter("keep", Type.NUMBER)),
            changing(
                    "time",
                    Type.NUMBER,
                    "The game's time in seconds.",
                    use -> divide(NOW, number(Time.MICROS_A_SECOND))),
            changing(
                    "dt",
                    Type.NUMBER,
                    "The seconds since this tree last ticked. Add it up to measure time at any tick rate.",
                    use -> DT_SECONDS),
            changing(
                    "chancePerSecond",
                    Type.BOOL,
                    "Tested in every tick, it is true this many times a second on average, at any tick rate.",
                    use -> Ops.apply(
                            use.name(),
                            less(SECOND, FIRST),
                            List.of(multiply(use.argument(0), DT_SECONDS), use.roll())),
                    parameter("rate", Type.NUMBER)),
            changing(
                    "chance",
                    Type.BOOL,
                    "True with this probability, from 0 to 1.",
                    use -> use.applyWithRoll(less(SECOND, FIRST)),
                    parameter("probability", Type.NUMBER)),
            changing(
                    "uniform",
                    Type.NUMBER,
                    "A random number from min up to max.",
                    use -> use.applyWithRoll(add(FIRST, multiply(THIRD, subtract(SECOND, FIRST)))),
                    MIN,
                    MAX),
            changing(
                    "randomInt",
                    Type.NUMBER,
                    "A random whole number from min to max, both included.",
                    Functions::randomInt,
                    MIN,
                    MAX),
            changing(
                    "pick",
                    Type.ANY,
                    "A random item of a list.",
                    use -> item(use.argument(0), multiply(use.roll(), size(use.argument(0)))),
                    LIST),
            changing(
                    "received",
                    Type.BOOL,
                    "Whether this event arrived for this tick.",
                    use -> use.received().apply(use.argument(0)),
                    parameter("event", Type.TEXT)));

    private Functions() {}

    /** A use of the function of this name. */
    public static Op call(String name, Op... arguments) {
        return ALL.stream()
                .filter(function -> function.name().equals(name))
                .findFirst()
                .orElseThrow()
                .call(arguments);
    }

    private static Op direction(FunctionType.Use use) {
        Op length = length(ACROSS, DOWN, UP);
        return use.apply(choose(
                equal(length, number(0)),
                point(number(0), number(0), number(0)),
                point(divide(ACROSS, length), divide(DOWN, length), divide(UP, length))));
    }

    private static Op remap(FunctionType.Use use) {
        Op low = Ops.parameter(3);
        Op high = Ops.parameter(4);
        Op share = divide(subtract(FIRST, SECOND), subtract(THIRD, SECOND));
        Op between = choose(less(share, number(0)), low, add(low, multiply(subtract(high, low), share)));
        Op isPast = choose(equal(SECOND, THIRD), Ops.atLeast(FIRST, SECOND), Ops.atLeast(share, number(1)));
        return use.apply(choose(isPast, high, between));
    }

    private static Op randomInt(FunctionType.Use use) {
        Op low = ceil(FIRST);
        Op count = max(number(1), add(subtract(floor(SECOND), low), number(1)));
        return use.applyWithRoll(add(low, floor(multiply(THIRD, count))));
    }
}
