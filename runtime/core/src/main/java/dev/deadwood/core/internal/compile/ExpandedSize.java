package dev.deadwood.core.internal.compile;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts a tree's nodes through its subtrees. It is far quicker than compiling them, so a tree that is too large is refused at once. */
final class ExpandedSize {
    private final Library library;
    private final Set<Source> running = new HashSet<>();
    private int room;

    private ExpandedSize(int room, Library library) {
        this.room = room;
        this.library = library;
    }

    static boolean exceeds(int limit, Source tree, Library library) {
        ExpandedSize size = new ExpandedSize(limit, library);
        size.count(tree, 0);
        return size.room < 0;
    }

    private void count(@Nullable Source tree, int depth) {
        if (tree != null && running.add(tree)) {
            new Tree(tree.json()).root().ifPresent(root -> count(root, depth));
            running.remove(tree);
        }
    }

    private void count(TreeNode node, int depth) {
        if (node.isDisabled() || --room < 0 || depth >= TreeCompiler.MAX_DEPTH) {
            return;
        }
        NodeType type = library.vocabulary().nodes().get(node.type());
        if (type != null && type.kind() == NodeKind.SUBTREE) {
            count(
                    Subtree.treeInPreview(node, library)
                            .flatMap(library::treeSource)
                            .orElse(null),
                    depth + 1);
        }
        for (TreeNode below : node.below()) {
            count(below, depth + 1);
        }
    }
}
