package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.value.Entity;
import java.util.Set;

/**
 * Finds until when an agent's ticks would change nothing. It runs the next tick's ops, linked so that they give up at whatever would write,
 * or reads anything but the agent's memory, its timers and steady properties.
 */
final class IdleProbe extends NodeLinker {
    private static final Set<OpKind> BUSY_VALUES = Set.of(
            OpKind.NOW,
            OpKind.TICK_NUMBER,
            OpKind.DT,
            OpKind.ROLL,
            OpKind.FUNCTION,
            OpKind.PROPERTY,
            OpKind.CODE_CAN_START);
    private static final Set<OpKind> BUSY_STEPS = Set.of(
            OpKind.CODE_START,
            OpKind.CODE_TICK,
            OpKind.CODE_HALT,
            OpKind.TICK_INSTANT,
            OpKind.TICK_ROUND,
            OpKind.TICK_LASTING_ROUND,
            OpKind.HALT,
            OpKind.HALT_PREEMPTED,
            OpKind.MARK_RUNNING,
            OpKind.SEND,
            OpKind.LOG,
            OpKind.STATE_ENTERED);

    private final CompiledNode node;

    /** A node's guards and tick, as the probe runs them. */
    record Code(Evaluator.Bool entryGuard, Evaluator.Bool whileGuard, Evaluator.Step tick) {}

    /** Ends a probe. It has no stack trace, so one serves all. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final class Busy extends RuntimeException {
        private static final long serialVersionUID = 1;
        static final Busy INSTANCE = new Busy();

        private Busy() {
            super(null, null, false, false);
        }
    }

    private IdleProbe(CompiledNode node) {
        super(new ExpressionLinker(node.lookup.afresh()), node, node.firstLocal);
        this.node = node;
    }

    /** If so, {@link RunState#idleness} says for how long. */
    static boolean isIdle(RunState run) {
        run.idleness.clear();
        try {
            tick(run.agent.program().root(), run);
            return run.idleness.task == null || run.idleness.task.handOver(run);
        } catch (Busy | EvaluationException busy) {
            return false;
        }
    }

    @Override
    Evaluator make(Op op) {
        OpKind kind = op.kind();
        if (kind == OpKind.PROPERTY && code.isSteady(op.callee())) {
            return op.operand(0).kind() == OpKind.SELF
                    ? super.make(op)
                    : watching(number(op.operand(0)), super.make(op));
        }
        if (BUSY_VALUES.contains(kind) || readsGameValue(op)) {
            return Evaluator.unboxing(op.type(), run -> {
                throw Busy.INSTANCE;
            });
        }
        if (BUSY_STEPS.contains(kind) || (kind == OpKind.SET && !op.operand(0).usesLocals())) {
            return (Evaluator.Step) run -> {
                throw Busy.INSTANCE;
            };
        }
        if (kind == OpKind.AT_LEAST && op.operand(0).kind() == OpKind.NOW) {
            return timer(number(op.operand(1)));
        }
        if (kind == OpKind.TICK) {
            Target child = target(op.operand(0));
            return (Evaluator.Step) run -> tick(child.in(run), run);
        }
        if (kind == OpKind.TICK_IN_TURN) {
            return inTurn(
                    (Status) requireNonNull(op.operand(0).value()),
                    op.operand(1).isTrue());
        }
        return super.make(op);
    }

    /** The game may change such a value at any time. */
    private static boolean readsGameValue(Op op) {
        return op.kind() == OpKind.SLOT && Type.itemOf(op.type()) instanceof Type.Declared;
    }

    private static Evaluator.Bool timer(Evaluator.Num end) {
        return run -> {
            double time = end.number(run);
            if (run.now < time) {
                run.idleness.until = Math.min(run.idleness.until, time);
            }
            return run.now >= time;
        };
    }

    private static Evaluator watching(Evaluator.Num entity, Evaluator property) {
        if (property instanceof Evaluator.Bool flag) {
            return (Evaluator.Bool) run -> {
                watch(entity.id(run), run);
                return flag.test(run);
            };
        }
        Evaluator.Num number = (Evaluator.Num) property;
        return (Evaluator.Num) run -> {
            watch(entity.id(run), run);
            return number.number(run);
        };
    }

    private static void watch(long id, RunState run) {
        if (id != Entity.NONE_ID && id != run.self()) {
            requireThat(run.idleness.watched == id || run.idleness.watched == Entity.NONE_ID);
            run.idleness.watched = id;
        }
    }

    private Code link() {
        NodeData data = node.data();
        boolean isMadeOfOps = data.signature().origin() == NodeData.Origin.PROGRAM;
        return new Code(bool(data.entryGuard()), bool(data.whileGuard()), isMadeOfOps ? step(data.tick()) : ownCode());
    }

    /** What a node's own code reads and writes is unknown, unless it says. */
    private Evaluator.Step ownCode() {
        if (!(node.code instanceof NodeCode.Repeating task)) {
            return run -> {
                throw Busy.INSTANCE;
            };
        }
        Expression[] inputs = task.inputs().stream()
                .filter(input -> input.constant() == null)
                .map(this::expression)
                .toArray(Expression[]::new);
        return run -> {
            requireThat(node.isRunning(run) && run.idleness.task == null);
            for (Expression input : inputs) {
                if (input.code() instanceof Evaluator.Num number) {
                    number.number(run);
                } else {
                    input.evaluate(run);
                }
            }
            run.idleness.task = task;
            return Status.RUNNING;
        };
    }

    private Evaluator.Step inTurn(Status whileStatus, boolean fromFirst) {
        return run -> {
            int running = node.runningChild(run);
            for (int i = fromFirst ? 0 : Math.max(0, running); i < node.childCount; i++) {
                Status status = tick(node.below[i], run);
                if (status != whileStatus) {
                    requireThat(i >= running);
                    return status;
                }
            }
            return whileStatus;
        };
    }

    /** A node that starts or ends changes the agent, unless it does both and writes nothing. */
    private static Status tick(CompiledNode node, RunState run) {
        Code code = node.probe;
        if (code == null) {
            code = new IdleProbe(node).link();
            node.probe = code;
        }
        boolean wasRunning = node.isRunning(run);
        run.reserveLocals(node.localsEnd);
        Status status = (wasRunning ? code.whileGuard() : code.entryGuard()).test(run)
                ? requireNonNull(code.tick().run(run))
                : Status.FAILURE;
        requireThat(wasRunning == (status == Status.RUNNING));
        return status;
    }

    private static void requireThat(boolean isIdle) {
        if (!isIdle) {
            throw Busy.INSTANCE;
        }
    }
}
