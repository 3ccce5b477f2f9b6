package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.declaration.NodeContext;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Children;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.ParentNode;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.value.Type;
import java.util.ArrayList;
import java.util.List;

/** {@code subtree}. The compiler puts a copy of the named tree below it, so at run time it only passes the tick on. */
final class Subtree extends ParentNode {
    static final NodeType TYPE = NodeType.named("subtree", Kind.SUBTREE, Common.FLOW)
            .title("Run {tree}")
            .help("Runs another tree, with keys of its own. Each of its parameters and results is an argument here.")
            .argument(Field.required("tree", Shape.Text.TREE_NAME, "The tree to run."))
            .refinedBy(Subtree::arguments)
            .build(Subtree::new);

    private Subtree(NodeSite site) {
        super(site);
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

    @Override
    protected Status update(Run run, boolean entering, Children below) {
        return below.tick(0, run);
    }
}
