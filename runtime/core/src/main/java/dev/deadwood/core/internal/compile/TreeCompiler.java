package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles a tree, with a copy of each subtree in the place where it is used. */
public final class TreeCompiler {
    /** How deep a tree may be, counting through subtrees. */
    public static final int MAX_DEPTH = 200;

    /** How many nodes a tree may have once its subtrees are expanded. */
    public static final int MAX_NODES = 100_000;

    private final ProgramBuilder builder;
    private final Library library;
    private final MemoryLayout layout;
    private final Set<Source> checked = new HashSet<>();
    private final List<Source> callStack = new ArrayList<>();

    /** One use of a tree, below the subtree node at {@code path}. */
    private record Use(Tree tree, String path, Blackboard blackboard) {}

    /**
     * What is above a node in the expanded tree.
     *
     * @param type null for a root or a hook, to which the rules about parents do not apply
     */
    private record Parent(
            String path, @Nullable NodeType type, @Nullable TreeNodeBuilder node, int depth) {
        Parent withoutType() {
            return new Parent(path, null, null, depth);
        }
    }

    TreeCompiler(ProgramBuilder builder) {
        this.builder = builder;
        library = builder.library;
        layout = builder.layout;
    }

    /** Compiles a tree whose nodes and keys are named below {@code path}. */
    TreeNodeBuilder root(Source tree, String path) {
        if (ExpandedSize.exceeds(MAX_NODES, tree, library)) {
            Cursor root = tree.root(builder.problems).at("root").asNode();
            root.error(
                    say("The tree has more than {0} nodes once its subtrees are expanded.", MAX_NODES),
                    say("Use fewer copies of large subtrees."));
            return nothing(root);
        }
        return tree(tree, Blackboard.Caller.top(path), new Parent("", null, null, 0), apart(0, layout.newGroup()));
    }

    /** A node that does nothing but fail. */
    TreeNodeBuilder nothing(Cursor at) {
        return placeholder(at, apart(0, 0));
    }

    private TreeNodeBuilder tree(
            Source source, Blackboard.Caller caller, Parent parent, TreeNodeBuilder.Position position) {
        Cursor file = source.root(builder.problems);
        if (checked.add(source)) {
            SchemaCheck.check(file, TreeSchema.FILE);
            StructureRules.checkIds(file);
        }
        Use use = new Use(new Tree(source.json()), caller.path(), new Blackboard(builder, file, caller));
        Cursor root = file.at("root").asNode();
        if (!isEnabled(root)) {
            root.error(
                    say("This tree has no root."),
                    root.object().flag("disabled") ? say("Enable the root node.") : say("Add a node for it to run."));
            return placeholder(root, position);
        }
        callStack.add(source);
        TreeNodeBuilder node = node(root, use, parent, position);
        callStack.remove(callStack.size() - 1);
        return node;
    }

    private TreeNodeBuilder node(Cursor at, Use use, Parent parent, TreeNodeBuilder.Position position) {
        if (parent.depth() >= MAX_DEPTH) {
            at.error(
                    say("The tree is more than {0} nodes deep here, counting through subtrees.", MAX_DEPTH),
                    say("Flatten it."));
            return placeholder(at, position);
        }
        TreeNode document = new TreeNode(at.object());
        NodeInfo info = new NodeInfo(
                NodeInfo.path(use.path(), document.id()), parent.path(), at.file(), document.id(), document.type());
        NodeScope scope = new NodeScope(builder, use.blackboard(), at, info.path());
        NodeType type = typeOf(at.at("type"));
        NodeArguments arguments = type == null ? NodeArguments.NONE : arguments(at, type, use, scope);
        // Such a task starts while the one that it outranks is still running, so the two cannot share memory.
        TreeNodeBuilder.Position own = type != null && type.has(NodeTrait.OFTEN_INSTANT)
                ? new TreeNodeBuilder.Position(position.index(), position.flag(), layout.newGroup())
                : position;
        TreeNodeBuilder node = new TreeNodeBuilder(parent.node(), info, at, type, arguments, scope, layout, own);

        Parent self = new Parent(info.path(), type, node, parent.depth() + 1);
        if (type != null && type.kind() == NodeKind.SUBTREE) {
            Blackboard.Caller caller =
                    new Blackboard.Caller(info.path(), true, arguments.inputs(), arguments.outputs());
            node.children.add(subtree(at, type, caller, self.withoutType(), apart(0, position.group())));
        } else {
            addChildren(node, use, self, position.group());
        }
        for (String hook : TreeNode.HOOKS) {
            if (isEnabled(at.at(hook))) {
                int index = node.children.size() + node.hooks.size();
                node.hooks.put(
                        hook, node(at.at(hook).asNode(), use, self.withoutType(), apart(index, position.group())));
            }
        }
        if (type != null) {
            checkStructure(node, type, parent);
        }
        return node.finish();
    }

    /** Any that are missing are reported, and are made up so that the node can be lowered. */
    private void addChildren(TreeNodeBuilder node, Use use, Parent self, int group) {
        List<Cursor> enabled = enabledChildren(node.at());
        NodeType type = self.type();
        int count = Math.max(enabled.size(), type == null ? 0 : type.family().minChildren());
        // A game's own composite might run its children side by side.
        boolean inTurn = count == 1
                || (type != null && type.isBuiltIn() && !type.family().sideBySide());
        int firstFlag = layout.flags(count);
        for (int i = 0; i < count; i++) {
            TreeNodeBuilder.Position position =
                    new TreeNodeBuilder.Position(i, firstFlag + i, inTurn ? group : layout.newGroup());
            node.children.add(
                    i < enabled.size() ? node(enabled.get(i), use, self, position) : placeholder(node.at(), position));
        }
    }

    /** The one child of a subtree node: the root of the tree that it names. */
    private TreeNodeBuilder subtree(
            Cursor at, NodeType type, Blackboard.Caller caller, Parent parent, TreeNodeBuilder.Position position) {
        Cursor name = isStandIn(type)
                ? at.at("standIn").orElse(Json.of(type.standIn().tree()))
                : at.at("args").at("tree");
        Source source = library.findSubtree(name).orElse(null);
        if (source != null && callStack.contains(source)) {
            name.error(
                    say("The tree `{0}` runs itself, directly or through other subtrees.", name.text()),
                    say("Use `repeat` or a state machine to loop."));
            return placeholder(at, position);
        }
        return source == null ? placeholder(at, position) : tree(source, caller, parent, position);
    }

    private static void checkStructure(TreeNodeBuilder node, NodeType type, Parent parent) {
        List<Cursor> enabled = enabledChildren(node.at());
        StructureRules.checkNode(node.at(), type, enabled.size(), parent.type());
        node.hooks.forEach((hook, below) -> StructureRules.checkInstant(below, say("`{0}`", hook)));
        for (int i = 0; i < Math.min(enabled.size(), type.family().instantChildren()); i++) {
            StructureRules.checkInstant(
                    node.children.get(i),
                    type.family().instantChildren() == 1
                            ? say("the first child of `{0}`", type.name())
                            : say("a child of `{0}`", type.name()));
        }
    }

    private static List<Cursor> enabledChildren(Cursor at) {
        return at.at("children").items().stream()
                .filter(TreeCompiler::isEnabled)
                .map(Cursor::asNode)
                .collect(toList());
    }

    private @Nullable NodeType typeOf(Cursor name) {
        Map<String, NodeType> types = library.vocabulary().nodes();
        if (name.value() instanceof Json.Str && !types.containsKey(name.text())) {
            name.error(
                    say("`{0}` is not a node type.", new UnknownName(name.text())),
                    Hints.choose(name.text(), types.keySet(), say("A game declares its own in a .nodes.json file.")));
        }
        return types.get(name.text());
    }

    private NodeArguments arguments(Cursor at, NodeType type, Use use, NodeScope scope) {
        Cursor args = at.at("args");
        List<Field> fields = type.argumentsOf(new NodeContext(new TreeNode(at.object()), use.tree(), library));
        if (type.kind() != NodeKind.SUBTREE || isStandIn(type)) {
            NodeArguments.refuseUnknown(args, fields, type.name());
            NodeArguments compiled = NodeArguments.compile(args, fields, scope);
            return new NodeArguments(type.resolver().apply(compiled.inputs()), compiled.outputs());
        }
        String tree = args.at("tree").text();
        if (library.treeSource(tree).isPresent()) {
            NodeArguments.refuseUnknown(args, fields, tree);
        }
        // A parameter that is left out takes its default inside the subtree, where it is plain data.
        return NodeArguments.compile(
                args,
                fields.stream()
                        .filter(field ->
                                field.required() || args.at(field.name()).isPresent())
                        .collect(toList()),
                scope);
    }

    /** The preview makes a game's node a subtree node whose type, and not an argument, names the tree. */
    private static boolean isStandIn(NodeType subtree) {
        return !subtree.standIn().tree().isEmpty();
    }

    /** The position of a node that has no siblings. */
    private TreeNodeBuilder.Position apart(int index, int group) {
        return new TreeNodeBuilder.Position(index, layout.flags(1), group);
    }

    private TreeNodeBuilder placeholder(Cursor at, TreeNodeBuilder.Position position) {
        // No object is at this place, so it has no guards, id or transitions.
        Cursor nowhere = at.at("");
        NodeScope scope = new NodeScope(builder, new Blackboard(builder), at, "");
        return new TreeNodeBuilder(
                        null,
                        new NodeInfo("", "", at.file(), "", ""),
                        nowhere,
                        null,
                        NodeArguments.NONE,
                        scope,
                        layout,
                        position)
                .finish();
    }

    private static boolean isEnabled(Cursor node) {
        return node.value() instanceof Json.Obj object && !object.flag("disabled");
    }
}
