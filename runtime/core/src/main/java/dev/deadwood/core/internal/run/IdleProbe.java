package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import java.util.Set;

/**
 * Finds until when an agent's ticks would change nothing. It runs the next tick's ops, linked so that they give up at whatever would write,
 * or reads anything but the agent's memory and its timers.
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
        // It calls no code, and so needs none.
        super(new ExpressionLinker(new CodeLookup(Linker.NONE, Linker.NONE)), node, node.firstLocal);
        this.node = node;
    }

    /** The time before which the run's agent has nothing to do. It is no later than now if its next tick may do something. */
    static double idleUntil(RunState run) {
        run.firstTimer = Double.POSITIVE_INFINITY;
        try {
            tick(run.agent.program().root(), run);
            return run.firstTimer;
        } catch (Busy | EvaluationException busy) {
            return run.now;
        }
    }

    @Override
    Evaluator make(Op op) {
        OpKind kind = op.kind();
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
                run.firstTimer = Math.min(run.firstTimer, time);
            }
            return run.now >= time;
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
        // What a node's own code reads and writes is unknown.
        requireThat(node.data().signature().origin() == NodeData.Origin.PROGRAM);
        Code code = node.probe;
        if (code == null) {
            IdleProbe linker = new IdleProbe(node);
            code = new Code(
                    linker.bool(node.data().entryGuard()),
                    linker.bool(node.data().whileGuard()),
                    linker.step(node.data().tick()));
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
