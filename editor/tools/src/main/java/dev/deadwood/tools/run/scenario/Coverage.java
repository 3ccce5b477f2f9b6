package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which nodes of a project's trees have got past their guards in some scenario. */
public record Coverage(Set<NodeRef> used) {
    /** The nodes of one tree that can run, and those of them that never did. */
    public record OfTree(String path, int nodes, List<TreeNode> missed) {}

    public static Coverage of(Collection<ScenarioResult> results) {
        return new Coverage(results.stream()
                .flatMap(result -> result.used().keySet().stream())
                .collect(Collectors.toUnmodifiableSet()));
    }

    public OfTree of(SourceFile tree) {
        List<TreeNode> nodes =
                new Tree(tree.json()).root().stream().flatMap(Coverage::enabled).toList();
        return new OfTree(
                tree.path(),
                nodes.size(),
                nodes.stream()
                        .filter(node -> !used.contains(new NodeRef(tree.path(), node.id())))
                        .toList());
    }

    private static Stream<TreeNode> enabled(TreeNode node) {
        return node.isDisabled()
                ? Stream.empty()
                : Stream.concat(Stream.of(node), node.below().stream().flatMap(Coverage::enabled));
    }
}
