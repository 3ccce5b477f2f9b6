package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.program.Ops.abs;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.apply;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.min;
import static dev.deadwood.core.internal.program.Ops.more;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Ops.parameter;
import static dev.deadwood.core.internal.program.Ops.sqrt;
import static dev.deadwood.core.internal.program.Ops.subtract;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import java.util.List;

/** {@code pow}, made of arithmetic and square roots as {@link Trigonometry} is. */
final class Power {
    private static final Op X = parameter(0);
    private static final Op ONE = number(1);
    private static final Op INFINITY = number(Double.POSITIVE_INFINITY);

    /** Enough to bring the logarithm of any double below 0.2. */
    private static final int HALVINGS = 12;

    /** Its exponential overflows. */
    private static final double GREATEST_EXPONENT = 800;

    /** A whole exponent of up to so many bits is multiplied out, which is exact where the result is a small whole number. */
    private static final int WHOLE_BITS = 5;

    private Power() {}

    static Op of(Op base, Op exponent) {
        Op a = parameter(0);
        Op b = parameter(1);
        // The base, or its inverse, to the power of the exponent without its sign. It is 1 or more.
        Op grown = choose(or(equal(a, number(0)), equal(abs(a), INFINITY)), INFINITY, parameter(2));
        Op size = choose(equal(more(abs(a), ONE), more(b, number(0))), grown, divide(ONE, grown));
        Op isWhole = equal(b, floor(b));
        Op ofNegative = choose(isWhole, choose(isOdd(b), subtract(number(0), size), size), number(Double.NaN));
        Op general = choose(equal(b, number(0.5)), sqrt(a), choose(less(a, number(0)), ofNegative, size));
        Op product = multipliedOut(a, abs(b));
        Op body = choose(
                and(isWhole, less(abs(b), number(1 << WHOLE_BITS))),
                choose(less(b, number(0)), divide(ONE, product), product),
                general);
        return apply("pow", body, List.of(base, exponent, exp(multiply(abs(exponent), distanceFromOne(base)))));
    }

    /** The logarithm of a number, without the sign of either. Each step works on how much it exceeds 1, which loses no digits. */
    private static Op distanceFromOne(Op base) {
        Op excess = choose(less(X, ONE), divide(subtract(ONE, X), X), subtract(X, ONE));
        Op value = Trigonometry.step("excess over 1", min(excess, number(Double.MAX_VALUE)), abs(base));
        for (int i = 0; i < HALVINGS; i++) {
            value = Trigonometry.step("excess of the root", divide(X, add(ONE, sqrt(add(ONE, X)))), value);
        }
        Op ratio = Trigonometry.step("ratio for the logarithm", divide(X, add(number(2), X)), value);
        Op half = multiply(X, Trigonometry.series(X, 8, n -> 1.0 / (2 * n + 1)));
        return Trigonometry.step("logarithm", multiply(half, number(2 << HALVINGS)), ratio);
    }

    /** Of a number that is 0 or more. */
    private static Op exp(Op power) {
        Op sum = number(1 / Trigonometry.factorial(12));
        for (int n = 11; n >= 1; n--) {
            sum = add(number(1 / Trigonometry.factorial(n)), multiply(X, sum));
        }
        Op small = divide(min(power, number(GREATEST_EXPONENT)), number(1 << HALVINGS));
        Op excess = Trigonometry.step("excess of the exponential", multiply(X, sum), small);
        for (int i = 0; i < HALVINGS; i++) {
            excess = Trigonometry.step("excess of the square", multiply(X, add(X, number(2))), excess);
        }
        return add(excess, ONE);
    }

    private static Op multipliedOut(Op base, Op exponent) {
        Op product = ONE;
        Op square = base;
        for (int bit = 0; bit < WHOLE_BITS; bit++) {
            product = multiply(product, choose(isOdd(floor(divide(exponent, number(1 << bit)))), square, ONE));
            square = multiply(square, square);
        }
        return product;
    }

    private static Op isOdd(Op whole) {
        return equal(abs(Ops.of(OpKind.REMAINDER, Type.NUMBER, whole, number(2))), ONE);
    }
}
