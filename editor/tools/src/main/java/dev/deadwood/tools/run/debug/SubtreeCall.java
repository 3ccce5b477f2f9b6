package dev.deadwood.tools.run.debug;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One use of a tree in a creature's program. A tree that is called from three places has three, each with its own state and keys.
 *
 * @param path what the paths of its nodes and keys start with; empty for the brain itself
 * @param callers the subtree nodes that lead to it, outermost first
 */
public record SubtreeCall(String path, List<CompiledNode> callers, List<NodeName> callerNames, CompiledNode root) {
    /** The uses of a file in a program, in the order of its trees. */
    static List<SubtreeCall> of(CompiledProgram<?> program, String file) {
        List<SubtreeCall> calls = new ArrayList<>();
        program.nodes().stream()
                .filter(node -> node.info().file().equals(file) && isRoot(node))
                .forEach(node -> {
                    List<CompiledNode> callers = callersOf(node, program);
                    List<NodeName> names = callers.stream()
                            .map(caller -> nameOf(caller, program))
                            .toList();
                    calls.add(new SubtreeCall(pathOf(node.info().path()), callers, names, node));
                });
        calls.sort(Comparator.comparing(call -> orderOf(call.root(), program), Arrays::compare));
        return calls;
    }

    /** The call that the node or key at a path belongs to. */
    public static String pathOf(String nodeOrKey) {
        return nodeOrKey.substring(0, Math.max(0, nodeOrKey.lastIndexOf('/')));
    }

    /** Whether its innermost callers are these, outermost first. */
    public boolean isReachedThrough(List<NodeRef> nodes) {
        return nodes.size() <= callers.size()
                && callers.subList(callers.size() - nodes.size(), callers.size()).stream()
                        .map(NodeRef::of)
                        .toList()
                        .equals(nodes);
    }

    /** What tells it from the tree's other uses: the reaction that it is in, if any, and its callers' labels or else their titles. */
    public List<String> names(UnaryOperator<String> translator) {
        Stream<String> reaction = WhyReport.isInInstantTree(path)
                ? Stream.of(
                        path.substring(ProgramData.instantTreePath("").length()).replaceFirst("/.*", ""))
                : Stream.empty();
        boolean anyLabel = callerNames.stream().anyMatch(NodeName::isLabel);
        return Stream.concat(
                        reaction,
                        callerNames.stream()
                                .filter(name -> name.isLabel() || !anyLabel)
                                .map(name -> name.text(translator)))
                .toList();
    }

    private static boolean isRoot(CompiledNode node) {
        NodeInfo info = node.info();
        return info.parent().isEmpty() || info.parent().equals(pathOf(info.path()));
    }

    private static List<CompiledNode> callersOf(CompiledNode root, CompiledProgram<?> program) {
        List<CompiledNode> callers = new ArrayList<>();
        for (String path = pathOf(root.info().path()); !path.isEmpty(); path = pathOf(path)) {
            CompiledNode caller = program.node(path);
            if (caller != null) {
                callers.add(0, caller);
            }
        }
        return callers;
    }

    /** The position of each node on the way down to this one among its siblings. The brain comes before the reactions. */
    private static int[] orderOf(CompiledNode node, CompiledProgram<?> program) {
        Deque<Integer> positions = new ArrayDeque<>();
        CompiledNode below = node;
        while (!below.info().parent().isEmpty()) {
            CompiledNode above = requireNonNull(program.node(below.info().parent()));
            positions.addFirst(above.children().indexOf(below));
            below = above;
        }
        positions.addFirst(WhyReport.isInInstantTree(node.info().path()) ? 1 : 0);
        return positions.stream().mapToInt(Integer::intValue).toArray();
    }

    /** A caller's label or else the nearest one above it in its file, such as its goal's; with none, its title. */
    private static NodeName nameOf(CompiledNode caller, CompiledProgram<?> program) {
        for (CompiledNode node = caller;
                node != null;
                node = isRoot(node) ? null : program.node(node.info().parent())) {
            if (!node.debugInfo().label().isBlank()) {
                return NodeName.of(node);
            }
        }
        return NodeName.of(caller);
    }
}
