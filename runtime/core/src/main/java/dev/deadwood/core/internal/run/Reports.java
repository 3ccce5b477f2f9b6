package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.problem.Message;

/** The code of the ops that tell something to another agent, the game or a watcher. */
final class Reports {
    private Reports() {}

    static Evaluator of(Op op, CompiledNode node, NodeLinker linker) {
        return switch (op.kind()) {
            case SEND -> send(op, node, linker);
            case LOG -> log(node, linker.reference(op.operand(0)));
            case STATE_ENTERED ->
                stateEntered(linker.target(op.operand(0)), op.operand(1).text());
            case WATCHED -> (Evaluator.Bool) run -> run.watcher != null;
            case NOTING -> (Evaluator.Bool) RunState::isWatched;
            case VISITING -> visiting(linker.target(op.operand(0)));
            case GUARDED ->
                guarded(linker.target(op.operand(0)), linker.bool(op.operand(1)), linker.bool(op.operand(2)));
            case RETURNED ->
                returned(linker.target(op.operand(0)), linker.bool(op.operand(1)), linker.step(op.operand(2)));
            case NOTE -> note(linker.target(op.operand(0)), linker.reference(op.operand(1)));
            default -> whyNot(linker.target(op.operand(0)), op.text(), linker.reference(op.operand(1)));
        };
    }

    private static Evaluator.Step send(Op op, CompiledNode node, NodeLinker linker) {
        String event = op.text();
        Evaluator.Num to = linker.number(op.operand(0));
        Expression value = op.operands().size() > 1 ? linker.expression(op.operand(1)) : null;
        return NodeLinker.action(run -> {
            long receiver = to.id(run);
            Object carried = value == null ? null : value.evaluate(run);
            run.send(node, receiver, event, carried);
        });
    }

    private static Evaluator.Step log(CompiledNode node, Evaluator.Ref text) {
        return NodeLinker.action(run -> run.host().log(run.self(), node.info(), (String) text.get(run)));
    }

    private static Evaluator.Step stateEntered(NodeLinker.Target state, String name) {
        return NodeLinker.action(
                run -> run.host().stateEntered(run.self(), state.in(run).info(), name));
    }

    private static Evaluator.Step visiting(NodeLinker.Target node) {
        return run -> requireNonNullElse(watcher(run).visiting(node.in(run), run), Status.RUNNING);
    }

    private static Evaluator.Step guarded(NodeLinker.Target node, Evaluator.Bool entering, Evaluator.Bool admitted) {
        return NodeLinker.action(
                run -> watcher(run).guarded(node.in(run), run, entering.test(run), admitted.test(run)));
    }

    private static Evaluator.Step returned(NodeLinker.Target node, Evaluator.Bool entering, Evaluator.Step status) {
        return NodeLinker.action(
                run -> watcher(run).returned(node.in(run), run, entering.test(run), requireNonNull(status.run(run))));
    }

    private static Evaluator.Step note(NodeLinker.Target node, Evaluator.Ref why) {
        return NodeLinker.action(run -> run.note(node.in(run), (Message) why.get(run)));
    }

    private static Evaluator.Ref whyNot(NodeLinker.Target node, String field, Evaluator.Ref otherwise) {
        return run -> node.in(run).debugInfo().whyNot(field, run).orElseGet(() -> (Message) otherwise.get(run));
    }

    private static NodeObserver watcher(RunState run) {
        return requireNonNull(run.watcher);
    }
}
