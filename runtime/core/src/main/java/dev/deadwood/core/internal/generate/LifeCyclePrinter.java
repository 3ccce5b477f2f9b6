package dev.deadwood.core.internal.generate;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;

/** Prints what every node does around its own statements, as the interpreter does it: guards, the running flag and faults. */
final class LifeCyclePrinter {
    private final MethodPrinter method;
    private final CodeBuffer out;
    private final Dialect dialect;
    private final NodeData node;
    private final int depth;
    private final boolean canRun;

    LifeCyclePrinter(MethodPrinter method, NodeData node, int depth) {
        this.method = method;
        this.node = node;
        this.depth = depth;
        out = method.out;
        dialect = method.tree.dialect;
        canRun = !node.signature().kind().isInstant();
    }

    /** {@link MethodPrinter#tick} says what the arguments are. Without its body, it calls a method that has that. */
    void print(boolean withBody, String before, Exits exits, Exits.Label refused) {
        out.line("// " + (node.info().path() + ": " + node.info().type()).replaceAll("[^\\w :/~.-]", "?"));
        if (canRun) {
            out.onTheWayTo(exits, this::settle, own -> attempt(withBody, before, own, exits.failure(), refused));
        } else {
            attempt(withBody, before, exits, exits.failure(), refused);
        }
    }

    private void attempt(boolean withBody, String before, Exits own, Exits.Label faulted, Exits.Label refused) {
        StatementPrinter statements = new StatementPrinter(method, node, depth, own);
        out.line("try {");
        guard(statements.values, refused);
        out.line(before);
        if (withBody) {
            statements.print(node.tick());
        } else {
            method.jumpBy(method.tree.callBody(node), canRun, own);
        }
        out.line(dialect.say(Phrase.CATCH, "thrown" + depth));
        out.line(method.assignStatus(dialect.say(Phrase.FAIL_NODE, node.flag(), "thrown" + depth)));
        out.line(out.jump(faulted));
        out.line("}");
    }

    private void guard(ValuePrinter values, Exits.Label refused) {
        String running = Flags.isOn(node.flag());
        Op entry = node.entryGuard();
        Op going = node.whileGuard();
        if (going.isTrue()) {
            out.line(
                    entry.isTrue() ? "" : "if (!" + running + " && !" + values.print(entry) + ") " + out.jump(refused));
            return;
        }
        String admitted = entry == going
                ? values.print(going)
                : "(" + running + " ? " + values.print(going) + " : " + values.print(entry) + ")";
        String unlessReplaying = method.tree.isReplayed(node) ? "!" + dialect.say(Phrase.REPLAYING) + " && " : "";
        out.line("if (" + unlessReplaying + "!" + admitted + ") {");
        out.line(canRun ? "if " + running + " " + dialect.say(Phrase.HALT_NODE, node.flag()) : "");
        out.line(out.jump(refused));
        out.line("}");
    }

    private String settle(Status status) {
        if (status == Status.RUNNING) {
            // A task has marked itself on starting.
            return node.signature().kind() == NodeKind.TASK ? "" : Flags.turn(node.flag(), true);
        }
        String haltChildren = dialect.say(Phrase.HALT_CHILDREN, node.flag()) + "\n";
        if (node.children().isEmpty()) {
            haltChildren = "";
        } else if (node.children().size() <= Printable.NEAR_CHILDREN) {
            haltChildren = "if (" + Flags.ofNearChildren(node) + " != 0) " + haltChildren;
        }
        return haltChildren + Flags.turn(node.flag(), false);
    }
}
