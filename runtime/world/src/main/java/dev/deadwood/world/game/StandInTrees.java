package dev.deadwood.world.game;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Statements;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Checks the trees that stand in for a game's nodes, and makes each of those nodes one that runs its tree as a subtree. */
final class StandInTrees {
    private final SourceProject project;
    private final Library library;
    private final Problems problems;

    /** The enabled nodes of each tree that has been looked into. */
    private final Map<String, List<TreeNode>> nodesByTree = new HashMap<>();

    StandInTrees(SourceProject project, Problems problems) {
        this.project = project;
        this.problems = problems;
        library = project.library();
    }

    /** The preview's version of each node type that has a tree, and is not bound. */
    List<NodeType> types(Predicate<String> isBound) {
        List<NodeType> types = new ArrayList<>();
        Declarations.of(project, "nodes", new Problems()).forEach((name, declaration) -> {
            NodeType type = library.vocabulary().nodes().get(name);
            if (type != null && !type.standIn().tree().isEmpty() && !isBound.test(name)) {
                types.add(checked(type, declaration));
            }
        });
        return types;
    }

    private NodeType checked(NodeType type, Cursor declaration) {
        Problems own = new Problems();
        check(type, declaration.asSource().root(own).at("standIn").at("tree"));
        problems.addAll(own.list());
        Optional<Problem> error = own.list().stream().filter(Problem::isError).findFirst();
        if (error.isPresent()) {
            return type.loweredAs(type.kind(), node -> refuse(node, type, error.get()));
        }
        return type.loweredAs(NodeKind.SUBTREE, node -> {
            Op runTree = Subtree.TYPE.lowering().lower(node);
            return type.kind() == NodeKind.ACTION && type.preempts()
                    ? Statements.block(Statements.HALT_PREEMPTED, runTree)
                    : runTree;
        });
    }

    /** Only the trees that have the node are kept from running. */
    private static Op refuse(NodeBuilder node, NodeType type, Problem error) {
        node.at()
                .error(
                        say("The stand-in of `{0}` has an error: {1}", type.name(), error.message()),
                        say("Fix {0} first.", error.place()));
        return Statements.FAILURE;
    }

    private void check(NodeType type, Cursor name) {
        if (type.family().maxChildren() > 0) {
            name.error(
                    say("Only a condition, an action or a task can have a tree as its stand-in."), say("Remove it."));
            return;
        }
        Source source = library.findSubtree(name).orElse(null);
        if (source == null) {
            return;
        }
        if (reaches(name.text(), type.name())) {
            name.error(
                    say(
                            "The tree `{0}` stands in for `{1}`, but uses `{1}` itself, directly or through other trees.",
                            name.text(), type.name()),
                    say("Build the stand-in from other nodes."));
        } else if (type.kind().isInstant() && takesTime(source)) {
            name.error(
                    say("The tree `{0}` can take more than one tick, but here it must end at once.", name.text()),
                    say("Use only conditions and actions in it, or declare `{0}` as a task.", type.name()));
        }
        Tree tree = new Tree(source.json());
        type.arguments().forEach(argument -> checkArgument(argument, tree, name));
        Shape.Group arguments = new Shape.Group(type.arguments());
        for (Tree.Key key : tree.keys()) {
            if (key.isParameter()
                    && key.json().get("default") == null
                    && arguments.field(key.name()).isEmpty()) {
                name.warning(
                        say(
                                "`{0}` has no argument `{1}`, so that parameter of its stand-in is blank.",
                                type.name(), key.name()),
                        Hints.didYouMean(key.name(), arguments.leading())
                                .orElse(say("Give the parameter a default, or remove it.")));
            }
        }
    }

    /** A tree need not take every argument, but a key that has an argument's name must fit it. */
    private void checkArgument(Field argument, Tree tree, Cursor name) {
        boolean isOutput = argument.shape() instanceof Shape.Output;
        Type declared = argument.shape() instanceof Shape.Output output
                ? output.type()
                : ((Shape.Value) argument.shape()).type();
        Tree.Key key = tree.key(argument.name()).orElse(null);
        if (key == null) {
            if (isOutput) {
                name.warning(
                        say(
                                "The tree `{0}` has no result `{1}`, so the preview never writes that output.",
                                name.text(), argument.name()),
                        say("Add a key of that name, and mark it as a result."));
            }
            return;
        }
        Type held = library.typeOf(key).orElse(declared);
        if (!held.equals(declared)) {
            name.error(
                    say(
                            "`{0}` is declared as {1}, but the key of that name in the tree `{2}` holds {3}.",
                            key.name(), Literals.describe(declared), name.text(), Literals.describe(held)),
                    say("Change the key's type, or its name."));
        } else if (isOutput && !key.isResult()) {
            name.error(
                    say(
                            "`{0}` is an output, but the key of that name in the tree `{1}` is not a result.",
                            key.name(), name.text()),
                    say("Mark the key as a result."));
        } else if (!isOutput && (!key.isParameter() || key.isResult())) {
            name.error(
                    say(
                            "`{0}` is an argument, but the key of that name in the tree `{1}` does not receive it.",
                            key.name(), name.text()),
                    say("Mark the key as a parameter, and not as a result."));
        }
    }

    /** The tree's own errors are reported where it is checked as a tree. */
    private boolean takesTime(Source tree) {
        Problems ignored = new Problems();
        ProgramBuilder builder = new ProgramBuilder(tree.root(ignored), library, ExpressionObserver.NONE, ignored);
        builder.instantTree("standIn", tree);
        return builder.takesTime("standIn");
    }

    /** Whether a tree has a node of a type, or runs a subtree or a stand-in that does. */
    private boolean reaches(String start, String type) {
        Set<String> seen = new HashSet<>(Set.of(start));
        Deque<String> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            for (TreeNode node : nodesByTree.computeIfAbsent(open.remove(), this::enabledNodes)) {
                if (node.type().equals(type)) {
                    return true;
                }
                Subtree.treeInPreview(node, library).filter(seen::add).ifPresent(open::add);
            }
        }
        return false;
    }

    private List<TreeNode> enabledNodes(String tree) {
        List<TreeNode> nodes = new ArrayList<>();
        Deque<TreeNode> open =
                new ArrayDeque<>(library.tree(tree).flatMap(Tree::root).stream().toList());
        while (!open.isEmpty()) {
            TreeNode node = open.remove();
            if (!node.isDisabled()) {
                nodes.add(node);
                open.addAll(node.below());
            }
        }
        return nodes;
    }
}
