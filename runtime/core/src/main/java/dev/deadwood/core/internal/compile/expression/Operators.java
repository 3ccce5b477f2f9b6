package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.stream.IntStream;

/** The code of each operator. Operands have been type-checked. */
final class Operators {
    /** The longest text that joining may make; doubling a text in a loop would otherwise fill the memory. */
    static final int MAX_TEXT = 10_000;

    private Operators() {}

    static boolean isText(Type type) {
        return type == Type.TEXT || type instanceof Type.Choice;
    }

    static Evaluator.Bool logic(String operator, Evaluator.Bool a, Evaluator.Bool b) {
        return operator.equals("&&")
                ? frame -> a.test(frame) && b.test(frame)
                : frame -> a.test(frame) || b.test(frame);
    }

    static Evaluator.Bool not(Evaluator.Bool a) {
        return frame -> !a.test(frame);
    }

    static Evaluator.Num arithmetic(String operator, Evaluator.Num a, Evaluator.Num b) {
        return switch (operator) {
            case "+" -> frame -> a.number(frame) + b.number(frame);
            case "-" -> frame -> a.number(frame) - b.number(frame);
            case "*" -> frame -> a.number(frame) * b.number(frame);
            case "/" -> frame -> a.number(frame) / b.number(frame);
            default -> frame -> a.number(frame) % b.number(frame);
        };
    }

    static Evaluator.Bool compare(String operator, Expression left, Expression right) {
        Evaluator.Num a = left.number();
        if (right.constant() instanceof Double limit && Double.isFinite(limit)) {
            // Most guards compare with a fixed number, which is a test against an interval.
            double min;
            if (operator.startsWith("<")) {
                min = Double.NEGATIVE_INFINITY;
            } else if (operator.equals(">")) {
                min = Math.nextUp(limit);
            } else {
                min = limit;
            }
            double max;
            if (operator.startsWith(">")) {
                max = Double.POSITIVE_INFINITY;
            } else if (operator.equals("<")) {
                max = Math.nextDown(limit);
            } else {
                max = limit;
            }
            return a instanceof Slot.NumberAt key
                    ? frame -> isWithin(key.number(frame), min, max)
                    : frame -> isWithin(a.number(frame), min, max);
        }
        Evaluator.Num b = right.number();
        return switch (operator) {
            case "<" -> frame -> a.number(frame) < b.number(frame);
            case "<=" -> frame -> a.number(frame) <= b.number(frame);
            case ">" -> frame -> a.number(frame) > b.number(frame);
            default -> frame -> a.number(frame) >= b.number(frame);
        };
    }

    private static boolean isWithin(double value, double min, double max) {
        return value >= min && value <= max;
    }

    static Evaluator.Bool equal(Expression left, Expression right) {
        if (left.code() instanceof Evaluator.Bool a && right.code() instanceof Evaluator.Bool b) {
            return frame -> a.test(frame) == b.test(frame);
        }
        if (left.code() instanceof Evaluator.Num a && right.code() instanceof Evaluator.Num b) {
            return frame -> a.number(frame) == b.number(frame);
        }
        if (left.code() instanceof Evaluator.Pos a && right.code() instanceof Evaluator.Pos b) {
            return frame -> samePoint(a.x(frame), frame.y(), b.x(frame), frame.y());
        }
        return frame -> same(left.reference().get(frame), right.reference().get(frame));
    }

    /** What {@code ==} says of two boxed values of one type. Unlike {@code equals}, it takes -0 for 0. */
    static boolean same(Object left, Object right) {
        if (left instanceof Double a && right instanceof Double b) {
            return a.doubleValue() == b.doubleValue();
        }
        if (left instanceof Point a && right instanceof Point b) {
            return samePoint(a.x(), a.y(), b.x(), b.y());
        }
        if (left instanceof List<?> a && right instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
        }
        return left.equals(right);
    }

    private static boolean samePoint(double ax, double ay, double bx, double by) {
        return Point.isSomewhere(ax, ay) ? ax == bx && ay == by : !Point.isSomewhere(bx, by);
    }

    /** {@code a + sign * b}. */
    static Evaluator.Pos offset(Evaluator.Pos a, double sign, Evaluator.Pos b) {
        return frame -> {
            double x = a.x(frame);
            double y = frame.y();
            return frame.point(x + sign * b.x(frame), y + sign * frame.y());
        };
    }

    static Evaluator.Pos scale(String operator, Evaluator.Pos point, Evaluator.Num number) {
        boolean divide = operator.equals("/");
        return frame -> {
            double by = number.number(frame);
            double x = point.x(frame);
            return divide ? frame.point(x / by, frame.y() / by) : frame.point(x * by, frame.y() * by);
        };
    }

    static Evaluator.Ref join(Expression a, Expression b) {
        return frame -> {
            String joined = Values.text(a.evaluate(frame)) + Values.text(b.evaluate(frame));
            if (joined.length() > MAX_TEXT) {
                throw new EvaluationException("joining text with + gave more than " + MAX_TEXT + " characters");
            }
            return joined;
        };
    }

    /** An item of a list; past either end, the blank of its type. */
    static Evaluator item(Type type, Evaluator.Ref list, Evaluator.Num index) {
        Object blank = type.blank();
        return Evaluator.unboxing(type, frame -> {
            List<?> items = (List<?>) list.get(frame);
            double at = index.number(frame);
            return at >= 0 && at < items.size() ? items.get((int) at) : blank;
        });
    }
}
