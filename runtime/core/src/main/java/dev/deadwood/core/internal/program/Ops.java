package dev.deadwood.core.internal.program;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import java.util.ArrayList;
import java.util.List;

/** Makes the ops that compute values. */
public final class Ops {
    public static final Op TRUE = constant(Type.BOOL, true);
    public static final Op FALSE = constant(Type.BOOL, false);
    public static final Op SELF = of(OpKind.SELF, Type.ENTITY);
    public static final Op NOW = of(OpKind.NOW, Type.NUMBER);
    public static final Op TICK_NUMBER = of(OpKind.TICK_NUMBER, Type.NUMBER);

    public static final Op DT = of(OpKind.DT, Type.NUMBER);

    private Ops() {}

    public static Op of(OpKind kind, Type type, Op... operands) {
        return new Op(kind, type, null, List.of(operands));
    }

    /** {@code value} is boxed as {@link Type} describes. */
    public static Op constant(Type type, Object value) {
        return new Op(OpKind.CONSTANT, type, value, List.of());
    }

    public static Op blank(Type type) {
        return constant(type, type.blank());
    }

    public static Op number(double value) {
        return constant(Type.NUMBER, value);
    }

    public static Op text(String value) {
        return constant(Type.TEXT, value);
    }

    public static Op read(Slot slot) {
        return new Op(OpKind.SLOT, slot.type(), slot, List.of());
    }

    public static Op flag(int index) {
        return new Op(OpKind.FLAG, Type.BOOL, index, List.of());
    }

    public static Op parameter(int index) {
        return new Op(OpKind.PARAMETER, Type.NUMBER, index, List.of());
    }

    public static Op roll(int randomId, Op draw) {
        return of(OpKind.ROLL, Type.NUMBER, number(randomId), draw);
    }

    public static Op asOf(Op tick, Op number) {
        return number.constant() != null ? number : of(OpKind.AS_OF, Type.NUMBER, tick, number);
    }

    public static Op not(Op condition) {
        return of(OpKind.NOT, Type.BOOL, condition);
    }

    public static Op and(Op a, Op b) {
        if (a == TRUE || b == TRUE) {
            return a == TRUE ? b : a;
        }
        return of(OpKind.AND, Type.BOOL, a, b);
    }

    public static Op or(Op a, Op b) {
        return of(OpKind.OR, Type.BOOL, a, b);
    }

    /** Split in halves, so that a long list does not nest deeply. */
    public static Op anyOf(List<Op> conditions) {
        if (conditions.size() < 2) {
            return conditions.isEmpty() ? FALSE : conditions.get(0);
        }
        int half = conditions.size() / 2;
        return or(anyOf(conditions.subList(0, half)), anyOf(conditions.subList(half, conditions.size())));
    }

    public static Op choose(Op condition, Op yes, Op no) {
        return yes == no ? yes : of(OpKind.CHOOSE, yes.type(), condition, yes, no);
    }

    public static Op equal(Op a, Op b) {
        return of(OpKind.EQUAL, Type.BOOL, a, b);
    }

    public static Op less(Op a, Op b) {
        return of(OpKind.LESS, Type.BOOL, a, b);
    }

    public static Op atMost(Op a, Op b) {
        return of(OpKind.AT_MOST, Type.BOOL, a, b);
    }

    public static Op more(Op a, Op b) {
        return of(OpKind.MORE, Type.BOOL, a, b);
    }

    public static Op atLeast(Op a, Op b) {
        return of(OpKind.AT_LEAST, Type.BOOL, a, b);
    }

    public static Op add(Op a, Op b) {
        return of(OpKind.ADD, Type.NUMBER, a, b);
    }

    public static Op subtract(Op a, Op b) {
        return of(OpKind.SUBTRACT, Type.NUMBER, a, b);
    }

    public static Op multiply(Op a, Op b) {
        return of(OpKind.MULTIPLY, Type.NUMBER, a, b);
    }

    public static Op divide(Op a, Op b) {
        return of(OpKind.DIVIDE, Type.NUMBER, a, b);
    }

    public static Op abs(Op a) {
        return of(OpKind.ABS, Type.NUMBER, a);
    }

    public static Op floor(Op a) {
        return of(OpKind.FLOOR, Type.NUMBER, a);
    }

    public static Op ceil(Op a) {
        return of(OpKind.CEIL, Type.NUMBER, a);
    }

    public static Op sqrt(Op a) {
        return of(OpKind.SQRT, Type.NUMBER, a);
    }

    public static Op min(Op a, Op b) {
        return of(OpKind.MIN, Type.NUMBER, a, b);
    }

    public static Op max(Op a, Op b) {
        return of(OpKind.MAX, Type.NUMBER, a, b);
    }

    public static Op length(Op x, Op y, Op z) {
        return of(OpKind.LENGTH, Type.NUMBER, x, y, z);
    }

    public static Op micros(Op seconds) {
        if (seconds.constant() instanceof Double fixed) {
            return number((double) Time.micros(fixed));
        }
        return of(OpKind.MICROS, Type.NUMBER, seconds);
    }

    public static Op point(Op x, Op y, Op z) {
        return of(OpKind.POINT, Type.POINT, x, y, z);
    }

    /** Computes each argument once, and then {@code body}, which reads them as {@link #parameter}s and applies nothing itself. */
    public static Op apply(String name, Op body, List<Op> arguments) {
        List<Op> operands = new ArrayList<>(arguments);
        operands.add(body);
        return new Op(OpKind.APPLY, body.type(), name, operands);
    }

    public static Op size(Op list) {
        return of(OpKind.SIZE, Type.NUMBER, list);
    }

    public static Op item(Op list, Op index) {
        return of(OpKind.ITEM, ((Type.ListOf) list.type()).item(), list, index);
    }

    public static Op asText(Op value) {
        if (value.type() == Type.TEXT) {
            return value;
        }
        return value.constant() != null ? text(Values.text(value.constant())) : of(OpKind.TEXT, Type.TEXT, value);
    }
}
