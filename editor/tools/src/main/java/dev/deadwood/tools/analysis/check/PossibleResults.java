package dev.deadwood.tools.analysis.check;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Finds what branches can possibly do, from the rules that their types declare. Where that is not certain, the answer is that they can. */
final class PossibleResults {
    private static final Branch UNKNOWN = new Branch(Outcomes.EITHER, false);

    private final Library library;
    private final IdentityHashMap<Json.Obj, Branch> known = new IdentityHashMap<>();
    private int depth;

    /** What a branch can do, leaving aside the guards of its top node. */
    private record Branch(Outcomes outcomes, boolean takesTime) {}

    PossibleResults(Library library) {
        this.library = library;
    }

    static boolean isGuarded(TreeNode node) {
        return !node.json().text("when").isBlank() || !node.json().text("while").isBlank();
    }

    Optional<NodeType> typeOf(TreeNode node) {
        return library.vocabulary().node(node.type());
    }

    Outcomes of(TreeNode node) {
        Outcomes own = onceAdmitted(node);
        return new Outcomes(own.succeeds(), own.fails() || isGuarded(node));
    }

    /** How a branch can end while the guards of its top node hold. */
    Outcomes onceAdmitted(TreeNode node) {
        return branch(node).outcomes();
    }

    boolean takesTime(TreeNode node) {
        return branch(node).takesTime();
    }

    private Branch branch(TreeNode node) {
        Branch branch = known.get(node.json());
        if (branch == null && depth < TreeCompiler.MAX_DEPTH) {
            // Entered first, so that a recursive subtree ends here.
            known.put(node.json(), UNKNOWN);
            depth++;
            branch = compute(node);
            depth--;
            known.put(node.json(), branch);
        }
        return branch == null ? UNKNOWN : branch;
    }

    private Branch compute(TreeNode node) {
        NodeType type = typeOf(node).orElse(null);
        List<TreeNode> children =
                node.children().stream().filter(child -> !child.isDisabled()).toList();
        if (type == null || children.size() < type.family().minChildren()) {
            return UNKNOWN;
        }
        if (type.kind() == NodeKind.SUBTREE) {
            return Subtree.treeOf(node)
                    .flatMap(library::tree)
                    .flatMap(Tree::root)
                    .map(root -> new Branch(of(root), takesTime(root)))
                    .orElse(UNKNOWN);
        }
        return new Branch(
                type.editorInfo()
                        .outcomes()
                        .of(node, children.stream().map(this::of).toList()),
                type.takesTime() || children.stream().anyMatch(this::takesTime));
    }
}
