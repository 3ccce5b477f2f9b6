package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/** A compiled expression, in one of the four forms in which values travel unboxed. */
public interface Evaluator {
    /** Yields a bool. */
    @FunctionalInterface
    interface Bool extends Evaluator {
        boolean test(Frame frame);
    }

    /** Yields a number, or an entity as its id. */
    @FunctionalInterface
    interface Num extends Evaluator {
        double number(Frame frame);
    }

    /** Yields a point: returns its x and leaves its y in {@link Frame#y}. */
    @FunctionalInterface
    interface Pos extends Evaluator {
        double x(Frame frame);
    }

    /** Yields text, an enum's value or a list. */
    @FunctionalInterface
    interface Ref extends Evaluator {
        Object get(Frame frame);
    }

    /** Unboxes the values of a type that {@code boxed} yields. */
    static Evaluator unboxing(Type type, Ref boxed) {
        if (type == Type.BOOL) {
            return (Bool) frame -> (Boolean) boxed.get(frame);
        }
        if (type == Type.NUMBER) {
            return (Num) frame -> (Double) boxed.get(frame);
        }
        if (type == Type.ENTITY) {
            return (Num) frame -> ((Entity) boxed.get(frame)).id();
        }
        if (type == Type.POINT) {
            return (Pos) frame -> {
                Point point = (Point) boxed.get(frame);
                return frame.point(point.x(), point.y());
            };
        }
        return boxed;
    }

    /** Runs {@code yes} or {@code no}, which have the same form. */
    static Evaluator either(Bool condition, Evaluator yes, Evaluator no) {
        if (yes instanceof Bool a && no instanceof Bool b) {
            return (Bool) frame -> condition.test(frame) ? a.test(frame) : b.test(frame);
        }
        if (yes instanceof Num a && no instanceof Num b) {
            return (Num) frame -> condition.test(frame) ? a.number(frame) : b.number(frame);
        }
        if (yes instanceof Pos a && no instanceof Pos b) {
            return (Pos) frame -> condition.test(frame) ? a.x(frame) : b.x(frame);
        }
        return (Ref) frame -> ((Ref) (condition.test(frame) ? yes : no)).get(frame);
    }
}
