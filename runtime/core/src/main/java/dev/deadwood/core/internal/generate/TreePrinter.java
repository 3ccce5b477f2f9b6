package dev.deadwood.core.internal.generate;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.NodeData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Prints the code that ticks a tree for an agent with no watcher. It spells out control flow and arithmetic. Halting, lists, texts
 * and points stay with the interpreter, which works on the same memory; so does any node that is too large for one method.
 */
public final class TreePrinter {
    /** A larger tree takes long to compile, and its code would not stay in the processor's cache. */
    private static final int MOST_NODES = 5000;

    /** A class's initializer holds no more. */
    private static final int MOST_CONSTANTS = 1500;

    final Dialect dialect;
    final UnaryOperator<NodeData> linked;

    private final ResumePrinter resume;
    private final StringBuilder constants = new StringBuilder();
    private final StringBuilder methods = new StringBuilder();
    private final Map<Object, String> names = new HashMap<>();
    private final List<NodeData> withMethod = new ArrayList<>();
    private final Set<Integer> inlined = new HashSet<>();
    private final Set<Integer> called = new HashSet<>();
    private final Set<Integer> bodiesCalled = new HashSet<>();

    private TreePrinter(UnaryOperator<NodeData> linked, Dialect dialect) {
        this.linked = linked;
        this.dialect = dialect;
        resume = new ResumePrinter(this);
    }

    /**
     * Nothing if the tree is too large.
     *
     * @param linked gives a node as it is once the game's code is bound
     */
    public static Optional<PrintedTree> print(NodeData root, UnaryOperator<NodeData> linked, Dialect dialect) {
        List<NodeData> nodes = new ArrayList<>();
        root.forEachNode(node -> nodes.add(linked.apply(node)));
        if (nodes.size() > MOST_NODES) {
            return Optional.empty();
        }
        TreePrinter printer = new TreePrinter(linked, dialect);
        String inLoop = printer.printRoot(nodes.get(0));
        // Parents come first, so by a node's turn it is known whether all of its ticks have been inlined.
        for (NodeData node : nodes.subList(1, nodes.size())) {
            if (Printable.isPrintable(node)
                    && (printer.called.contains(node.flag()) || !printer.inlined.contains(node.flag()))) {
                printer.withMethod.add(node);
                printer.methods.append(new MethodPrinter(printer).method(MethodPrinter.nameOf(node), node));
            }
            if (printer.bodiesCalled.contains(node.flag())) {
                printer.methods.append(new MethodPrinter(printer).bodyMethod(node));
            }
        }
        if (printer.names.size() > MOST_CONSTANTS) {
            return Optional.empty();
        }
        return Optional.of(new PrintedTree(
                printer.constants.toString(),
                printer.methods.toString(),
                printer.withMethod.stream().map(NodeData::flag).collect(toList()),
                inLoop));
    }

    /** Prints the root's methods, and returns the statements that tick it within the loop over agents. */
    private String printRoot(NodeData root) {
        if (!Printable.isPrintable(root)) {
            return call(root) + ";\n";
        }
        withMethod.add(root);
        Optional<String> quick = resume.print(root);
        String full = quick.isPresent() ? "full" + root.flag() : MethodPrinter.nameOf(root);
        String method = new MethodPrinter(this).method(full, root);
        methods.append(method);
        String callFull = dialect.say(Phrase.CALL_METHOD, full) + ";\n";
        if (quick.isEmpty()) {
            return callFull;
        }
        String start = dialect.say(Phrase.OPEN_BLOCK, ResumePrinter.RESUMED) + "\n" + quick.get();
        String end = dialect.say(Phrase.CLOSE_BLOCK, ResumePrinter.RESUMED) + "\n";
        methods.append(dialect.say(Phrase.METHOD, MethodPrinter.nameOf(root)) + "\n" + start + "return " + callFull
                + end + "return " + dialect.status(Status.RUNNING) + ";\n}\n\n");
        return start + callFull + end;
    }

    /** Whether a replay may go through a node; see {@link ResumePrinter}. */
    boolean isReplayed(NodeData node) {
        return resume.replayed.contains(node.flag());
    }

    /** An expression that ticks a node which is not inlined. */
    String call(NodeData node) {
        called.add(node.flag());
        return Printable.isPrintable(node)
                ? dialect.say(Phrase.CALL_METHOD, MethodPrinter.nameOf(node))
                : dialect.say(Phrase.TICK_NODE, node.flag());
    }

    /** An expression that runs a node's own statements. */
    String callBody(NodeData node) {
        bodiesCalled.add(node.flag());
        return dialect.say(Phrase.CALL_METHOD, MethodPrinter.nameOfBody(node));
    }

    /** Says that a node's code is within its parent's method. */
    void markInlined(NodeData node) {
        inlined.add(node.flag());
    }

    /** The name of a constant, which is declared the first time that its key is asked for. */
    String constant(Object key, UnaryOperator<String> declaration) {
        return named(key, declaration, constants);
    }

    /** As {@link #constant}, for a function. */
    String function(Object key, UnaryOperator<String> declaration) {
        return named(key, name -> declaration.apply(name) + "\n", methods);
    }

    private String named(Object key, UnaryOperator<String> declaration, StringBuilder out) {
        String name = names.get(key);
        if (name == null) {
            name = "c" + names.size();
            names.put(key, name);
            String text = declaration.apply(name);
            out.append(text).append('\n');
        }
        return name;
    }
}
