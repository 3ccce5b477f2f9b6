package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.run.BitRange;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.MemoryLayout;
import dev.deadwood.core.internal.run.NodeParts;
import dev.deadwood.core.internal.run.SharedSlots;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final Problems problems;
    private final MemoryLayout layout;
    private final Set<Source> checked = new HashSet<>();
    private final List<Source> callStack = new ArrayList<>();

    /** One use of a tree, below the subtree node at {@code path}. */
    private record Use(Tree tree, String path, Blackboard blackboard) {}

    /**
     * Where a node stands in the expanded tree.
     *
     * @param parentType null for a root or a hook, to which the rules about parents do not apply
     * @param slots the memory that it may share with tasks that cannot run while it does
     */
    private record TreePosition(String parentPath, @Nullable NodeType parentType, int depth, SharedSlots slots) {
        TreePosition withOwnSlots() {
            return new TreePosition(parentPath, parentType, depth, new SharedSlots());
        }

        TreePosition withoutParentType() {
            return new TreePosition(parentPath, null, depth, slots);
        }
    }

    TreeCompiler(ProgramBuilder builder) {
        this.builder = builder;
        library = builder.library;
        problems = builder.problems;
        layout = builder.layout;
    }

    /** Compiles a tree whose nodes and keys are named below {@code path}, with these values in place of its defaults. */
    CompiledNode root(Source tree, String path, Map<String, Object> given) {
        if (ExpandedSize.exceeds(MAX_NODES, tree, library)) {
            Cursor root = tree.root(problems).at("root").asNode();
            root.error(
                    say("The tree has more than {0} nodes once its subtrees are expanded.", MAX_NODES),
                    say("Use fewer copies of large subtrees."));
            return nothing(root);
        }
        return tree(
                tree,
                new Blackboard.Caller(path, given),
                layout.bits(1).cell(0, ""),
                new TreePosition("", null, 0, new SharedSlots()));
    }

    /** A node that does nothing but fail. */
    CompiledNode nothing(Cursor at) {
        return placeholder(at, new Use(new Tree(Json.Obj.EMPTY), "", new Blackboard(builder)));
    }

    private CompiledNode tree(Source source, Blackboard.Caller caller, MemoryCell running, TreePosition position) {
        Cursor file = source.root(problems);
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
            return placeholder(root, use);
        }
        callStack.add(source);
        CompiledNode node = node(root, running, use, position);
        callStack.remove(callStack.size() - 1);
        return node;
    }

    private CompiledNode node(Cursor at, MemoryCell running, Use use, TreePosition position) {
        if (position.depth() >= MAX_DEPTH) {
            at.error(
                    say("The tree is more than {0} nodes deep here, counting through subtrees.", MAX_DEPTH),
                    say("Flatten it."));
            return placeholder(at, use);
        }
        TreeNode document = new TreeNode(at.object());
        NodeInfo info = new NodeInfo(
                NodeInfo.path(use.path(), document.id()),
                position.parentPath(),
                at.file(),
                document.id(),
                document.type());
        NodeScope scope = new NodeScope(builder, use.blackboard(), at, info.path());
        NodeType type = typeOf(at.at("type"));
        NodeArguments arguments = type == null ? NodeArguments.NONE : arguments(at, type, use, scope);
        Evaluator.Bool whenGuard = guard(at, "when", scope);
        Evaluator.Bool whileGuard = guard(at, "while", scope);

        TreePosition below = new TreePosition(info.path(), type, position.depth() + 1, position.slots());
        BitRange childBits =
                layout.bits(isSubtree(type) ? 1 : enabledChildren(at).size());
        List<CompiledNode> children =
                isSubtree(type) ? subtree(at, arguments, childBits, below) : children(at, childBits, use, below);
        Map<String, CompiledNode> hooks = hooks(at, use, below);
        if (type != null) {
            checkStructure(at, type, position, children, hooks);
            while (children.size() < (isSubtree(type) ? 1 : type.family().minChildren())) {
                children.add(placeholder(at, use));
            }
        }

        boolean takesTime =
                (type != null && type.takesTime()) || children.stream().anyMatch(CompiledNode::takesTime);
        NodeParts parts = new NodeParts(
                info,
                running,
                List.copyOf(children),
                childBits,
                both(whenGuard, whileGuard),
                whileGuard,
                takesTime,
                new SourceDebugInfo(at, arguments.inputs(), scope));
        boolean isTask = type != null && type.kind() == NodeKind.TASK;
        TreeNodeSite site = new TreeNodeSite(
                parts, at, arguments, hooks, scope, layout, isTask ? Optional.of(position.slots()) : Optional.empty());
        CompiledNode node = type == null ? new Placeholder(site) : builder.codeLookup.node(type, site);
        layout.add(node);
        return node;
    }

    private static Evaluator.@Nullable Bool guard(Cursor at, String field, NodeScope scope) {
        return scope.compile(at.at(field), Shape.Text.CONDITION, field)
                .map(Expression::bool)
                .orElse(null);
    }

    private List<CompiledNode> children(Cursor at, BitRange bits, Use use, TreePosition below) {
        List<Cursor> enabled = enabledChildren(at);
        NodeType parent = below.parentType();
        boolean inTurn = enabled.size() == 1 || (parent != null && builder.codeLookup.runsChildrenInTurn(parent));
        List<CompiledNode> children = new ArrayList<>();
        for (Cursor child : enabled) {
            children.add(node(child, bits.cell(children.size(), ""), use, inTurn ? below : below.withOwnSlots()));
        }
        return children;
    }

    /** The one child of a subtree node: the root of the tree that it names, if there is such a tree. */
    private List<CompiledNode> subtree(Cursor at, NodeArguments arguments, BitRange bits, TreePosition below) {
        Blackboard.Caller caller = new Blackboard.Caller(below.parentPath(), arguments.inputs(), arguments.outputs());
        List<CompiledNode> children = new ArrayList<>();
        inline(at.at("args").at("tree"), caller, bits.cell(0, ""), below.withoutParentType())
                .ifPresent(children::add);
        return children;
    }

    private Map<String, CompiledNode> hooks(Cursor at, Use use, TreePosition below) {
        Map<String, CompiledNode> hooks = new HashMap<>();
        for (String hook : TreeNode.HOOKS) {
            if (isEnabled(at.at(hook))) {
                hooks.put(hook, node(at.at(hook).asNode(), layout.bits(1).cell(0, ""), use, below.withoutParentType()));
            }
        }
        return hooks;
    }

    private static void checkStructure(
            Cursor at,
            NodeType type,
            TreePosition position,
            List<CompiledNode> children,
            Map<String, CompiledNode> hooks) {
        List<Cursor> enabled = enabledChildren(at);
        StructureRules.checkNode(at, type, enabled.size(), position.parentType());
        hooks.forEach((hook, node) -> StructureRules.checkInstant(at.at(hook).asNode(), node, say("`{0}`", hook)));
        for (int i = 0; i < Math.min(enabled.size(), type.family().instantChildren()); i++) {
            StructureRules.checkInstant(enabled.get(i), children.get(i), say("the first child of `{0}`", type.name()));
        }
    }

    private static List<Cursor> enabledChildren(Cursor at) {
        return at.at("children").items().stream()
                .filter(TreeCompiler::isEnabled)
                .map(Cursor::asNode)
                .toList();
    }

    private static boolean isSubtree(@Nullable NodeType type) {
        return type != null && type.kind() == NodeKind.SUBTREE;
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
        if (type.kind() != NodeKind.SUBTREE) {
            NodeArguments.refuseUnknown(args, fields, type.name());
            NodeArguments compiled = NodeArguments.compile(args, fields, scope);
            return new NodeArguments(type.resolver().apply(compiled.inputs()), compiled.outputs());
        }
        String tree = args.at("tree").text();
        if (library.trees().containsKey(tree)) {
            NodeArguments.refuseUnknown(args, fields, tree);
        }
        // A parameter that is left out takes its default inside the subtree, where it is plain data.
        return NodeArguments.compile(
                args,
                fields.stream()
                        .filter(field ->
                                field.required() || args.at(field.name()).isPresent())
                        .toList(),
                scope);
    }

    private Optional<CompiledNode> inline(
            Cursor name, Blackboard.Caller caller, MemoryCell running, TreePosition position) {
        Source source = library.find(Shape.Text.TREE_NAME, name).orElse(null);
        if (source != null && callStack.contains(source)) {
            name.error(
                    say("The tree `{0}` runs itself, directly or through other subtrees.", name.text()),
                    say("Use `repeat` or a state machine to loop."));
            return Optional.empty();
        }
        return Optional.ofNullable(source).map(found -> tree(found, caller, running, position));
    }

    private CompiledNode placeholder(Cursor at, Use use) {
        NodeScope scope = new NodeScope(builder, use.blackboard(), at, "");
        NodeParts parts = new NodeParts(
                new NodeInfo("", "", at.file(), "", ""),
                layout.bits(1).cell(0, ""),
                List.of(),
                layout.bits(0),
                null,
                null,
                false,
                new SourceDebugInfo(at, Map.of(), scope));
        return new Placeholder(
                new TreeNodeSite(parts, at, NodeArguments.NONE, Map.of(), scope, layout, Optional.empty()));
    }

    private static boolean isEnabled(Cursor node) {
        return node.value() instanceof Json.Obj object && !object.flag("disabled");
    }

    private static Evaluator.@Nullable Bool both(Evaluator.@Nullable Bool first, Evaluator.@Nullable Bool second) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        return frame -> first.test(frame) && second.test(frame);
    }
}
