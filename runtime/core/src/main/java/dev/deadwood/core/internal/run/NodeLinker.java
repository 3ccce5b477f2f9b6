package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Slot;
import java.util.List;
import java.util.function.Consumer;

/** Makes the code of one node's ops. */
class NodeLinker extends ExpressionLinker {
    private static final Status[] STATUSES = Status.values();

    private final CompiledNode node;
    private final int firstLocal;
    private int localsEnd;

    /** Finds the node that an op names. */
    @FunctionalInterface
    interface Target {
        CompiledNode in(RunState run);
    }

    NodeLinker(ExpressionLinker program, CompiledNode node, int firstLocal) {
        super(program);
        this.node = node;
        this.firstLocal = firstLocal;
        localsEnd = firstLocal;
    }

    /** One past the last of the run's locals that the ops so far use. */
    int localsEnd() {
        return localsEnd;
    }

    Evaluator.Step step(Op op) {
        return (Evaluator.Step) link(op);
    }

    Target target(Op op) {
        if (isFixed(op)) {
            CompiledNode fixed = fixed(op);
            return run -> fixed;
        }
        Evaluator.Num index = number(op.operand(1));
        CompiledNode[] below = node.below;
        return run -> below[(int) index.number(run)];
    }

    @Override
    Evaluator.Ref part(Op op) {
        return op.kind().role() == OpKind.Role.NODE ? target(op)::in : super.part(op);
    }

    @Override
    Evaluator make(Op op) {

        return switch (op.kind()) {
            case LOCAL -> local(op.type(), localIndex(op));
            case STATUS_LOCAL -> statusLocal(localIndex(op));
            case STATUS -> status((Status) requireNonNull(op.value()));
            case IS_RUNNING -> flag(fixed(op.operand(0)).flag);
            case RUNNING_CHILD -> runningChild(op.operands());
            case TICK -> tick(op.operand(0));
            case TICK_INSTANT -> (Evaluator.Step) fixed(op.operand(0))::tickInstant;
            case TICK_ROUND -> tickRound(fixed(op.operand(0)), number(op.operand(1)));
            case TICK_LASTING_ROUND -> tickLastingRound(fixed(op.operand(0)), number(op.operand(1)));
            case TICK_IN_TURN ->
                tickInTurn((Status) requireNonNull(op.operand(0).value()), op.operand(1));
            case PREEMPTING ->
                preempting(
                        step(op.operand(0)),
                        numbers(op.operands().subList(1, op.operands().size())));
            case CODE_CAN_START -> (Evaluator.Bool) node.code::canStart;
            case CODE_START -> action(node.code::start);
            case CODE_TICK -> (Evaluator.Step) node.code::tick;
            case CODE_HALT -> action(node.code::halt);
            case BLOCK -> block(op.operands());
            case IF -> branch(op);
            case WHILE -> loop(bool(op.operand(0)), step(op.operand(1)));
            case SWITCH ->
                switchOn(
                        number(op.operand(0)),
                        steps(op.operands().subList(1, op.operands().size())));
            case SET -> action(assignment(op.operand(0), link(op.operand(1))));
            case HALT -> halt(target(op.operand(0)));
            case HALT_PREEMPTED -> action(RunState::haltPreempted);
            case MARK_RUNNING -> markRunning(fixed(op.operand(0)).flag);
            case SEND, LOG, STATE_ENTERED, WATCHED, NOTING, VISITING, GUARDED, RETURNED, NOTE, WHY_NOT ->
                Reports.of(op, node, this);
            default -> super.make(op);
        };
    }

    static Evaluator.Step action(Consumer<RunState> work) {
        return run -> {
            work.accept(run);
            return null;
        };
    }

    private static boolean isFixed(Op target) {
        return target.kind() == OpKind.THIS || target.operand(1).constant() != null;
    }

    private CompiledNode fixed(Op target) {
        return target.kind() == OpKind.THIS ? node : fixed(target.operand(0)).below[whole(target.operand(1))];
    }

    private int localIndex(Op local) {
        localsEnd = Math.max(localsEnd, firstLocal + local.index() + 1);
        return firstLocal + local.index();
    }

    private Evaluator.Step[] steps(List<Op> ops) {
        return ops.stream().map(this::step).toArray(Evaluator.Step[]::new);
    }

    private Evaluator.Num[] numbers(List<Op> ops) {
        return ops.stream().map(this::number).toArray(Evaluator.Num[]::new);
    }

    private static Evaluator local(Type type, int index) {
        if (type == Type.BOOL) {
            return (Evaluator.Bool) run -> run.locals[index] != 0;
        }
        if (type == Type.NUMBER) {
            return (Evaluator.Num) run -> run.locals[index];
        }
        return (Evaluator.Ref) run -> run.referenceLocals[index];
    }

    private static Evaluator.Step statusLocal(int index) {
        return run -> STATUSES[(int) run.locals[index]];
    }

    private static Evaluator.Step status(Status status) {
        return run -> status;
    }

    private Evaluator.Num runningChild(List<Op> among) {
        if (among.isEmpty()) {
            return node::runningChild;
        }
        int[] indexes = among.stream().mapToInt(ExpressionLinker::whole).toArray();
        CompiledNode[] below = node.below;
        return run -> {
            for (int index : indexes) {
                if (below[index].isRunning(run)) {
                    return index;
                }
            }
            return -1;
        };
    }

    private Evaluator.Step tick(Op target) {
        if (isFixed(target)) {
            return fixed(target)::tick;
        }
        Target child = target(target);
        return run -> child.in(run).tick(run);
    }

    private static Evaluator.Step tickRound(CompiledNode body, Evaluator.Num index) {
        return run -> body.tickRound(run, (int) index.number(run));
    }

    private static Evaluator.Step tickLastingRound(CompiledNode body, Evaluator.Num index) {
        return run -> body.tickLastingRound(run, (int) index.number(run));
    }

    private Evaluator.Step tickInTurn(Status whileStatus, Op fromFirst) {
        CompiledNode parent = node;
        if (fromFirst.isTrue()) {
            return run -> parent.tickInTurn(run, 0, whileStatus);
        }
        return run -> parent.tickRange(run, Math.max(0, parent.runningChild(run)), parent.childCount, whileStatus);
    }

    private Evaluator.Step preempting(Evaluator.Step attempt, Evaluator.Num[] rivals) {
        CompiledNode[] below = node.below;
        return run -> {
            int mark = run.preemptibleMark();
            for (Evaluator.Num rival : rivals) {
                int index = (int) rival.number(run);
                if (index >= 0 && below[index].isRunning(run)) {
                    run.markPreemptible(below[index].flag);
                }
            }
            Status status = attempt.run(run);
            run.forgetPreemptible(mark);
            return status;
        };
    }

    private Evaluator.Step block(List<Op> statements) {
        // A task skips its start in most ticks, and is worth two calls less.
        if (statements.size() == 2
                && isOnEntering(statements.get(0))
                && statements.get(1).kind() == OpKind.CODE_TICK) {
            int flag = node.flag;
            Evaluator.Step start = step(statements.get(0).operand(1));
            NodeCode task = node.code;
            return run -> {
                Status early = run.agent.isOn(flag) ? null : start.run(run);
                return early != null ? early : task.tick(run);
            };
        }
        Evaluator.Step[] steps = steps(statements);
        return run -> {
            for (Evaluator.Step step : steps) {
                Status result = step.run(run);
                if (result != null) {
                    return result;
                }
            }
            return null;
        };
    }

    private Evaluator.Step branch(Op op) {
        Op test = op.operand(0);
        Evaluator.Step yes = step(op.operand(1));
        if (op.operands().size() == 3) {
            Evaluator.Bool condition = bool(test);
            Evaluator.Step no = step(op.operand(2));
            return run -> condition.test(run) ? yes.run(run) : no.run(run);
        }
        // Most nodes have these two tests, which are worth a call less.
        if (test.kind() == OpKind.NOTING) {
            return run -> run.isWatched() ? yes.run(run) : null;
        }
        if (isOnEntering(op)) {
            int flag = node.flag;
            return run -> run.agent.isOn(flag) ? null : yes.run(run);
        }
        Evaluator.Bool condition = bool(test);
        return run -> condition.test(run) ? yes.run(run) : null;
    }

    private static boolean isOnEntering(Op statement) {
        if (statement.kind() != OpKind.IF
                || statement.operands().size() != 2
                || statement.operand(0).kind() != OpKind.NOT) {
            return false;
        }
        Op negated = statement.operand(0).operand(0);
        return negated.kind() == OpKind.IS_RUNNING && negated.operand(0).kind() == OpKind.THIS;
    }

    private static Evaluator.Step loop(Evaluator.Bool condition, Evaluator.Step body) {
        return run -> {
            Status result = null;
            while (result == null && condition.test(run)) {
                result = body.run(run);
            }
            return result;
        };
    }

    private static Evaluator.Step switchOn(Evaluator.Num index, Evaluator.Step[] cases) {
        return run -> cases[(int) index.number(run)].run(run);
    }

    private static Evaluator.Step halt(Target target) {
        return action(run -> target.in(run).halt(run));
    }

    private static Evaluator.Step markRunning(int flag) {
        return action(run -> run.agent.turn(flag, true));
    }

    /** Each computes the value before it reaches for the array, which ticking a child can replace. */
    @SuppressWarnings("EnumOrdinal")
    private Consumer<RunState> assignment(Op target, Evaluator value) {
        if (target.kind() == OpKind.FLAG) {
            int flag = target.index();
            Evaluator.Bool on = (Evaluator.Bool) value;
            return run -> run.agent.turn(flag, on.test(run));
        }
        if (target.kind() == OpKind.SLOT) {
            return assignment(target.slot(), value);
        }
        int index = localIndex(target);
        if (value instanceof Evaluator.Step step) {
            return run -> {
                int status = requireNonNull(step.run(run)).ordinal();
                run.locals[index] = status;
            };
        }
        if (value instanceof Evaluator.Ref reference) {
            return run -> run.referenceLocals[index] = reference.get(run);
        }
        Evaluator.Num number = asNumber(value);
        return run -> run.locals[index] = number.number(run);
    }

    private static Consumer<RunState> assignment(Slot slot, Evaluator value) {
        int index = slot.index();
        if (value instanceof Evaluator.Pos point) {
            return run -> run.agent.setPoint(slot, point.x(run), run.y(), run.z());
        }
        if (value instanceof Evaluator.Ref reference) {
            return run -> run.agent.references[index] = reference.get(run);
        }
        Evaluator.Num number = asNumber(value);
        return run -> run.agent.words[index] = number.number(run);
    }

    private static Evaluator.Num asNumber(Evaluator value) {
        if (value instanceof Evaluator.Bool flag) {
            return run -> flag.test(run) ? 1 : 0;
        }
        return (Evaluator.Num) value;
    }
}
