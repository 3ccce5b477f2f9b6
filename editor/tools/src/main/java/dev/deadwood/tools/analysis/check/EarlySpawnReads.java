package dev.deadwood.tools.analysis.check;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** In a brain, {@code spawn} and {@code convert} fill their key only after the tick. This finds nodes that read it within that tick. */
final class EarlySpawnReads {
    private final SourceProject project;
    private final PossibleResults outcomes;
    private final Problems problems;
    /** For each tree that has been looked at, the keys that may still be unfilled when it ends. */
    private final Map<String, Set<String>> unfilledAtEnd = new HashMap<>();

    private EarlySpawnReads(SourceProject project, PossibleResults outcomes, Problems problems) {
        this.project = project;
        this.outcomes = outcomes;
        this.problems = problems;
    }

    /** The trees to check: all but those that only reactions and spawn rules use, in which the key is filled at once. */
    static Set<String> treesToCheck(SourceProject project, Collection<CreatureConfig> creatures) {
        if (project.files().stream().anyMatch(file -> file.source() == null)) {
            /* A file that cannot be read may be the one that says how a tree is used. */
            return Set.of();
        }

        Set<String> instant = withSubtrees(
                project,
                Stream.concat(
                        creatures.stream().flatMap(creature -> creature.reactions().values().stream()),
                        project.files(FileFormat.SPAWN).stream().map(rule -> SpawnSchema.ON_SPAWN.text(rule.json()))));
        instant.removeAll(
                withSubtrees(project, creatures.stream().flatMap(creature -> Stream.ofNullable(creature.brain()))));
        Set<String> trees = new HashSet<>(project.library().trees().keySet());
        trees.removeAll(instant);
        return trees;
    }

    static void check(String tree, SourceProject project, Problems problems) {
        new EarlySpawnReads(project, new PossibleResults(project.library()), problems).tree(tree, 0);
    }

    private static Set<String> withSubtrees(SourceProject project, Stream<String> trees) {
        Set<String> all = new HashSet<>();
        Deque<String> open = trees.collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            String name = open.remove();
            if (all.add(name)) {
                project.library().tree(name).stream()
                        .flatMap(tree -> tree.nodes().stream())
                        .forEach(node -> Subtree.treeOf(node).ifPresent(open::add));
            }
        }
        return all;
    }

    private Set<String> tree(String name, int depth) {
        Source source = project.library().trees().get(name);
        /* Entered first, so that a recursive subtree ends here. */
        if (source != null && unfilledAtEnd.putIfAbsent(name, Set.of()) == null) {
            unfilledAtEnd.put(name, node(source.root(problems).at("root").asNode(), Set.of(), depth));
        }
        return unfilledAtEnd.getOrDefault(name, Set.of());
    }

    /** Checks a branch that starts with these keys unfilled, and returns those that are unfilled when it ends. */
    private Set<String> node(Cursor at, Set<String> before, int depth) {
        TreeNode node = new TreeNode(at.object());
        NodeType type = outcomes.typeOf(node).orElse(null);
        if (type == null || node.isDisabled() || depth >= TreeCompiler.MAX_DEPTH) {
            return before;
        }
        if (!before.isEmpty()) {
            reportReads(at, type, before);
        }
        Set<String> unfilled = new HashSet<>(node(at.at("onEnter").asNode(), before, depth + 1));
        if (mayWaitBeforeItsChild(type)) {
            unfilled.clear();
        }
        boolean inTurn = !type.family().flow().childrenAreAlternatives();
        Set<String> atStart = Set.copyOf(unfilled);
        for (Cursor child : at.at("children").items()) {
            Set<String> after = node(child.asNode(), inTurn ? Set.copyOf(unfilled) : atStart, depth + 1);
            if (inTurn) {
                unfilled.clear();
            }
            unfilled.addAll(after);
        }
        node(at.at("onExit").asNode(), Set.of(), depth + 1);

        type.arguments().stream()
                .filter(argument -> argument.shape() instanceof Shape.Output)
                .forEach(output -> unfilled.remove(node.args().text(output.name())));
        if (outcomes.takesTime(node) && (node.children().isEmpty() || !inTurn)) {
            unfilled.clear();
        }
        type.argumentWith(ArgumentRole.FILLED_AFTER_TICK)
                .ifPresent(output -> unfilled.add(node.args().text(output)));
        Subtree.treeOf(node).ifPresent(tree -> unfilled.addAll(sharedWithCaller(node, tree, depth)));
        unfilled.remove("");
        return unfilled;
    }

    private static boolean mayWaitBeforeItsChild(NodeType type) {
        return type.kind() == NodeKind.DECORATOR && type.takesTime() && !type.has(NodeTrait.LOOP);
    }

    /** The caller's names for the results and variables that a subtree leaves unfilled. */
    private List<String> sharedWithCaller(TreeNode call, String name, int depth) {
        return tree(name, depth + 1).stream()
                .map(key -> project.library()
                                .tree(name)
                                .flatMap(tree -> tree.key(key))
                                .isPresent()
                        ? call.args().text(key)
                        : key)
                .toList();
    }

    /** Waiting until the key is filled is the right way to read it. */
    private void reportReads(Cursor node, NodeType type, Set<String> unfilled) {
        List<Cursor> expressions = new ArrayList<>(List.of(node.at("when"), node.at("while")));
        boolean waitsForCondition = type.kind() == NodeKind.TASK
                && type.argumentWith(ArgumentRole.DECIDES_RESULT).isPresent();
        if (!waitsForCondition) {
            node.at("args").members().stream()
                    .filter(argument -> Literals.expression(argument.value()).isPresent())
                    .forEach(expressions::add);
        }
        for (Cursor at : expressions) {
            List<Token> tokens = Lexer.tokens(at.text());
            for (int i = 0; i < tokens.size(); i++) {
                Token token = tokens.get(i);
                boolean isProperty = i > 0 && tokens.get(i - 1).is(".");
                if (token.kind() == Token.Kind.NAME && !isProperty && unfilled.contains(token.text())) {
                    at.warning(
                            say(
                                    "`{0}` is still none here: a creature that a brain spawns appears only after this tick.",
                                    token.text()),
                            say(
                                    "Give its variables their values in the spawn node, or wait until `{0} != none`.",
                                    token.text()));
                }
            }
        }
    }
}
