package dev.deadwood.core.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Statements;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Prints one node's own statements. */
final class StatementPrinter {
    final ValuePrinter values;

    private final MethodPrinter method;
    private final CodeBuffer out;
    private final Dialect dialect;
    private final NodeData node;
    private final int depth;
    private final Exits results;

    /** {@code results} are where to jump when the node has its result. */
    StatementPrinter(MethodPrinter method, NodeData node, int depth, Exits results) {
        this.method = method;
        this.node = node;
        this.depth = depth;
        this.results = results;
        out = method.out;
        dialect = method.tree.dialect;
        values = new ValuePrinter(method.tree, node, this::local);
    }

    /** Returns whether what follows can be reached. Java refuses a statement that cannot. */
    boolean print(Op op) {
        if (op.kind().role() == OpKind.Role.STATUS) {
            status(op, results);
            return false;
        }
        if (!Printable.isSpelledOut(op)) {
            out.line(dialect.say(Phrase.RUN_STEP, values.link(op, Phrase.LINK_STEP)) + ";");
            return true;
        }
        switch (op.kind()) {
            case BLOCK -> {
                return op.operands().stream().allMatch(this::print);
            }
            case IF -> {
                return branch(op);
            }
            case WHILE -> {
                out.line("while (" + values.print(op.operand(0)) + ") {");
                print(op.operand(1));
                out.line("}");
            }
            case SWITCH -> choose(op.operand(0), op.operands().size() - 1, i -> print(op.operand(i + 1)));
            case SET -> set(op.operand(0), op.operand(1));
            case HALT -> out.line(dialect.say(Phrase.HALT_NODE, flagOf(op.operand(0))));
            case HALT_PREEMPTED -> out.line(dialect.say(Phrase.HALT_PREEMPTED));
            case MARK_RUNNING ->
                out.line(Flags.turn(values.target(op.operand(0)).flag(), true));
            case CODE_START -> out.line(values.code(Phrase.CODE_START, Phrase.TASK_START));
            default -> throw new IllegalArgumentException(op.kind() + " is not a statement of a tick");
        }
        return true;
    }

    private boolean branch(Op op) {
        boolean hasElse = op.operands().size() == 3;
        if (Printable.needsWatcher(op.operand(0))) {
            return !hasElse || print(op.operand(2));
        }
        out.line("if (" + values.print(op.operand(0)) + ") {");
        boolean goesOn = print(op.operand(1)) || !hasElse;
        if (hasElse) {
            out.line("} else {");
            goesOn |= print(op.operand(2));
        }
        out.line("}");
        return goesOn;
    }

    /** Prints a case for each index up to {@code count}. */
    private void choose(Op index, int count, IntConsumer printCase) {
        String chosen = values.print(index);
        for (int i = 0; i < count; i++) {
            out.line((i == 0 ? "" : "} else ") + (i == count - 1 ? "{" : "if (" + chosen + " == " + i + ") {"));
            printCase.accept(i);
        }
        out.line("}");
    }

    private void set(Op target, Op value) {
        if (target.kind() == OpKind.STATUS_LOCAL) {
            out.block(end -> out.onTheWayTo(
                    new Exits(end, end, end),
                    status -> local(target) + " = " + dialect.status(status) + ";",
                    exits -> status(value, exits)));
        } else if (target.kind() == OpKind.LOCAL) {
            out.line(local(target) + " = " + values.print(value) + ";");
        } else if (target.kind() == OpKind.SLOT) {
            out.line("w[" + target.slot().index() + "] = " + values.print(value)
                    + (value.type() == Type.BOOL ? " ? 1 : 0;" : ";"));
        } else if (value.constant() instanceof Boolean on) {
            out.line(Flags.turn(target.index(), on));
        } else {
            out.line("if (" + values.print(value) + ") " + Flags.turn(target.index(), true) + " else "
                    + Flags.turn(target.index(), false));
        }
    }

    /** Prints what computes a status, and jumps by it. */
    private void status(Op op, Exits exits) {
        switch (op.kind()) {
            case STATUS -> out.line(out.jump(exits.of((Status) requireNonNull(op.value()))));
            case TICK -> tick(op.operand(0), exits);
            case TICK_INSTANT -> tickInstant(op.operand(0), exits);
            case TICK_ROUND -> round(op.operand(1), exits, own -> tickInstant(op.operand(0), own));
            case TICK_LASTING_ROUND -> round(op.operand(1), exits, own -> tick(op.operand(0), own));
            case TICK_IN_TURN -> new InTurnPrinter(method, values, node, depth, op).print(exits);
            case PREEMPTING -> preempting(op, exits);
            case CODE_TICK -> method.jumpBy(codeTick(), !node.signature().kind().isInstant(), exits);
            default -> out.jumpBy(values.print(op), true, exits);
        }
    }

    private void round(Op index, Exits exits, Consumer<Exits> body) {
        String outer = out.variable("round" + depth, Phrase.INT_LOCAL);
        out.line(outer + " = " + dialect.say(Phrase.START_ROUND, values.integer(index)) + ";");
        out.onTheWayTo(exits, any -> dialect.say(Phrase.END_ROUND, outer), body);
    }

    private String codeTick() {
        String tick = values.code(Phrase.CODE_TICK, Phrase.TASK_TICK);
        return method.tree.isReplayed(node)
                ? dialect.say(Phrase.REPLAYING) + " ? " + dialect.say(Phrase.TAKE_RESULT) + " : (" + tick + ")"
                : tick;
    }

    private void tick(Op target, Exits exits) {
        if (!(target.operand(1).constant() instanceof Double index)) {
            choose(target.operand(1), node.children().size(), i -> tick(Statements.child(i), exits));
            return;
        }
        NodeData parent = values.target(target.operand(0));
        // A child whose own child is ticked from here, as a state is by its machine, needs no method.
        if (parent.flag() != node.flag()) {
            method.tree.markInlined(parent);
        }
        // A hook is ticked from several places, and a halt ticks it too.
        boolean isHook = index >= parent.children().size();
        method.tick(values.target(target), depth + 1, !isHook, "", exits, exits.failure());
    }

    private void tickInstant(Op target, Exits exits) {
        if (out.block(runsOn -> tick(target, exits.with(Status.RUNNING, runsOn)))) {
            out.line(dialect.say(Phrase.HALT_NODE, flagOf(target)));
            out.line(out.jump(exits.failure()));
        }
    }

    private void preempting(Op op, Exits exits) {
        String mark = out.variable("mark" + depth, Phrase.INT_LOCAL);
        out.line(mark + " = " + dialect.say(Phrase.PREEMPTIBLE_MARK) + ";");
        for (Op index : op.operands().subList(1, op.operands().size())) {
            Op rival = Statements.child(index);
            String isRival = index.constant() == null
                    ? values.print(index) + " >= 0"
                    : Flags.isOn(values.target(rival).flag());
            out.line("if (" + isRival + ") " + dialect.say(Phrase.MARK_PREEMPTIBLE, flagOf(rival)));
        }
        out.onTheWayTo(exits, any -> dialect.say(Phrase.FORGET_PREEMPTIBLE, mark), own -> status(op.operand(0), own));
    }

    /** The flag of the node that an op names, as an int. */
    private String flagOf(Op target) {
        if (target.kind() == OpKind.THIS || target.operand(1).constant() != null) {
            return String.valueOf(values.target(target).flag());
        }
        return node.children().get(0).flag() + " + " + values.integer(target.operand(1));
    }

    /** Nodes at one depth never run at once, and so share variables. Some runtimes clear every variable on each call. */
    private String local(Op op) {
        if (op.kind() == OpKind.STATUS_LOCAL) {
            return out.variable("s" + depth + "_" + op.index(), Phrase.STATUS_LOCAL);
        }
        boolean isBool = op.type() == Type.BOOL;
        return out.variable(
                (isBool ? "b" : "n") + depth + "_" + op.index(), isBool ? Phrase.BOOL_LOCAL : Phrase.NUMBER_LOCAL);
    }
}
