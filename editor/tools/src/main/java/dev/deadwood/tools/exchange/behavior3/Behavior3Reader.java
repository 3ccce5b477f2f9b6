package dev.deadwood.tools.exchange.behavior3;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code .b3} projects, and the JSON that behavior3editor exports of a project, a tree or its custom nodes. */
public final class Behavior3Reader {
    private static final Map<String, NodeKind> KINDS = Map.of(
            "composite",
            NodeKind.COMPOSITE,
            "decorator",
            NodeKind.DECORATOR,
            "condition",
            NodeKind.CONDITION,
            "action",
            NodeKind.TASK);

    /** In a title, this shows a property. */
    private static final Pattern PROPERTY = Pattern.compile("<([^<>]+)>");

    private final Map<String, ForeignType> types;
    private final Problems notes;
    private final Map<ForeignTree, Cursor> trees = new LinkedHashMap<>();
    private final Map<String, ForeignTree> byId = new HashMap<>();
    private final Map<String, String> usualTitles = new HashMap<>();

    /** Custom nodes are added to {@code types}. */
    public Behavior3Reader(Map<String, ForeignType> types, Problems notes) {
        this.types = types;
        this.notes = notes;
    }

    /** {@code top} is as {@link ForeignFiles#readJson} gives it. A bare list holds trees or custom nodes. */
    public void read(String stem, Cursor top) {
        Cursor project = top.at("data").isPresent() ? top.at("data") : top;
        boolean single = project.at("nodes").value() instanceof Json.Obj;
        if (!single && !(project.at("trees").value() instanceof Json.Arr)) {
            throw ForeignFiles.refusal(
                    Place.of(top.file()),
                    say("This is not a behavior3editor project or tree."),
                    say("Export it from that editor as JSON, or give its .b3 file."));
        }
        project.at("custom_nodes").items().forEach(this::declare);
        for (Cursor at : single ? List.of(project) : project.at("trees").items()) {
            if (at.at("category").isPresent() && !at.at("nodes").isPresent()) {
                declare(at);
                continue;
            }
            ForeignTree tree = new ForeignTree(
                    at.place(),
                    at.at("title").text().isBlank() ? stem : at.at("title").text());
            tree.note = at.at("description").text();
            at.at("custom_nodes").items().forEach(this::declare);
            for (Cursor property : at.at("properties").members()) {
                tree.kept.put(property.key(), ForeignFiles.textOf(property));
                property.warning(say("`{0}` has no effect here.", property.key()), say("It is kept in the file."));
            }
            trees.put(tree, at);
            if (!at.at("id").text().isEmpty()) {
                byId.putIfAbsent(at.at("id").text(), tree);
            }
        }
    }

    /** The trees of all the files, which may run one another. */
    public List<ForeignTree> finish() {
        trees.forEach((tree, at) -> {
            Set<String> placed = new HashSet<>();
            Cursor nodes = at.at("nodes");
            tree.root = branch(tree, at.at("root"), nodes, placed, 0).orElse(null);
            Set<String> below = nodes.members().stream()
                    .flatMap(node -> links(node).stream())
                    .map(ForeignFiles::textOf)
                    .collect(Collectors.toSet());
            /* The tops of loose branches come first, and then whatever is left, which lies in a ring. */
            nodes.members().stream()
                    .sorted(Comparator.comparing(node -> below.contains(node.key())))
                    .forEachOrdered(node -> {
                        if (placed.add(node.key())) {
                            tree.detached.add(node(tree, node, nodes, placed, 0));
                        }
                    });
        });
        return List.copyOf(trees.keySet());
    }

    private void declare(Cursor at) {
        String name = at.at("name").text();
        if (StandardNodes.COUNTERPARTS.containsKey(name)
                || at.at("category").text().equals("tree")) {
            return;
        }
        ForeignType type = types.computeIfAbsent(name, ForeignType::new);
        String title = at.at("title").text();
        usualTitles.put(name, title);
        type.kind = KINDS.get(at.at("category").text());
        type.title = title.equals(name) || title.matches("(?s).*[\\[\\]{}].*")
                ? ""
                : PROPERTY.matcher(title)
                        .replaceAll(place -> properties(at)
                                        .anyMatch(property -> property.key().equals(place.group(1)))
                                ? "{$1}"
                                : "$0");
        type.help = at.at("description").text();
        properties(at)
                .forEach(property -> type.ports.put(
                        property.key(),
                        new ForeignType.Port(false, null, ForeignFiles.textOf(property), "", Map.of())));
    }

    private Optional<ForeignNode> branch(ForeignTree tree, Cursor link, Cursor nodes, Set<String> placed, int depth) {
        Cursor at = nodes.at(ForeignFiles.textOf(link));
        if (ForeignFiles.textOf(link).isEmpty()) {
            return Optional.empty();
        }
        if (!at.isPresent() || !placed.add(at.key())) {
            link.warning(
                    say("The node `{0}` is missing, or is already somewhere else.", ForeignFiles.textOf(link)),
                    say("This link is left out."));
            return Optional.empty();
        }
        return Optional.of(node(tree, at, nodes, placed, depth));
    }

    private ForeignNode node(ForeignTree tree, Cursor at, Cursor nodes, Set<String> placed, int depth) {
        if (depth >= TreeCompiler.MAX_DEPTH) {
            throw ForeignFiles.tooDeep(at.place());
        }
        ForeignNode node = new ForeignNode(
                at.place(),
                at.key().isEmpty() ? "/unnamed" : at.key(),
                at.at("name").text());
        node.counterpart = StandardNodes.COUNTERPARTS.get(node.type);
        node.callee = node.counterpart == null ? byId.get(node.type) : null;
        node.kind = KINDS.get(at.at("category").text());
        node.isOftenInstant = true;
        properties(at)
                .forEach(property ->
                        node.ports.put(property.key(), new ForeignNode.Given(ForeignFiles.textOf(property), false)));
        String title = at.at("title").text();
        boolean usual = title.equals(node.type)
                || (title.equals(usualTitles.get(node.type))
                        && !requireNonNull(types.get(node.type)).title.isEmpty());
        node.label = usual
                ? ""
                : PROPERTY.matcher(title)
                        .replaceAll(place -> Matcher.quoteReplacement(node.ports
                                .getOrDefault(place.group(1), new ForeignNode.Given(place.group(), false))
                                .text()));
        node.note = at.at("description").text();
        if (node.callee == null && at.at("category").text().equals("tree")) {
            node.lose(
                    notes,
                    say("The subtree `{0}` is in none of these files.", title),
                    say("Import it together with this one. For now the node is declared as the game's own."));
        }
        for (Cursor link : links(at)) {
            branch(tree, link, nodes, placed, depth + 1).ifPresent(node.children::add);
        }
        if (node.counterpart != null) {
            StandardNodes.adapt(tree, node, notes);
        }
        return node;
    }

    private static List<Cursor> links(Cursor node) {
        return node.at("child").isPresent()
                ? List.of(node.at("child"))
                : node.at("children").items();
    }

    /** The first versions of the editor kept some of them apart, as parameters. */
    private static Stream<Cursor> properties(Cursor owner) {
        return Stream.of("parameters", "properties")
                .flatMap(map -> owner.at(map).members().stream())
                .filter(property -> !property.key().isBlank());
    }
}
