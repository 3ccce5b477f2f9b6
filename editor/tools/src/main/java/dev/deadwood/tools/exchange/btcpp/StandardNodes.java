package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Replaces the standard nodes and the scripts in the trees of an import with our own nodes. */
final class StandardNodes {
    private final Problems notes;
    private final KeySurvey survey;
    private final SkipSurvey skips;

    /** What each tree does when its root is skipped. The first node that runs it decides. */
    private final Map<ForeignTree, Skip> rootSkips = new HashMap<>();

    private final Deque<ForeignTree> open = new ArrayDeque<>();

    /** How many of the nodes above the current one test something in every tick. */
    private int interrupters;

    /** The nodes that are ticked again while a later branch is running. */
    private final Set<ForeignNode> outranking = new HashSet<>();

    private StandardNodes(List<ForeignTree> trees, Map<String, ForeignType> types, Problems notes) {
        this.notes = notes;
        survey = new KeySurvey(trees, types);
        skips = new SkipSurvey(trees);
    }

    static void replace(List<ForeignTree> trees, Map<String, ForeignType> types, Problems notes) {
        StandardNodes nodes = new StandardNodes(trees, types, notes);
        Set<String> names =
                trees.stream().flatMap(tree -> nodes.survey.keys(tree).stream()).collect(Collectors.toSet());
        List<ForeignTree> mainFirst = trees.stream()
                .sorted(Comparator.comparing(tree -> !nodes.survey.isMain(tree)))
                .toList();
        for (ForeignTree tree : mainFirst) {
            nodes.enqueue(tree, Skip.SUCCESS);
            while (!nodes.open.isEmpty()) {
                nodes.replace(nodes.open.remove(), names);
            }
        }
    }

    /** Says whether the tree will do this when it is skipped. */
    private boolean enqueue(ForeignTree tree, Skip skip) {
        if (rootSkips.putIfAbsent(tree, Skip.as(skip.succeeds())) == null) {
            open.add(tree);
        }
        return skip.equals(rootSkips.get(tree));
    }

    private void replace(ForeignTree tree, Set<String> names) {
        TreeKeys keys = new TreeKeys(tree, survey, names);
        if (tree.root != null) {
            tree.root = replace(tree.root, requireNonNull(rootSkips.get(tree)), tree, keys);
            Originals.seal(tree.root);
        }
        tree.detached.replaceAll(branch -> replace(branch, Skip.SUCCESS, tree, keys));
    }

    private ForeignNode replace(ForeignNode node, Skip skip, ForeignTree tree, TreeKeys keys) {
        Replacement make = new Replacement(node, keys, notes);
        Children children = new Children(make, skips, (child, own) -> replace(child, own, tree, keys));
        Conditions conditions = new Conditions(make);
        make.isLinked = skips.maySkip(node) || children.anyMaySkip();
        int interrupts = node.type.matches("Reactive.*|WhileDoElse|Switch\\d|BlackboardCheck.*")
                        || NodeScripts.has(node, "_while")
                ? 1
                : 0;
        interrupters += interrupts;
        noteOutranking(make);
        List<ForeignNode> body = new ArrayList<>();
        ForeignNode top = conditions.around(
                own -> {
                    body.add(body(make, children, own, Dialect.isFormat3(tree.kept)));
                    return body.get(0);
                },
                skip,
                skips.maySkip(node));
        interrupters -= interrupts;
        if (body.get(0) != node) {
            body.get(0).takeLossesOf(node);
        }
        Originals.keep(node, body.get(0), top, conditions.translated, make.isLinked);
        return top;
    }

    /** {@code _onHalted} becomes a state machine, which takes over from a running branch before its child is ticked. */
    private void noteOutranking(Replacement make) {
        ForeignNode node = make.original;
        if (outranking.contains(node)) {
            outranking.addAll(node.children);
            if (NodeScripts.has(node, "_onHalted")) {
                make.differs(
                        say(
                                "In Deadwood a node with `_onHalted` halts a later branch as it starts, even if it ends at once."));
            }
        } else if (node.type.matches("Reactive(Sequence|Fallback)") && !node.children.isEmpty()) {
            outranking.addAll(node.children.subList(0, node.children.size() - 1));
        }
    }

    /** The node without its scripts. That is the node itself if it is the game's, a subtree, or just like one of ours. */
    private ForeignNode body(Replacement make, Children children, Skip skip, boolean isFormat3) {
        ForeignNode node = make.original;
        if (node.callee != null) {
            make.keys.giveKeysForWrittenValues(node, node.callee);
            if (!enqueue(node.callee, skip) && skips.maySkip(node.callee)) {
                make.differs(say(
                        "When the whole subtree is skipped, the nodes above it take that for a success or a failure."));
            }
        }
        Optional<NodeKind> kind = Dialect.kindOf(node.type);
        if (kind.isPresent()) {
            try {
                ForeignNode made = switch (kind.get()) {
                    case COMPOSITE -> new ControlNodes(make, children, skip).translate(isFormat3, interrupters > 0);
                    case DECORATOR ->
                        new DecoratorNodes(make, children, skip, interrupters > 0 && !isFormat3).translate();
                    default -> LeafNodes.translate(make, children);
                };
                if (!isPlain(node, made, children.translated, isFormat3)) {
                    return inPlaceOf(node, made);
                }
                Json roundsPerTick = made.arguments.get(Repeat.ROUNDS_PER_TICK.name());
                if (roundsPerTick != null) {
                    node.with(Repeat.ROUNDS_PER_TICK.name(), roundsPerTick);
                }
            } catch (Untranslatable why) {
                /* The translation completes a counterpart that is unfinished, or reports it. */
                if (node.counterpart == null) {
                    make.lose(node.type, why);
                }
            }
        }
        while (children.translated.size() < children.count()) {
            children.next(Skip.SUCCESS);
        }
        node.children.clear();
        node.children.addAll(children.translated);
        return node;
    }

    /** Whether its counterpart says all, with the values as they are. */
    private static boolean isPlain(ForeignNode node, ForeignNode made, List<ForeignNode> children, boolean isFormat3) {
        Counterpart counterpart = node.counterpart;
        if (counterpart == null || !made.type.equals(counterpart.type().name()) || !made.children.equals(children)) {
            return false;
        }
        if (isFormat3 && counterpart.type().equals(Wait.TYPE)) {
            return false;
        }
        return counterpart.quantities().stream().allMatch(quantity -> {
            ForeignNode.Given given = node.ports.get(quantity.port());
            boolean isOpen = quantity.unit() == Counterpart.Unit.OPEN_COUNT;
            return given == null || (!given.isKey() && given.text().strip().matches(isOpen ? "[\\d.]+|-1" : "[\\d.]+"));
        });
    }

    /** The top node of a replacement takes the original's id, label and note. */
    private static ForeignNode inPlaceOf(ForeignNode original, ForeignNode made) {
        ForeignNode node = new ForeignNode(original.place, original.id, made.type);
        node.counterpart = made.counterpart;
        node.label = original.label;
        node.note = original.note;
        node.arguments.putAll(made.arguments);
        node.guards.putAll(made.guards);
        node.children.addAll(made.children);
        return node;
    }
}
