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

    /** Where a node hangs. {@code type} is its parent's, if that is in the same file. */
    private record Hanger(String path, @Nullable NodeType type, int depth, SharedSlots lane) {
        Hanger inLane(SharedSlots other) {
            return new Hanger(path, type, depth, other);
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
                new Hanger("", null, 0, new SharedSlots()));
    }

    /** A node that does nothing but fail. */
    CompiledNode nothing(Cursor at) {
        return placeholder(at, new Use(new Tree(Json.Obj.EMPTY), "", new Blackboard(builder)));
    }

    private CompiledNode tree(Source source, Blackboard.Caller caller, MemoryCell running, Hanger hanger) {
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
        CompiledNode node = node(root, running, use, hanger);
        callStack.remove(callStack.size() - 1);
        return node;
    }

    private CompiledNode node(Cursor at, MemoryCell running, Use use, Hanger hanger) {
        if (hanger.depth() >= MAX_DEPTH) {
            at.error(
                    say("The tree is more than {0} nodes deep here, counting through subtrees.", MAX_DEPTH),
                    say("Flatten it."));
            return placeholder(at, use);
        }
        TreeNode document = new TreeNode(at.object());
        NodeInfo info = new NodeInfo(
                NodeInfo.path(use.path(), document.id()), hanger.path(), at.file(), document.id(), document.type());
        NodeScope scope = new NodeScope(builder, use.blackboard(), at, info.path());
        NodeType type = typeOf(at.at("type"));
        NodeArguments arguments = type == null ? NodeArguments.NONE : arguments(at, type, use, scope);
        Evaluator.Bool when = scope.compile(at.at("when"), Shape.Text.CONDITION, "when")
                .map(Expression::bool)
                .orElse(null);
        Evaluator.Bool whilst = scope.compile(at.at("while"), Shape.Text.CONDITION, "while")
                .map(Expression::bool)
                .orElse(null);

        List<Cursor> enabled = at.at("children").items().stream()
                .filter(TreeCompiler::isEnabled)
                .map(Cursor::asNode)
                .toList();
        boolean subtree = type != null && type.kind() == NodeKind.SUBTREE;
        BitRange childBits = layout.bits(subtree ? 1 : enabled.size());
        Hanger here = new Hanger(info.path(), type, hanger.depth() + 1, hanger.lane());
        Hanger apart = new Hanger(info.path(), null, here.depth(), hanger.lane());
        List<CompiledNode> children = new ArrayList<>();
        if (subtree) {
            inline(
                            at.at("args").at("tree"),
                            new Blackboard.Caller(info.path(), arguments.inputs(), arguments.outputs()),
                            childBits.cell(0, ""),
                            apart)
                    .ifPresent(children::add);
        } else {
            boolean inTurn = enabled.size() == 1 || (type != null && builder.linking.runsChildrenInTurn(type));
            enabled.forEach(child -> children.add(node(
                    child, childBits.cell(children.size(), ""), use, inTurn ? here : here.inLane(new SharedSlots()))));
        }
        Map<String, CompiledNode> hooks = new HashMap<>();
        TreeNode.HOOKS.stream()
                .filter(hook -> isEnabled(at.at(hook)))
                .forEach(hook -> hooks.put(
                        hook, node(at.at(hook).asNode(), layout.bits(1).cell(0, ""), use, apart)));
        if (type != null) {
            StructureRules.checkNode(at, type, enabled.size(), hanger.type());
            hooks.forEach(
                    (hook, node) -> StructureRules.checkInstant(at.at(hook).asNode(), node, say("`{0}`", hook)));
            for (int i = 0; i < Math.min(enabled.size(), type.family().instantChildren()); i++) {
                StructureRules.checkInstant(
                        enabled.get(i), children.get(i), say("the first child of `{0}`", type.name()));
            }
            while (children.size() < (subtree ? 1 : type.family().minChildren())) {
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
                both(when, whilst),
                whilst,
                takesTime,
                new SourceDebugInfo(at, arguments.inputs(), scope));
        TreeNodeSite site = new TreeNodeSite(
                parts,
                at,
                arguments,
                hooks,
                scope,
                layout,
                Optional.of(hanger.lane()).filter(any -> type != null && type.kind() == NodeKind.TASK));
        CompiledNode node = type == null ? new Placeholder(site) : builder.linking.node(type, site);
        layout.add(node);

        return node;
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

    private Optional<CompiledNode> inline(Cursor name, Blackboard.Caller caller, MemoryCell running, Hanger hanger) {
        Source source = library.find(Shape.Text.TREE_NAME, name).orElse(null);
        if (source != null && callStack.contains(source)) {
            name.error(
                    say("The tree `{0}` runs itself, directly or through other subtrees.", name.text()),
                    say("Use `repeat` or a state machine to loop."));
            return Optional.empty();
        }
        return Optional.ofNullable(source).map(found -> tree(found, caller, running, hanger));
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
