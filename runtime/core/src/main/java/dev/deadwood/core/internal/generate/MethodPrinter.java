package dev.deadwood.core.internal.generate;

import dev.deadwood.core.internal.program.NodeData;
import java.util.LinkedHashMap;
import java.util.Map;

/** Prints the method that ticks one node. As many of the nodes below it as fit are printed within it. */
final class MethodPrinter {
    private final TreePrinter tree;
    private final Dialect dialect;
    private final StringBuilder body = new StringBuilder();

    /** Nodes at one depth never run at once, and so share variables. Some runtimes clear every variable on each call. */
    private final Map<String, Phrase> variables = new LinkedHashMap<>();

    private int room = Printable.METHOD_SIZE;
    private int labels;

    MethodPrinter(TreePrinter tree) {
        this.tree = tree;
        dialect = tree.dialect;
    }

    static String nameOf(NodeData node) {
        return "node" + node.flag();
    }

    String print(NodeData node) {
        room -= Printable.ownSize(node);
        String status = new NodePrinter(this, tree, node, 0).print("", "");
        StringBuilder out = new StringBuilder(dialect.say(Phrase.METHOD, nameOf(node))).append('\n');
        variables.forEach((name, declaration) ->
                out.append(dialect.say(declaration, name)).append('\n'));
        return out.append(body)
                .append("return ")
                .append(status)
                .append(";\n}\n\n")
                .toString();
    }

    /**
     * Prints a tick of a node that is {@code depth} below the method's own, and returns the variable that holds its status.
     *
     * @param before a statement that must run before the node does anything but test its guards, if that is not empty
     * @param after a statement that must then run once it has returned
     */
    String tick(NodeData node, int depth, boolean mayInline, String before, String after) {
        if (mayInline && Printable.isPrintable(node) && sizeWithChildren(node) <= room) {
            room -= Printable.ownSize(node);
            tree.markInlined(node);
            return new NodePrinter(this, tree, node, depth).print(before, after);
        }
        String status = variable("s" + depth, Phrase.STATUS_LOCAL);
        line(before);
        line(status + " = " + tree.call(node) + ";");
        line(after);
        return status;
    }

    String variable(String name, Phrase declaration) {
        variables.put(name, declaration);
        return name;
    }

    String newLabel() {
        return "end" + labels++;
    }

    void line(String code) {
        if (!code.isEmpty()) {
            body.append(code).append('\n');
        }
    }

    /** It stops counting once there is no room. */
    private int sizeWithChildren(NodeData node) {
        int size = Printable.ownSize(node);
        for (int i = 0; i < node.children().size() && size <= room; i++) {
            size += sizeWithChildren(tree.linked.apply(node.children().get(i)));
        }
        return size;
    }
}
