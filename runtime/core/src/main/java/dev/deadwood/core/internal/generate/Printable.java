package dev.deadwood.core.internal.generate;

import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Slot;
import java.util.List;

/** Decides which ops are spelled out, and how much code that makes. */
final class Printable {
    /** About how many ops fit in one method. HotSpot compiles none of more than 8,000 bytes. */
    static final int METHOD_SIZE = 1100;

    /** A branch is printed within its parent's method up to this size. A JIT compiler then has room left to inline the game's code. */
    static final int INLINE_SIZE = 400;

    /** The most children that a node ticks in turn with a line for each. Their flags fit in a small int. */
    static final int NEAR_CHILDREN = 16;

    /** The cost of a node's life cycle, and of its parent's call, in ops. */
    private static final int OVERHEAD = 12;

    private Printable() {}

    static boolean isPrintable(NodeData node) {
        return canPrint(node.tick()) && lifeCycleSize(node) + bodySize(node) <= METHOD_SIZE;
    }

    static int lifeCycleSize(NodeData node) {
        return OVERHEAD
                + size(node.entryGuard())
                + (node.whileGuard() == node.entryGuard() ? 0 : size(node.whileGuard()));
    }

    /** The size of its own statements, if its children have methods of their own. */
    static int bodySize(NodeData node) {
        boolean isInTurn = node.tick().kind() == OpKind.TICK_IN_TURN;
        return size(node.tick())
                + 3
                        * (isInTurn
                                ? Math.min(node.children().size(), NEAR_CHILDREN)
                                : node.children().size());
    }

    /** Whether a condition is false for every agent with no watcher. */
    static boolean needsWatcher(Op condition) {
        return condition.kind() == OpKind.WATCHED
                || condition.kind() == OpKind.NOTING
                || (condition.kind() == OpKind.AND && needsWatcher(condition.operand(0)));
    }

    /** Whether the op itself is spelled out. If not, the interpreter runs it whole. */
    static boolean isSpelledOut(Op op) {
        return switch (op.kind()) {
            case AS_OF,
                    OR_ELSE,
                    POINT,
                    LIST,
                    ITEM,
                    SIZE,
                    CONTAINS,
                    APPEND,
                    TEXT,
                    JOIN,
                    FUNCTION,
                    PROPERTY,
                    SEND,
                    LOG,
                    STATE_ENTERED -> false;
            case EQUAL, APPLY, CHOOSE, SET -> op.operands().stream().allMatch(Printable::isSimple) && !isLong(op);
            // For its message, the check computes a NaN again, and a function must not be called twice.
            case CHECKED -> !op.contains(OpKind.FUNCTION) && !isLong(op);
            case CONSTANT, SLOT, LOCAL -> isSimple(op);
            default -> !isLong(op);
        };
    }

    /** A designer's long expression is not worth its place in a method. */
    private static boolean isLong(Op op) {
        return op.isExpression() && op.cost() > INLINE_SIZE / 4;
    }

    private static boolean isSimple(Op op) {
        return Slot.words(op.type()) == 1 || op.kind().role() == OpKind.Role.STATUS;
    }

    /** The interpreter cannot see generated code's locals, so an op that uses one must be spelled out. */
    private static boolean canPrint(Op op) {
        if (!isSpelledOut(op)) {
            return !op.usesLocals();
        }
        return reachable(op).stream().allMatch(Printable::canPrint);
    }

    private static int size(Op op) {
        if (!isSpelledOut(op)) {
            return 2;
        }
        int total = ownSize(op);
        for (Op operand : reachable(op)) {
            total += size(operand);
            if (total > METHOD_SIZE) {
                break;
            }
        }
        return total;
    }

    private static int ownSize(Op op) {
        return switch (op.kind()) {
            case BLOCK, THIS, CHILD -> 0;
            case HALT -> 3;
            case PREEMPTING -> 3 * op.operands().size();
            default -> 1;
        };
    }

    private static List<Op> reachable(Op op) {
        if (op.kind() == OpKind.IF && needsWatcher(op.operand(0))) {
            return op.operands().subList(2, op.operands().size());
        }
        return op.kind() == OpKind.CHECKED ? op.operands().subList(0, 1) : op.arguments();
    }
}
