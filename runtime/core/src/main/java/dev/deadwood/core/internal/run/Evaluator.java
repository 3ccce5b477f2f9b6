package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import org.jspecify.annotations.Nullable;

/** An op that is ready to run, in one of the forms in which values travel unboxed. */
public interface Evaluator {
    /** Yields a bool. */
    @FunctionalInterface
    interface Bool extends Evaluator {
        boolean test(RunState run);
    }

    /** Yields a number, or an entity as {@link EntityIds} holds it. */
    @FunctionalInterface
    interface Num extends Evaluator {
        double number(RunState run);

        default long id(RunState run) {
            return EntityIds.fromWord(number(run));
        }
    }

    /** Yields a point: returns its x and leaves the rest in {@link RunState#y} and {@link RunState#z}. */
    @FunctionalInterface
    interface Pos extends Evaluator {
        double x(RunState run);

        default Point point(RunState run) {
            return new Point(x(run), run.y(), run.z());
        }
    }

    /** Yields text, an enum's value, a list or a message. */
    @FunctionalInterface
    interface Ref extends Evaluator {
        Object get(RunState run);
    }

    /** Runs a statement. It yields the node's result if it ends the node's tick, and else null. */
    @FunctionalInterface
    interface Step extends Evaluator {
        @Nullable
        Status run(RunState run);
    }

    /** Unboxes the values of a type that {@code boxed} yields. */
    static Evaluator unboxing(Type type, Ref boxed) {
        if (type == Type.BOOL) {
            return (Bool) run -> (Boolean) boxed.get(run);
        }
        if (type == Type.NUMBER) {
            return (Num) run -> (Double) boxed.get(run);
        }
        if (type == Type.ENTITY) {
            return (Num) run -> EntityIds.toWord(((Entity) boxed.get(run)).id());
        }
        if (type == Type.POINT) {
            return (Pos) run -> run.point((Point) boxed.get(run));
        }
        return boxed;
    }

    static Evaluator constant(Type type, Object value) {
        if (value instanceof Double boxed) {
            double number = boxed;
            return (Num) run -> number;
        }
        return unboxing(type, run -> value);
    }
}
