package dev.deadwood.core.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Statements;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Prints {@link OpKind#TICK_IN_TURN}. At most one child is running, so the children's flags make 0 or a power of two, which is more
 * than a child's own bit if a later one runs.
 */
final class InTurnPrinter {
    /** With more, the running child's flag is found once, or the code would grow with the square of their number. */
    private static final int FEW_CHILDREN = 4;

    private final MethodPrinter method;
    private final CodeBuffer out;
    private final Dialect dialect;
    private final ValuePrinter values;
    private final NodeData node;
    private final int depth;
    private final Op op;
    private final Status goOn;
    private final int near;
    private final boolean isWide;

    InTurnPrinter(MethodPrinter method, ValuePrinter values, NodeData node, int depth, Op op) {
        this.method = method;
        this.values = values;
        this.node = node;
        this.depth = depth;
        this.op = op;
        out = method.out;
        dialect = method.tree.dialect;
        goOn = (Status) requireNonNull(op.operand(0).value());
        near = Math.min(node.children().size(), Printable.NEAR_CHILDREN);
        isWide = near < node.children().size();
    }

    void print(Exits exits) {
        String running = out.variable("running" + depth, Phrase.INT_LOCAL);
        boolean isReactive = op.operand(1).isTrue();
        out.line(running + " = " + Flags.ofNearChildren(node) + ";");
        if (isWide) {
            out.line("if (" + running + " == 0 && " + Flags.isOn(node.flag()) + ") {");
            method.jumpBy(dialect.say(Phrase.RUN_STEP, values.link(op, Phrase.LINK_STEP)), true, exits);
            out.line("}");
        }
        if (isReactive && near > 1) {
            out.line(out.variable("mark" + depth, Phrase.INT_LOCAL) + " = " + dialect.say(Phrase.PREEMPTIBLE_MARK)
                    + ";");
        }
        if (isReactive && near > FEW_CHILDREN) {
            out.line(out.variable("rival" + depth, Phrase.INT_LOCAL) + " = " + flagOfRunning(0, running) + ";");
        }
        for (int i = 0; i < near; i++) {
            int index = i;
            boolean goesOn = out.block(next -> {
                Exits own = exits.with(goOn, next);
                if (index == near - 1) {
                    tick(index, "", own, own.failure());
                } else if (isReactive) {
                    if (method.tree.isReplayed(node)) {
                        out.line("if (" + running + " > " + (1 << index) + " && " + dialect.say(Phrase.REPLAYING) + ") "
                                + out.jump(next));
                    }
                    tickBeforeRunning(index, running, own);
                } else {
                    out.line("if (" + running + " > " + (1 << index) + ") " + out.jump(next));
                    tick(index, "", own, own.failure());
                }
            });
            if (!goesOn) {
                return;
            }
        }
        if (isWide) {
            method.jumpBy(dialect.say(Phrase.TICK_REST, node.flag(), near, dialect.status(goOn)), true, exits);
        } else {
            out.line(out.jump(exits.of(goOn)));
        }
    }

    /** Most tries at an earlier child end at its guard, so the running one is marked only after that, and only if it still runs. */
    private void tickBeforeRunning(int index, String running, Exits exits) {
        String rival = near > FEW_CHILDREN ? "rival" + depth : flagOfRunning(index, running);
        String before = "if (" + Flags.ofNearChildren(node) + " > " + (1 << index) + ") "
                + dialect.say(Phrase.MARK_PREEMPTIBLE, rival);
        out.onTheWayTo(
                exits,
                status -> "if (" + running + " > " + (1 << index) + ") {\n"
                        + dialect.say(Phrase.FORGET_PREEMPTIBLE, "mark" + depth)
                        + (status == goOn ? "" : "\n" + dialect.say(Phrase.HALT_NODE, rival)) + "\n}",
                own -> tick(index, before, own, exits.failure()));
    }

    private void tick(int index, String before, Exits exits, Exits.Label refused) {
        method.tick(values.target(Statements.child(index)), depth + 1, true, before, exits, refused);
    }

    private String flagOfRunning(int index, String running) {
        int first = node.children().get(0).flag();
        return IntStream.range(index + 1, near - 1)
                .mapToObj(later -> running + " == " + (1 << later) + " ? " + (first + later) + " : ")
                .collect(Collectors.joining("", "", String.valueOf(first + near - 1)));
    }
}
