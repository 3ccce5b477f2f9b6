package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.program.Ops.abs;
import static dev.deadwood.core.internal.program.Ops.apply;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.constant;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.max;
import static dev.deadwood.core.internal.program.Ops.min;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.parameter;
import static dev.deadwood.core.internal.program.Ops.subtract;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import java.util.List;

/** The curves that turn a value into a score from 0 to 1. */
public final class Curves {
    public static final Type.Choice SHAPE =
            new Type.Choice("curve", List.of("linear", "slowStart", "fastStart", "smooth", "step", "peak"));

    private static final Op X = parameter(0);
    private static final Op ONE = number(1);

    private Curves() {}

    /** The score of a value. {@code best} may be less than {@code worst}. */
    public static Op score(Op value, Op worst, Op best, Op shape) {
        Op low = parameter(1);
        Op high = parameter(2);
        Op share = apply(
                "share of the way",
                choose(
                        equal(low, high),
                        choose(atLeast(X, high), ONE, number(0)),
                        divide(subtract(X, low), subtract(high, low))),
                List.of(value, worst, best));
        if (shape.constant() instanceof String known) {
            return shaped(known, share);
        }
        Op score = shaped(SHAPE.values().get(0), share);
        for (String name : SHAPE.values().subList(1, SHAPE.values().size())) {
            score = choose(equal(shape, constant(SHAPE, name)), shaped(name, share), score);
        }
        return score;
    }

    private static Op shaped(String shape, Op share) {
        Op held = max(number(0), min(ONE, X));
        Op rest = subtract(ONE, held);
        Op body = switch (shape) {
            case "slowStart" -> multiply(held, held);
            case "fastStart" -> subtract(ONE, multiply(rest, rest));
            case "smooth" -> multiply(multiply(held, held), subtract(number(3), multiply(number(2), held)));
            case "step" -> choose(atLeast(X, ONE), ONE, number(0));
            case "peak" -> max(number(0), subtract(ONE, abs(subtract(X, ONE))));
            default -> held;
        };
        return apply(shape + " curve", body, List.of(share));
    }
}
