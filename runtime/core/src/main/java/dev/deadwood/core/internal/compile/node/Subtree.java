package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.tick;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Statements;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code subtree}. The compiler puts a copy of the named tree below it, so at run time it only passes the tick on. */
public final class Subtree {
    public static final NodeType TYPE = NodeType.named("subtree", NodeKind.SUBTREE, NodeCategories.FLOW)
            .title("Run {tree}")
            .help("Runs another tree, with keys of its own. Each of its parameters and results is an argument here.")
            .argument(Field.required("tree", Shape.Text.TREE_NAME, "The tree to run."))
            .refinedBy(Subtree::arguments)
            .traits(NodeTrait.STORES_ARGUMENTS)
            .loweredBy(Subtree::lower);

    private Subtree() {}

    /** The name of the tree that a node runs, if it is a subtree. */
    public static Optional<String> treeOf(TreeNode node) {
        return TYPE.matches(node) ? Optional.of(node.args().text("tree")) : Optional.empty();
    }

    /** As {@link #treeOf}, or the name of the tree that stands in for a game's node. */
    public static Optional<String> treeInPreview(TreeNode node, Library library) {
        Optional<String> standIn = library.vocabulary()
                .node(node.type())
                .map(type -> type.standIn().tree())
                .filter(tree -> !tree.isEmpty());
        return standIn.or(() -> treeOf(node));
    }

    private static Op lower(NodeBuilder node) {
        Op reset = node.resetFreshKeys();
        return Statements.isNothing(reset)
                ? tick(child(0))
                : Statements.block(Statements.ifThen(Statements.ENTERING, reset), tick(child(0)));
    }

    private static List<Field> arguments(List<Field> declared, NodeContext context) {
        List<Field> all = new ArrayList<>(declared);
        Library library = context.library();
        for (Tree.Key key :
                library.tree(context.node().args().text("tree")).map(Tree::keys).orElse(List.of())) {
            Type type = library.typeOf(key).orElse(null);
            String help = key.json().text("note");
            if (type == null || key.name().equals("tree")) {
                continue;
            }
            if (key.isResult()) {
                all.add(Field.optional(key.name(), new Shape.Output(type), help));
            } else if (key.isParameter()) {
                all.add(new Field(
                        key.name(),
                        Shape.computed(type),
                        help,
                        false,
                        key.json().get("default")));
            }
        }
        return all;
    }
}
