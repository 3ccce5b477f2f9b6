package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Changes foreign trees until the compiler would take them. A node that cannot be one of ours is declared as the game's own. */
final class TreeAdapter {
    /** The port by which a subtree node names its tree. */
    private static final String CALLEE = "ID";

    private static final Counterpart FILLER = Counterpart.of("", Check.SUCCEED);

    private final Map<String, ForeignType> types;
    private final Problems notes;

    /** Each after those that it runs. */
    private final Set<ForeignTree> ordered = new LinkedHashSet<>();

    private TreeAdapter(Map<String, ForeignType> types, Problems notes) {
        this.types = types;
        this.notes = notes;
    }

    /** Fits the trees, completes the types from their uses, and returns the types of all keys and ports. */
    static TypeInference fit(List<ForeignTree> trees, Map<String, ForeignType> types, Problems notes) {
        TreeAdapter adapting = new TreeAdapter(types, notes);
        trees.forEach(tree -> adapting.order(tree, new HashSet<>()));
        adapting.ordered.forEach(tree -> tree.nodes().forEach(adapting::checkCounterpart));
        adapting.ordered.forEach(TreeAdapter::gatherKeys);
        TypeInference typing;
        do {
            trees.forEach(tree ->
                    tree.nodes().stream().filter(ForeignNode::isDeclared).forEach(adapting::describe));
            typing = new TypeInference(trees, types);
        } while (adapting.dropMistyped(typing));
        adapting.ordered.forEach(adapting::findWrites);
        adapting.ordered.forEach(adapting::findInstantStandIns);
        trees.forEach(adapting::fill);
        return typing;
    }

    private void order(ForeignTree tree, Set<ForeignTree> open) {
        if (ordered.contains(tree)) {
            return;
        }
        open.add(tree);
        for (ForeignNode node : tree.nodes()) {
            if (node.callee != null
                    && (open.contains(node.callee)
                            || open.size() > TreeCompiler.MAX_DEPTH
                            || !node.children.isEmpty())) {
                node.lose(
                        notes,
                        say(
                                "`{0}` cannot be run as a subtree here, since it runs itself or lies too deep.",
                                node.callee.title),
                        say("The node is declared as the game's own."));
                node.callee = null;
            } else if (node.callee != null) {
                node.ports.remove(CALLEE);
                order(node.callee, open);
            }
        }
        open.remove(tree);
        ordered.add(tree);
    }

    private void checkCounterpart(ForeignNode node) {
        Counterpart counterpart = node.counterpart;
        if (counterpart == null) {
            return;
        }
        if (node.children.size() > counterpart.type().family().maxChildren()
                || !counterpart.quantities().stream().allMatch(each -> fits(node, counterpart, each))) {
            node.drop(notes);
            return;
        }
        for (String port : List.copyOf(node.ports.keySet())) {
            if (counterpart.quantity(port).isEmpty()) {
                ForeignNode.Given given = requireNonNull(node.ports.remove(port));
                node.kept.put(port, given.isKey() ? "{" + given.text() + "}" : given.text());
                node.lose(notes, say("`{0}` has no effect here.", port), say("It is kept in the file."));
            }
        }
    }

    private static boolean fits(ForeignNode node, Counterpart counterpart, Counterpart.Quantity quantity) {
        ForeignNode.Given given = node.ports.get(quantity.port());
        if (given == null || given.isUnset()) {
            return counterpart.type().arguments().stream()
                    .noneMatch(field -> field.required() && field.name().equals(quantity.argument()));
        }
        return given.isKey()
                || (PortValues.read(given.text(), Type.NUMBER).orElse(null) instanceof Json.Num number
                        && (quantity.unit() == Counterpart.Unit.MILLISECONDS
                                ? number.value().signum() >= 0
                                : (number.value().scale() <= 0 && number.value().signum() > 0)
                                        || (quantity.unit() == Counterpart.Unit.OPEN_COUNT
                                                && number.equals(Json.of(-1)))));
    }

    private static void gatherKeys(ForeignTree tree) {
        tree.keys.addAll(tree.ports.keySet());
        tree.passed.addAll(tree.ports.keySet());
        tree.fixedKeys.forEach((key, fixed) -> {
            tree.keys.add(key);
            if (fixed.isWritten()) {
                tree.written.add(key);
            }
        });
        for (ForeignNode node : tree.nodes()) {
            if (node.callee != null) {
                node.callee.keys.stream()
                        .filter(key ->
                                key.startsWith(ImportedAttributes.GLOBAL) || (node.sharesKeys && !key.startsWith("_")))
                        .forEach(key -> node.ports.putIfAbsent(key, new ForeignNode.Given(key, true)));
                node.callee.keys.addAll(node.ports.keySet());
                node.callee.passed.addAll(node.ports.keySet());
            }
            node.ports.values().stream().filter(ForeignNode.Given::isKey).forEach(given -> tree.keys.add(given.text()));
            tree.keys.addAll(node.uses.keySet());
        }
    }

    /** Widens a type to take this use of it. */
    private void describe(ForeignNode node) {
        ForeignType type = types.computeIfAbsent(node.type, ForeignType::new);
        type.isOftenInstant |= node.isOftenInstant;
        NodeKind said = requireNonNullElse(type.kind, requireNonNullElse(node.kind, NodeKind.TASK));
        if (said == NodeKind.COMPOSITE || node.children.size() > 1) {
            type.kind = NodeKind.COMPOSITE;
        } else if (node.children.isEmpty()) {
            type.kind = said;
        } else {
            type.kind = NodeKind.DECORATOR;
        }
        node.ports.forEach((name, given) -> {
            ForeignType.Port port = type.ports.getOrDefault(
                    name, given.isWritten() ? ForeignType.Port.OUTPUT : ForeignType.Port.UNKNOWN);
            type.ports.put(name, given.isKey() || given.isUnset() ? port : port.asInput());
        });
    }

    private boolean dropMistyped(TypeInference typing) {
        List<ForeignNode> mistyped = ordered.stream()
                .flatMap(tree -> tree.nodes().stream()
                        .filter(node -> node.counterpart != null && isMistyped(tree, node, typing)))
                .toList();
        mistyped.forEach(node -> node.drop(notes));
        return !mistyped.isEmpty();
    }

    private static boolean isMistyped(ForeignTree tree, ForeignNode node, TypeInference typing) {
        boolean hasOddPort = node.ports.values().stream()
                .anyMatch(given -> given.isKey() && typing.ofKey(tree, given.text()) != Type.NUMBER);
        return hasOddPort
                || node.uses.entrySet().stream()
                        .anyMatch(use -> use.getValue().type() != null
                                && use.getValue().type() != typing.ofKey(tree, use.getKey()));
    }

    private void findWrites(ForeignTree tree) {
        tree.nodes()
                .forEach(node -> node.uses.forEach((key, use) -> {
                    if (use.isWritten()) {
                        tree.written.add(key);
                    }
                }));
        tree.nodes()
                .forEach(node -> node.ports.forEach((port, given) -> {
                    if (given.isKey() && isOutput(node, port, types)) {
                        tree.written.add(given.text());
                    }
                }));
    }

    static boolean isOutput(ForeignNode node, String port, Map<String, ForeignType> types) {
        return node.callee != null
                ? node.callee.written.contains(port)
                : node.counterpart == null
                        && requireNonNull(requireNonNull(types.get(node.type))
                                        .ports
                                        .get(port))
                                .isOutput();
    }

    /** The earlier children of a reactive sequence must succeed again in every tick for its last child to run. */
    private void findInstantStandIns(ForeignTree tree) {
        List<ForeignNode> earlier = new ArrayList<>();
        for (ForeignNode node : tree.nodes()) {
            if (node.counterpart != null && node.counterpart.type().equals(Reactive.SEQUENCE)) {
                earlier.addAll(node.children.subList(0, Math.max(0, node.children.size() - 1)));
            }
        }
        for (ForeignNode node : ForeignTree.reachedFrom(earlier)) {
            if (node.isDeclared()) {
                requireNonNull(types.get(node.type)).isInstantInPreview = true;
            }
        }
    }

    /** Other tools save trees that are not finished. */
    private void fill(ForeignTree tree) {
        for (ForeignNode node : tree.nodes()) {
            NodeKind kind;
            if (node.counterpart != null) {
                kind = node.counterpart.type().kind();
            } else if (node.isDeclared()) {
                kind = requireNonNull(types.get(node.type)).kind;
            } else {
                kind = NodeKind.SUBTREE;
            }
            if (node.children.isEmpty() && (kind == NodeKind.COMPOSITE || kind == NodeKind.DECORATOR)) {
                node.children.add(filler(node.place, node.id + "/empty"));
            }
        }
        if (tree.root == null) {
            tree.root = filler(tree.place, "/empty");
        }
    }

    private ForeignNode filler(Place place, String id) {
        ForeignNode filler = new ForeignNode(place, id, FILLER.type().name());
        filler.counterpart = FILLER;
        filler.kept.put(ImportedAttributes.FORM, ImportedAttributes.FILLER);
        notes.add(Problem.warning(place, say("There is nothing below this."), say("A succeed node takes its place.")));
        return filler;
    }
}
