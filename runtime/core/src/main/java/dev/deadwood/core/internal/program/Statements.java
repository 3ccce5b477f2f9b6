package dev.deadwood.core.internal.program;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.text;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the ops that nodes are made of. A status that stands as a statement ends the node's tick, with that result. */
public final class Statements {
    public static final Op SUCCESS = status(Status.SUCCESS);
    public static final Op FAILURE = status(Status.FAILURE);
    public static final Op RUNNING = status(Status.RUNNING);
    public static final Op NOTHING = step(OpKind.BLOCK);
    public static final Op THIS = step(OpKind.THIS);

    /** True on the first tick of each run of the node, until {@link #markRunning}. */
    public static final Op ENTERING = not(isRunning(THIS));

    public static final Op RUNNING_CHILD = Ops.of(OpKind.RUNNING_CHILD, Type.NUMBER);
    public static final Op HALT_PREEMPTED = step(OpKind.HALT_PREEMPTED);
    public static final Op CODE_TICK = step(OpKind.CODE_TICK);
    public static final Op CODE_HALT = step(OpKind.CODE_HALT);
    public static final Op WATCHED = Ops.of(OpKind.WATCHED, Type.BOOL);

    /** The tick of a task whose code is the game's or the engine's. */
    public static final Op CODE_TASK = block(
            ifThen(
                    ENTERING,
                    ifThen(not(Ops.of(OpKind.CODE_CAN_START, Type.BOOL)), FAILURE),
                    startTask(step(OpKind.CODE_START))),
            CODE_TICK);

    /** As {@link #CODE_TASK}, but it leaves an outranked branch to be halted by its parent. */
    public static final Op OFTEN_INSTANT_CODE_TASK = block(
            ifThen(
                    ENTERING,
                    ifThen(not(Ops.of(OpKind.CODE_CAN_START, Type.BOOL)), FAILURE),
                    step(OpKind.CODE_START),
                    markRunning(THIS)),
            CODE_TICK);

    private static final Op NOTING = Ops.of(OpKind.NOTING, Type.BOOL);

    private Statements() {}

    public static Op status(Status status) {
        return new Op(OpKind.STATUS, Type.ANY, status, List.of());
    }

    /** Succeeds if the condition holds, and else fails. */
    public static Op statusOf(Op condition) {
        return ifElse(condition, SUCCESS, FAILURE);
    }

    public static Op block(Op... statements) {
        return block(List.of(statements));
    }

    public static Op block(List<Op> statements) {
        List<Op> flat = new ArrayList<>();
        for (Op statement : statements) {
            flat.addAll(statement.kind() == OpKind.BLOCK ? statement.operands() : List.of(statement));
        }
        return flat.size() == 1 ? flat.get(0) : new Op(OpKind.BLOCK, Type.ANY, null, flat);
    }

    /** A statement for each item. */
    public static <T> Op each(List<T> items, Function<T, Op> statement) {
        return block(items.stream().map(statement).collect(toList()));
    }

    public static Op ifThen(Op condition, Op... statements) {
        return ifElse(condition, block(statements), NOTHING);
    }

    public static Op ifElse(Op condition, Op yes, Op no) {
        if (condition.constant() instanceof Boolean holds) {
            return holds ? yes : no;
        }
        if (condition.kind() == OpKind.IS_RUNNING && isNothing(yes) && isNothing(no)) {
            return NOTHING;
        }
        return isNothing(no) ? step(OpKind.IF, condition, yes) : step(OpKind.IF, condition, yes, no);
    }

    public static Op whileLoop(Op condition, Op... statements) {
        return step(OpKind.WHILE, condition, block(statements));
    }

    /** Runs the statement for the item at {@code index}. */
    public static <T> Op switchOn(Op index, List<T> items, Function<T, Op> statement) {
        List<Op> cases = items.stream().map(statement).collect(toList());
        return cases.stream().allMatch(Statements::isNothing) ? NOTHING : step(OpKind.SWITCH, index, cases);
    }

    public static Op set(Op target, Op value) {
        return step(OpKind.SET, target, value);
    }

    public static Op increase(Op target, Op amount) {
        return set(target, add(target, amount));
    }

    public static Op child(int index) {
        return child(THIS, index);
    }

    public static Op child(Op index) {
        return step(OpKind.CHILD, THIS, index);
    }

    public static Op child(Op node, int index) {
        return step(OpKind.CHILD, node, number(index));
    }

    public static Op isRunning(Op node) {
        return Ops.of(OpKind.IS_RUNNING, Type.BOOL, node);
    }

    /** The first of these indexes whose child is running, or -1. */
    public static Op firstRunning(List<Op> indexes) {
        return indexes.isEmpty() ? number(-1) : new Op(OpKind.RUNNING_CHILD, Type.NUMBER, null, indexes);
    }

    public static Op tick(Op node) {
        return step(OpKind.TICK, node);
    }

    public static Op tickInstant(Op node) {
        return step(OpKind.TICK_INSTANT, node);
    }

    public static Op tickRound(Op node, Op index) {
        return step(OpKind.TICK_ROUND, node, index);
    }

    public static Op tickLastingRound(Op node, Op index) {
        return step(OpKind.TICK_LASTING_ROUND, node, index);
    }

    public static Op tickInTurn(Op whileStatus, boolean fromFirst) {
        return step(OpKind.TICK_IN_TURN, whileStatus, fromFirst ? TRUE : FALSE);
    }

    public static Op preempting(Op status, List<Op> indexes) {
        return indexes.isEmpty() ? status : step(OpKind.PREEMPTING, status, indexes);
    }

    public static Op halt(Op node) {
        return step(OpKind.HALT, node);
    }

    public static Op markRunning(Op node) {
        return step(OpKind.MARK_RUNNING, node);
    }

    /** The old stops before the new starts. Once started, a task either finishes or is halted exactly once. */
    public static Op startTask(Op start) {
        return block(HALT_PREEMPTED, start, markRunning(THIS));
    }

    /** Runs only for a watcher that reads notes. It must change nothing but locals. */
    public static Op ifNoting(Op... statements) {
        return ifThen(NOTING, statements);
    }

    /** Tells a debugger why a node does what it does. It must stand inside {@link #ifNoting}. */
    public static Op note(Op node, Message why) {
        return note(node, message(why));
    }

    public static Op note(Op node, Op message) {
        return step(OpKind.NOTE, node, message);
    }

    /** A note about this node, which is made only if it would be read. */
    public static Op explain(Message why) {
        return ifNoting(note(THIS, why));
    }

    /** A message whose values may be ops, other such messages, texts and numbers. */
    public static Op message(Message message) {
        List<Op> values = new ArrayList<>();
        for (Object value : message.values()) {
            if (value instanceof Op op) {
                values.add(op);
            } else if (value instanceof Message inner) {
                values.add(message(inner));
            } else {
                values.add(value instanceof Number given ? number(given.doubleValue()) : text(value.toString()));
            }
        }
        return new Op(OpKind.MESSAGE, Type.ANY, message.template(), values);
    }

    public static Op shown(Op value) {
        return step(OpKind.SHOWN, value);
    }

    public static Op whyNot(Op node, String field, Op otherwise) {
        return new Op(OpKind.WHY_NOT, Type.ANY, field, List.of(node, otherwise));
    }

    /** An op that has no type. */
    public static Op step(OpKind kind, Op... operands) {
        return Ops.of(kind, Type.ANY, operands);
    }

    public static boolean isNothing(Op statement) {
        return statement.kind() == OpKind.BLOCK && statement.operands().isEmpty();
    }

    private static Op step(OpKind kind, Op first, List<Op> rest) {
        return new Op(
                kind,
                Type.ANY,
                null,
                Stream.concat(Stream.of(first), rest.stream()).collect(toList()));
    }
}
