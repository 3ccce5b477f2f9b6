package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A typed, compiled expression.
 *
 * @param constant its value, if that is known on load
 * @param cost how many operations it may take, which is what bounds a tick
 */
public record Expression(
        Type type, Evaluator code, @Nullable Object constant, int cost, Term term) {
    private static final Term CONSTANT = new Term.Operation("constant", List.of());

    /** The agent that is running. */
    public static final Expression SELF =
            new Expression(Type.ENTITY, (Evaluator.Num) Frame::self, null, 1, new Term.Operation("self", List.of()));

    public static Expression constant(Type type, Object value) {
        if (value instanceof Double boxed) {
            double number = boxed;
            return new Expression(type, (Evaluator.Num) frame -> number, value, 1, CONSTANT);
        }
        return new Expression(type, Evaluator.unboxing(type, frame -> value), value, 1, CONSTANT);
    }

    public Evaluator.Bool bool() {
        return (Evaluator.Bool) code;
    }

    /** The code of a number, or of an entity as its id. */
    public Evaluator.Num number() {
        return (Evaluator.Num) code;
    }

    public Evaluator.Pos point() {
        return (Evaluator.Pos) code;
    }

    public Evaluator.Ref reference() {
        return (Evaluator.Ref) code;
    }

    /** The value, boxed as {@link Type} describes. */
    public Object evaluate(Frame frame) {
        if (constant != null) {
            return constant;
        }
        if (code instanceof Evaluator.Bool bool) {
            return bool.test(frame);
        }
        if (code instanceof Evaluator.Num number) {
            double value = number.number(frame);
            return type == Type.ENTITY ? new Entity((int) value) : (Object) value;
        }
        if (code instanceof Evaluator.Pos point) {
            return new Point(point.x(frame), frame.y());
        }
        return reference().get(frame);
    }

    /** Whether this and {@code other} have equal values, or nothing if their types cannot be compared. */
    public Optional<Evaluator.Bool> equalTo(Expression other) {
        boolean texts = Operators.isText(type) && Operators.isText(other.type);
        return texts || type.equals(other.type) ? Optional.of(Operators.equal(this, other)) : Optional.empty();
    }

    /** Its value, for a debugger. A node may never have read it, so one that cannot be computed is "?" and not a fault. */
    public ShownValue shown(Frame frame) {
        try {
            return new ShownValue(evaluate(frame));
        } catch (RuntimeException unusable) {
            return new ShownValue("?");
        }
    }
}
