package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.program.Ops.abs;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.apply;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.length;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.min;
import static dev.deadwood.core.internal.program.Ops.more;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.parameter;
import static dev.deadwood.core.internal.program.Ops.point;
import static dev.deadwood.core.internal.program.Ops.sqrt;
import static dev.deadwood.core.internal.program.Ops.subtract;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Sines and angles, in degrees, made of arithmetic and square roots. The libraries of the three languages differ in the last bit, and
 * these do not. Each step is applied to the result of the last, so that nothing is computed twice.
 */
final class Trigonometry {
    private static final Op X = parameter(0);
    private static final double RADIANS_A_DEGREE = Math.PI / 180;

    /** An angle is rounded to ten decimals, so that a right angle is exactly 90. */
    private static final Op ROUNDING = number(1e10);

    private Trigonometry() {}

    static Op sin(Op degrees) {
        Op turn = step(
                "within half a turn",
                wrapped(X, 180, subtract(X, number(360)), add(X, number(360))),
                remainder(degrees));
        Op quarter = step(
                "within a quarter turn", wrapped(X, 90, subtract(number(180), X), subtract(number(-180), X)), turn);
        // The series are best near 0, and the cosine's is exactly 1 there.
        Op rest = multiply(subtract(number(90), abs(X)), number(RADIANS_A_DEGREE));
        Op near = multiply(X, number(RADIANS_A_DEGREE));
        Op cosine = series(rest, 9, n -> sign(n) / factorial(2 * n));
        Op sine = multiply(near, series(near, 9, n -> sign(n) / factorial(2 * n + 1)));
        return step("sin", choose(more(abs(X), number(45)), multiply(divide(X, abs(X)), cosine), sine), quarter);
    }

    static Op cos(Op degrees) {
        return sin(subtract(number(90), abs(remainder(degrees))));
    }

    /** Between two directions, from 0 to 180. It is 0 if either has no length. */
    static Op angle(Op a, Op b) {
        Op apart = length(
                subtract(Operators.X1, Operators.X2),
                subtract(Operators.Y1, Operators.Y2),
                subtract(Operators.Z1, Operators.Z2));
        Op together = length(
                add(Operators.X1, Operators.X2), add(Operators.Y1, Operators.Y2), add(Operators.Z1, Operators.Z2));
        Op shorter =
                min(length(Operators.X1, Operators.Y1, Operators.Z1), length(Operators.X2, Operators.Y2, Operators.Z2));
        // For two unit vectors this is the tangent of a quarter of their angle, which is precise at every angle.
        Op tangent = apply(
                "tangent of a quarter",
                choose(equal(shorter, number(0)), number(0), divide(apart, add(number(2), together))),
                List.of(unit(a), unit(b)));
        Op halve = divide(X, add(number(1), sqrt(add(number(1), multiply(X, X)))));
        Op sixteenth = step("tangent of half", halve, step("tangent of half", halve, tangent));
        Op radians = multiply(X, series(X, 11, n -> sign(n) / (2 * n + 1)));
        Op degrees = multiply(radians, number(16 / RADIANS_A_DEGREE));
        return step("angle", divide(floor(add(multiply(degrees, ROUNDING), number(0.5))), ROUNDING), sixteenth);
    }

    /** About the vertical, from x towards y. */
    static Op rotate(Op offset, Op degrees) {
        Op cos = parameter(3);
        Op sin = parameter(4);
        Op x = subtract(multiply(Operators.X1, cos), multiply(Operators.Y1, sin));
        Op y = add(multiply(Operators.X1, sin), multiply(Operators.Y1, cos));
        return apply("rotate", point(x, y, Operators.Z1), List.of(offset, cos(degrees), sin(degrees)));
    }

    /** The sum of so many terms, the n-th of which is its coefficient times x to the power 2n. */
    static Op series(Op x, int terms, IntToDoubleFunction coefficient) {
        Op sum = number(coefficient.applyAsDouble(terms - 1));
        for (int n = terms - 2; n >= 0; n--) {
            sum = add(number(coefficient.applyAsDouble(n)), multiply(multiply(x, x), sum));
        }
        return sum;
    }

    /** Applies a body of one number. Generated code has one function for each name. */
    static Op step(String name, Op body, Op argument) {
        return apply(name, body, List.of(argument));
    }

    static double factorial(int n) {
        return n <= 1 ? 1 : n * factorial(n - 1);
    }

    private static Op unit(Op vector) {
        Op length = length(Operators.X1, Operators.Y1, Operators.Z1);
        Op scaled = point(divide(Operators.X1, length), divide(Operators.Y1, length), divide(Operators.Z1, length));
        return apply(
                "unit",
                choose(equal(length, number(0)), point(number(0), number(0), number(0)), scaled),
                List.of(vector));
    }

    private static Op remainder(Op degrees) {
        return Ops.of(OpKind.REMAINDER, Type.NUMBER, degrees, number(360));
    }

    private static Op wrapped(Op x, double limit, Op ifAbove, Op ifBelow) {
        return choose(more(x, number(limit)), ifAbove, choose(less(x, number(-limit)), ifBelow, x));
    }

    private static double sign(int n) {
        return n % 2 == 0 ? 1 : -1;
    }
}
