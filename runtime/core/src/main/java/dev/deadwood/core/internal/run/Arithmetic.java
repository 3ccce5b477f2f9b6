package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.value.Point;

/** The code of the ops on numbers. All of them give the same bits in every language. */
public final class Arithmetic {
    private Arithmetic() {}

    /** For generated code: gives a number or, if it is NaN, has the op that checks it throw. */
    public static double checked(double number, Evaluator.Num check, RunState run) {
        return Double.isNaN(number) ? check.number(run) : number;
    }

    static double checked(double number, String message) {
        if (Double.isNaN(number)) {
            throw new EvaluationException(message);
        }
        return number;
    }

    static Evaluator.Num unary(OpKind kind, Evaluator.Num a) {
        return switch (kind) {
            case NEGATE -> run -> -a.number(run);
            case ABS -> run -> Math.abs(a.number(run));
            case FLOOR -> run -> Math.floor(a.number(run));
            case CEIL -> run -> Math.ceil(a.number(run));
            case SQRT -> run -> Math.sqrt(a.number(run));
            default -> run -> (double) Time.micros(a.number(run));
        };
    }

    static Evaluator.Num binary(OpKind kind, Expression left, Expression right) {
        // Every timer adds a fixed length to a word, and many arguments scale a key.
        if (left.op().kind() == OpKind.SLOT
                && right.constant() instanceof Double fixed
                && (kind == OpKind.ADD || kind == OpKind.MULTIPLY)) {
            int index = left.op().slot().index();
            double number = fixed;
            return kind == OpKind.ADD ? run -> run.agent.words[index] + number : run -> run.agent.words[index] * number;
        }
        Evaluator.Num a = left.number();
        if (right.constant() instanceof Double fixed) {
            return withFixed(kind, a, fixed);
        }
        Evaluator.Num b = right.number();
        return switch (kind) {
            case ADD -> run -> a.number(run) + b.number(run);
            case SUBTRACT -> run -> a.number(run) - b.number(run);
            case MULTIPLY -> run -> a.number(run) * b.number(run);
            case DIVIDE -> run -> a.number(run) / b.number(run);
            case REMAINDER -> run -> a.number(run) % b.number(run);
            case MIN -> run -> Math.min(a.number(run), b.number(run));
            default -> run -> Math.max(a.number(run), b.number(run));
        };
    }

    /** A fixed right side, as most have, saves a call. */
    private static Evaluator.Num withFixed(OpKind kind, Evaluator.Num a, double b) {
        return switch (kind) {
            case ADD -> run -> a.number(run) + b;
            case SUBTRACT -> run -> a.number(run) - b;
            case MULTIPLY -> run -> a.number(run) * b;
            case DIVIDE -> run -> a.number(run) / b;
            case REMAINDER -> run -> a.number(run) % b;
            case MIN -> run -> Math.min(a.number(run), b);
            default -> run -> Math.max(a.number(run), b);
        };
    }

    static Evaluator.Num length(Evaluator.Num x, Evaluator.Num y, Evaluator.Num z) {
        return run -> Point.length(x.number(run), y.number(run), z.number(run));
    }

    /** It treats the height as a {@link Point} does. */
    static Evaluator.Pos point(Evaluator.Num first, Evaluator.Num second, Evaluator.Num third) {
        return run -> {
            double x = first.number(run);
            double y = second.number(run);
            double z = third.number(run);
            if (!Point.isSomewhere(x, y)) {
                return run.point(x, y, 0);
            }
            return Double.isFinite(z) ? run.point(x, y, z + 0.0) : run.point(Point.NOWHERE);
        };
    }

    static Evaluator.Bool compare(OpKind kind, Expression left, Expression right) {
        Evaluator.Num a = left.number();
        // Most guards compare with a fixed number, which saves a call.
        if (right.constant() instanceof Double fixed) {
            double limit = fixed;
            return switch (kind) {
                case LESS -> run -> a.number(run) < limit;
                case AT_MOST -> run -> a.number(run) <= limit;
                case MORE -> run -> a.number(run) > limit;
                default -> run -> a.number(run) >= limit;
            };
        }
        Evaluator.Num b = right.number();
        if (left.op().kind() == OpKind.NOW && kind == OpKind.AT_LEAST) {
            return run -> run.now >= b.number(run);
        }
        return switch (kind) {
            case LESS -> run -> a.number(run) < b.number(run);
            case AT_MOST -> run -> a.number(run) <= b.number(run);
            case MORE -> run -> a.number(run) > b.number(run);
            default -> run -> a.number(run) >= b.number(run);
        };
    }
}
