package dev.deadwood.tools.exchange.behavior3;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Limit;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.Timeout;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.compile.node.WaitUntil;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import java.nio.charset.StandardCharsets;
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
    private static final Counterpart KEEP_GOING = Counterpart.of("", ChangeStatus.FORCE_SUCCESS);

    private static final Map<String, Counterpart> COUNTERPARTS = Stream.of(
                    Counterpart.of("Sequence", Reactive.SEQUENCE).differing(Counterpart.HALTING),
                    Counterpart.of("Priority", Reactive.SELECTOR).differing(Counterpart.HALTING),
                    Counterpart.of("MemSequence", InOrder.SEQUENCE),
                    Counterpart.of("MemPriority", InOrder.SELECTOR),
                    Counterpart.of("Inverter", ChangeStatus.INVERT),
                    Counterpart.of("Succeeder", Check.SUCCEED),
                    Counterpart.of("Failer", Check.FAIL),
                    Counterpart.of("Runner", WaitUntil.IDLE),
                    Counterpart.of("Error", Check.FAIL).differing(say("There is no error status here, so it fails.")),
                    Counterpart.of("Wait", Wait.TYPE).taking("milliseconds", "seconds", Counterpart.Unit.MILLISECONDS),
                    Counterpart.of("MaxTime", Timeout.TYPE).taking("maxTime", "seconds", Counterpart.Unit.MILLISECONDS),
                    Counterpart.of("Limiter", Limit.LIMIT)
                            .taking("maxLoop", "times", Counterpart.Unit.COUNT)
                            .differing(say("In Deadwood, a child that fails at once does not count as a run.")),
                    Counterpart.of("Repeater", Repeat.REPEAT)
                            .taking("maxLoop", "times", Counterpart.Unit.OPEN_COUNT)
                            .differing(Counterpart.ROUNDS),
                    Counterpart.of("RepeatUntilFailure", Repeat.REPEAT)
                            .taking("maxLoop", "times", Counterpart.Unit.OPEN_COUNT)
                            .differing(Counterpart.ROUNDS),
                    Counterpart.of("RepeatUntilSuccess", Repeat.RETRY)
                            .taking("maxLoop", "times", Counterpart.Unit.OPEN_COUNT)
                            .differing(Counterpart.ROUNDS))
            .collect(Collectors.toMap(Counterpart::name, each -> each));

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

    private static final Pattern LIST = Pattern.compile("\\ufeff?(\\s*+\\[)");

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

    public void read(String file, String stem, byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        Matcher list = LIST.matcher(text);
        /* A bare list holds trees or custom nodes. */
        Cursor top = Source.read(
                        file,
                        list.lookingAt()
                                ? ("{\"trees\":" + text.substring(list.start(1)) + "\n}")
                                        .getBytes(StandardCharsets.UTF_8)
                                : bytes)
                .root(notes);
        Cursor project = top.at("data").isPresent() ? top.at("data") : top;
        boolean single = project.at("nodes").value() instanceof Json.Obj;
        if (!single && !(project.at("trees").value() instanceof Json.Arr)) {
            throw ForeignFiles.refusal(
                    Place.of(file),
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
                tree.kept.put(property.key(), text(property));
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
            tree.root = branch(at.at("root"), nodes, placed, 0).orElse(null);
            Set<String> below = nodes.members().stream()
                    .flatMap(node -> links(node).stream())
                    .map(Behavior3Reader::text)
                    .collect(Collectors.toSet());
            /* The tops of loose branches come first, and then whatever is left, which lies in a ring. */
            nodes.members().stream()
                    .sorted(Comparator.comparing(node -> below.contains(node.key())))
                    .forEachOrdered(node -> {
                        if (placed.add(node.key())) {
                            tree.detached.add(node(node, nodes, placed, 0));
                        }
                    });
        });
        return List.copyOf(trees.keySet());
    }

    private void declare(Cursor at) {
        String name = at.at("name").text();
        if (COUNTERPARTS.containsKey(name) || at.at("category").text().equals("tree")) {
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
                        property.key(), new ForeignType.Port(false, null, text(property), "", Map.of())));
    }

    private Optional<ForeignNode> branch(Cursor link, Cursor nodes, Set<String> placed, int depth) {
        Cursor at = nodes.at(text(link));
        if (text(link).isEmpty()) {
            return Optional.empty();
        }
        if (!at.isPresent() || !placed.add(at.key())) {
            link.warning(
                    say("The node `{0}` is missing, or is already somewhere else.", text(link)),
                    say("This link is left out."));
            return Optional.empty();
        }
        return Optional.of(node(at, nodes, placed, depth));
    }

    private ForeignNode node(Cursor at, Cursor nodes, Set<String> placed, int depth) {
        if (depth >= TreeCompiler.MAX_DEPTH) {
            throw ForeignFiles.tooDeep(at.place());
        }
        ForeignNode node = new ForeignNode(
                at.place(),
                at.key().isEmpty() ? "/unnamed" : at.key(),
                at.at("name").text());
        node.counterpart = COUNTERPARTS.get(node.type);
        node.callee = node.counterpart == null ? byId.get(node.type) : null;
        node.kind = KINDS.get(at.at("category").text());
        properties(at)
                .forEach(property -> node.ports.put(property.key(), new ForeignNode.Given(text(property), false)));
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
            branch(link, nodes, placed, depth + 1).ifPresent(node.children::add);
        }
        if (node.type.equals("Repeater") && node.children.size() == 1) {
            /* It counts failures as rounds too. */
            ForeignNode either = new ForeignNode(
                    node.place, node.id + "/either", KEEP_GOING.type().name());
            either.counterpart = KEEP_GOING;
            either.children.add(node.children.set(0, either));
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

    private static String text(Cursor at) {
        return at.value() == null || at.value() instanceof Json.Str ? at.text() : String.valueOf(at.value());
    }
}
