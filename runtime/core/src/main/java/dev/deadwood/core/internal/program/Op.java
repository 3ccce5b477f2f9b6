package dev.deadwood.core.internal.program;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One operation with its operands: an expression, or a step of a node. Immutable, and often shared. {@link Ops} makes them. */
public final class Op {
    private final OpKind kind;
    private final Type type;
    private final @Nullable Object value;
    private final List<Op> operands;
    private final int cost;
    private final boolean usesLocals;
    private final boolean usesNode;

    /** The type of anything but a value is {@link Type#ANY}. */
    public Op(OpKind kind, Type type, @Nullable Object value, List<Op> operands) {
        this.kind = kind;
        this.type = type;
        this.value = value;
        this.operands = List.copyOf(operands);
        long total = 1;
        boolean locals = kind == OpKind.LOCAL || kind == OpKind.STATUS_LOCAL || kind == OpKind.PARAMETER;
        boolean node =
                kind.role() != OpKind.Role.VALUE || kind == OpKind.RUNNING_CHILD || kind == OpKind.CODE_CAN_START;
        for (Op operand : arguments()) {
            total += operand.cost;
            locals |= operand.usesLocals;
            node |= operand.usesNode;
        }
        cost = (int) Math.min(total, Integer.MAX_VALUE);
        usesLocals = locals;
        usesNode = node;
    }

    public OpKind kind() {
        return kind;
    }

    public Type type() {
        return type;
    }

    /** What its kind needs beside operands, such as a constant, a slot or a name. */
    public @Nullable Object value() {
        return value;
    }

    public List<Op> operands() {
        return operands;
    }

    public Op operand(int index) {
        return operands.get(index);
    }

    /** The operands, without the body of a function or the random id of a call. */
    public List<Op> arguments() {
        boolean isCall = kind == OpKind.APPLY || kind == OpKind.FUNCTION;
        return isCall ? operands.subList(0, operands.size() - 1) : operands;
    }

    /** Its value if it is a constant; else null. */
    public @Nullable Object constant() {
        return kind == OpKind.CONSTANT ? value : null;
    }

    /** Whether it is the constant true. */
    public boolean isTrue() {
        return Objects.equals(constant(), true);
    }

    /** The index of a flag, a local or a parameter. */
    public int index() {
        return (Integer) requireNonNull(value);
    }

    public Slot slot() {
        return (Slot) requireNonNull(value);
    }

    public Callee callee() {
        return (Callee) requireNonNull(value);
    }

    /** The name, template or event that is its value. */
    public String text() {
        return (String) requireNonNull(value);
    }

    /** The name of the built-in function or property that it uses; empty for any other op. */
    public String builtInName() {
        if (value instanceof Callee callee) {
            return callee.isGames() ? "" : callee.name();
        }
        return kind == OpKind.APPLY ? text() : "";
    }

    /** How many ops it is made of, counting each use of a shared one. */
    public int cost() {
        return cost;
    }

    /** Whether it reads or writes a local or a parameter that is outside it. */
    public boolean usesLocals() {
        return usesLocals;
    }

    /** Whether it means the same in every node of a program. */
    public boolean isExpression() {
        return !usesLocals && !usesNode;
    }

    /** Whether it, or any op within it, is of this kind. */
    public boolean contains(OpKind wanted) {
        if (kind == wanted) {
            return true;
        }
        for (Op operand : operands) {
            if (operand.contains(wanted)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a value that does not fit can make it throw. */
    public boolean canThrow() {
        return contains(OpKind.CHECKED) || contains(OpKind.JOIN) || contains(OpKind.APPEND);
    }

    /** The expression inside any checks and conversions, for tools that look at what the designer wrote. */
    public Op written() {
        boolean isAdded = kind == OpKind.CHECKED || kind == OpKind.OR_ELSE || kind == OpKind.TEXT;
        return isAdded ? operand(0).written() : this;
    }

    @Override
    public String toString() {
        return kind + (value == null ? "" : " " + value) + (operands.isEmpty() ? "" : operands.toString());
    }
}
