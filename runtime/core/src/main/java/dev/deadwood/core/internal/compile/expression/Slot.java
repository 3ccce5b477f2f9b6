package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.function.Consumer;

/** Where a blackboard key lives in an agent's memory. */
public record Slot(String name, Type type, int index) {
    /** How many words a value of the type takes. None means that it is held by reference. */
    public static int words(Type type) {
        if (type == Type.POINT) {
            return 2;
        }
        return type == Type.BOOL || type == Type.NUMBER || type == Type.ENTITY ? 1 : 0;
    }

    /** Reads a number straight from its word. Operators recognise it, and save a call. */
    record NumberAt(int index) implements Evaluator.Num {
        @Override
        public double number(Frame frame) {
            return Double.longBitsToDouble(frame.words[index]);
        }
    }

    /** An expression that reads the key. */
    public Expression reader() {
        return new Expression(type, readingCode(index), null, 1, new Term.Key(this));
    }

    private Evaluator readingCode(int at) {
        if (type == Type.BOOL) {
            return (Evaluator.Bool) frame -> frame.words[at] != 0;
        }
        if (type == Type.POINT) {
            return (Evaluator.Pos) frame ->
                    frame.point(Double.longBitsToDouble(frame.words[at]), Double.longBitsToDouble(frame.words[at + 1]));
        }
        return words(type) == 1 ? new NumberAt(at) : (Evaluator.Ref) frame -> frame.references[at];
    }

    /** Reads a bool key. */
    public boolean isOn(Frame frame) {
        return frame.words[index] != 0;
    }

    /** Reads a number key, or an entity key as its id. */
    public double number(Frame frame) {
        return Double.longBitsToDouble(frame.words[index]);
    }

    /** Writes a number key, or an entity key by its id. */
    public void setNumber(Frame frame, double value) {
        frame.words[index] = Double.doubleToRawLongBits(value);
    }

    public void setPoint(Frame frame, double x, double y) {
        frame.words[index] = Double.doubleToRawLongBits(x);
        frame.words[index + 1] = Double.doubleToRawLongBits(y);
    }

    /** The code that writes what {@code value} yields, with no boxing. */
    public Consumer<Frame> assignment(Evaluator value) {
        if (value instanceof Evaluator.Bool flag) {
            return frame -> frame.words[index] = flag.test(frame) ? 1 : 0;
        }
        if (value instanceof Evaluator.Pos point) {
            return frame -> setPoint(frame, point.x(frame), frame.y());
        }
        if (value instanceof Evaluator.Num number) {
            return frame -> setNumber(frame, number.number(frame));
        }
        Evaluator.Ref reference = (Evaluator.Ref) value;
        return frame -> frame.references[index] = reference.get(frame);
    }

    /** Writes the value of another slot of the same type. */
    public void copy(Frame frame, Slot from) {
        if (words(type) == 0) {
            frame.references[index] = frame.references[from.index];
        } else {
            System.arraycopy(frame.words, from.index, frame.words, index, words(type));
        }
    }

    /** Writes a boxed value of the key's type. */
    public void set(Frame frame, Object value) {
        set(frame.words, frame.references, value);
    }

    /** Writes a boxed value of the key's type into an agent's memory. */
    public void set(long[] words, Object[] references, Object value) {
        if (value instanceof Boolean flag) {
            words[index] = flag ? 1 : 0;
        } else if (value instanceof Double number) {
            words[index] = Double.doubleToRawLongBits(number);
        } else if (value instanceof Entity entity) {
            words[index] = Double.doubleToRawLongBits(entity.id());
        } else if (value instanceof Point point) {
            words[index] = Double.doubleToRawLongBits(point.x());
            words[index + 1] = Double.doubleToRawLongBits(point.y());
        } else {
            references[index] = value;
        }
    }

    /** Reads the boxed value. */
    public Object get(Frame frame) {
        return get(frame.words, frame.references);
    }

    /** Reads the boxed value from an agent's memory. */
    public Object get(long[] words, Object[] references) {
        if (words(type) == 0) {
            return references[index];
        }
        if (type == Type.BOOL) {
            return words[index] != 0;
        }
        double first = Double.longBitsToDouble(words[index]);
        if (type == Type.POINT) {
            return new Point(first, Double.longBitsToDouble(words[index + 1]));
        }
        return type == Type.ENTITY ? new Entity((int) first) : (Object) first;
    }
}
