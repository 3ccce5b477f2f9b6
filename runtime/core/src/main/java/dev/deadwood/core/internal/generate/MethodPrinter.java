package dev.deadwood.core.internal.generate;

import dev.deadwood.core.internal.program.NodeData;
import java.util.function.Consumer;

/** Prints one method. As many of the nodes below its own as fit are printed within it. */
final class MethodPrinter {
    final TreePrinter tree;
    final CodeBuffer out;

    private final Dialect dialect;
    private int size;

    MethodPrinter(TreePrinter tree) {
        this.tree = tree;
        dialect = tree.dialect;
        out = new CodeBuffer(dialect);
    }

    static String nameOf(NodeData node) {
        return "node" + node.flag();
    }

    static String nameOfBody(NodeData node) {
        return "body" + node.flag();
    }

    /** A method that ticks a node. */
    String method(String name, NodeData node) {
        return returning(name, exits -> tickWhole(node, exits));
    }

    /** A method with only a node's own statements, for a caller that has the rest of its life cycle. */
    String bodyMethod(NodeData node) {
        size = Printable.bodySize(node);
        return returning(nameOfBody(node), exits -> new StatementPrinter(this, node, 0, exits).print(node.tick()));
    }

    /**
     * Prints a tick of a node that is {@code depth} below the method's own.
     *
     * @param before a statement that must run before the node does anything but test its guards
     * @param refused where to jump if its guards say no, before that statement has run
     */
    void tick(NodeData node, int depth, boolean mayInline, String before, Exits exits, Exits.Label refused) {
        int lifeCycle = Printable.lifeCycleSize(node);
        // Most guards fail, so they are tested here even if the rest needs a call.
        if (mayInline && Printable.isPrintable(node) && size + lifeCycle <= Printable.METHOD_SIZE) {
            int limit = node.children().isEmpty() ? Printable.METHOD_SIZE / 2 : Printable.INLINE_SIZE;
            boolean withBody = size + sizeWithChildren(node) <= limit;
            size += lifeCycle + (withBody ? Printable.bodySize(node) : 0);
            tree.markInlined(node);
            new LifeCyclePrinter(this, node, depth).print(withBody, before, exits, refused);
        } else {
            out.line(before);
            jumpBy(tree.call(node), true, exits);
        }
    }

    /** Computes a status, and jumps by it. */
    void jumpBy(String status, boolean canRun, Exits exits) {
        out.line(assignStatus(status));
        out.jumpBy("s", canRun, exits);
    }

    String assignStatus(String status) {
        return out.variable("s", Phrase.STATUS_LOCAL) + " = " + status + ";";
    }

    private void tickWhole(NodeData node, Exits exits) {
        size = Printable.lifeCycleSize(node) + Printable.bodySize(node);
        new LifeCyclePrinter(this, node, 0).print(true, "", exits, exits.failure());
    }

    private String returning(String name, Consumer<Exits> inner) {
        out.withTails(inner, status -> out.line("return " + dialect.status(status) + ";"));
        return dialect.say(Phrase.METHOD, name) + "\n" + out + "}\n\n";
    }

    /** It stops counting once the branch is too large. */
    private int sizeWithChildren(NodeData node) {
        int total = Printable.lifeCycleSize(node) + Printable.bodySize(node);
        for (int i = 0; i < node.children().size() && total <= Printable.INLINE_SIZE; i++) {
            total += sizeWithChildren(tree.linked.apply(node.children().get(i)));
        }
        return total;
    }
}
