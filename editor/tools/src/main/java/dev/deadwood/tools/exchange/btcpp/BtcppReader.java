package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the trees and node models of formats 3 and 4, and Groot2 projects, with the files that they include. */
public final class BtcppReader {
    private static final Pattern NUMBER =
            Pattern.compile("(std::)?(unsigned ?)?(u?int(\\d+_t)?|double|float|long|long long|short|size_t|)");

    private final Map<String, ForeignType> types;
    private final Problems notes;
    private final Set<Path> seen = new HashSet<>();
    private final Map<ForeignTree, Origin> trees = new LinkedHashMap<>();
    private final Map<String, List<ForeignTree>> byId = new HashMap<>();
    private final List<Tag> subtreeModels = new ArrayList<>();
    private int nodes;

    private record Origin(Tag tag, boolean isFormat4) {}

    /** Node models are added to {@code types}. */
    public BtcppReader(Map<String, ForeignType> types, Problems notes) {
        this.types = types;
        this.notes = notes;
    }

    public void read(Path file, String stem) {
        for (Deque<Path> open = new ArrayDeque<>(List.of(file)); !open.isEmpty(); ) {
            Path next = open.remove();
            if (seen.add(real(next))) {
                read(Tag.parse(next.toString(), ForeignFiles.read(next)), stem)
                        .forEach(include -> included(next, include).ifPresent(open::add));
            }
        }
    }

    /** Takes in a file, and returns its includes. */
    List<Tag> read(Tag root, String stem) {
        if (!root.name().equals("root")) {
            throw ForeignFiles.refusal(
                    root.place(), say("This is not a BehaviorTree.CPP file."), say("Its top element must be `root`."));
        }
        for (Tag part : root.children()) {
            switch (part.name()) {
                case "BehaviorTree" -> {
                    ForeignTree tree =
                            new ForeignTree(part.place(), part.get("ID").isEmpty() ? stem : part.get("ID"));
                    tree.note = part.get(Dialect.NOTE);
                    tree.kept.putAll(without(part, "ID", Dialect.NOTE));
                    boolean isFormat4 = root.get("BTCPP_format").startsWith("4");
                    tree.kept.put(ImportedAttributes.FORM, isFormat4 ? Dialect.FORMAT_4 : Dialect.FORMAT_3);
                    trees.put(tree, new Origin(part, isFormat4));
                    byId.computeIfAbsent(tree.title, id -> new ArrayList<>()).add(tree);
                }
                case "TreeNodesModel" -> part.children().forEach(this::model);
                case "include" -> {}
                default -> passOver(part);
            }
        }
        return root.all("include");
    }

    /** The trees of all the files, which may run one another. */
    public List<ForeignTree> finish() {
        subtreeModels.forEach(model -> find(model.get("ID"), model)
                .ifPresentOrElse(
                        tree -> ports(model, tree.ports),
                        () -> warn(
                                model,
                                say("The subtree `{0}` is in none of these files.", model.get("ID")),
                                say("Its model is left out."))));
        trees.forEach((tree, source) -> {
            nodes = 0;
            source.tag().children().forEach(child -> tree.detached.add(node(child, source.isFormat4())));
            tree.root = tree.detached.isEmpty() ? null : tree.detached.remove(0);
            tree.detached.forEach(extra -> extra.warn(
                    notes,
                    say("A tree has only one root."),
                    say("This branch is kept on the canvas, and does not run.")));
        });
        List<ForeignTree> all = List.copyOf(trees.keySet());
        StandardNodes.replace(all, types, notes);
        return all;
    }

    private Optional<Path> included(Path from, Tag include) {
        try {
            Path file =
                    from.resolveSibling(include.get("path").replace('\\', '/')).normalize();
            if (include.get("ros_pkg").isEmpty() && Files.isRegularFile(file)) {
                return Optional.of(file);
            }
        } catch (InvalidPathException unspellable) {
            // Reported below, as any other that is not there.
        }
        warn(
                include,
                say("The included file {0} was not found.", include.get("path")),
                say("Import it together with this one."));
        return Optional.empty();
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException reportedOnReading) {
            return file;
        }
    }

    private void model(Tag tag) {
        String name = tag.get("ID");
        tag.children().stream()
                .filter(part -> !part.name().matches(".*_port|description"))
                .forEach(this::passOver);
        if (Dialect.SUBTREES.contains(tag.name())) {
            subtreeModels.add(tag);
        } else if (!name.isEmpty() && !Dialect.isBuiltIn(name)) {
            ForeignType type = types.computeIfAbsent(name, ForeignType::new);
            type.kind = Dialect.TAGS.get(tag.name());
            type.kept.putAll(without(tag, "ID"));
            tag.all("description").forEach(help -> type.help = help.prose());
            ports(tag, type.ports);
        }
    }

    private static void ports(Tag model, Map<String, ForeignType.Port> ports) {
        for (Tag port : model.children()) {
            String name = port.get("name");
            String type = port.get("type");
            if (port.name().endsWith("_port") && !name.isBlank() && !name.startsWith("_") && !name.equals("name")) {
                Map<String, String> kept = without(port, "name");
                kept.put(ImportedAttributes.FORM, port.name());
                ports.put(
                        name,
                        new ForeignType.Port(
                                !port.name().equals("input_port"),
                                typeNamed(type),
                                Dialect.keyIn(name, port.get("default")).isPresent() ? "" : port.get("default"),
                                port.prose(),
                                kept));
            }
        }
    }

    private ForeignNode node(Tag tag, boolean isFormat4) {
        boolean byId = Dialect.TAGS.containsKey(tag.name()) && !tag.get("ID").isEmpty();
        boolean subtree = Dialect.SUBTREES.contains(tag.name());
        ForeignNode node = new ForeignNode(tag.place(), "n" + ++nodes, byId ? tag.get("ID") : tag.name());
        node.label = tag.get("name");
        node.note = tag.get(Dialect.NOTE);
        node.kind = Dialect.kindOf(node.type).orElse(byId ? Dialect.TAGS.get(tag.name()) : null);
        node.isOftenInstant = true;
        node.sharesKeys = Dialect.sharesKeys(tag.attributes());
        /* Format 3 also lets an element be named after a tree. */
        boolean named = !isFormat4
                && !byId
                && tag.children().isEmpty()
                && !types.containsKey(node.type)
                && !Dialect.isBuiltIn(node.type);
        if (subtree || named) {
            node.callee = find(subtree ? tag.get("ID") : node.type, tag)
                    .filter(tree -> subtree || !contains(tree, tag))
                    .orElse(null);
        } else {
            node.callee = null;
        }
        if (subtree && node.callee == null) {
            node.lose(
                    notes,
                    say("The subtree `{0}` is in none of these files.", tag.get("ID")),
                    say("Import it together with this one. For now the node is declared as the game's own."));
        }
        if (tag.name().equals("SubTreePlus") && node.callee != null) {
            node.kept.put(ImportedAttributes.FORM, tag.name());
        }
        boolean bareKeys = !isFormat4 && tag.name().equals("SubTree");
        without(tag, "name", Dialect.NOTE, byId ? "ID" : "")
                .forEach((name, value) -> attribute(node, name, value, bareKeys));
        if (node.type.equals("Parallel") && node.ports.containsKey("threshold")) {
            node.ports.put(
                    Dialect.ALL_FAILURES,
                    new ForeignNode.Given(
                            String.valueOf(Math.max(1, tag.children().size())), false));
        }
        if (!tag.text().toString().isBlank()) {
            warn(
                    tag,
                    say("`{0}` is not read.", tag.text().toString().strip()),
                    say("It is no part of a tree or a node model."));
        }
        counterpart(node, isFormat4);
        for (Tag child : tag.children()) {
            node.children.add(node(child, isFormat4));
        }
        return node;
    }

    /** {@code bareKeys}: in format 3, a subtree's ports name keys with no braces. */
    private static void attribute(ForeignNode node, String name, String value, boolean bareKeys) {
        if (name.startsWith("_")) {
            node.kept.put(name, value);
            return;
        }
        Optional<String> key = name.equals("ID")
                ? Optional.empty()
                : Dialect.keyIn(name, value)
                        .or(() -> Optional.of(value).filter(bare -> bareKeys && Lexer.isName(bare)));
        node.ports.put(name, new ForeignNode.Given(key.orElse(value), key.isPresent()));
        /* Where all keys are shared, this also tells a port that was written from one that follows from that. */
        if (key.isPresent() && (node.sharesKeys || !value.equals("{" + key.get() + "}"))) {
            node.kept.put(ImportedAttributes.spelling(name), value);
        }
    }

    private static void counterpart(ForeignNode node, boolean isFormat4) {
        Dialect.COUNTERPARTS.stream()
                .filter(each -> each.name().equals(node.type))
                .max(Comparator.comparingLong(each -> node.ports.keySet().stream()
                        .filter(port -> each.quantity(port).isPresent())
                        .count()))
                .ifPresent(found -> {
                    node.counterpart = found;
                    if (!Dialect.usual(found.type().name(), !isFormat4)
                            .orElseThrow()
                            .equals(found)) {
                        node.kept.put(ImportedAttributes.FORM, found.signature());
                    }
                });
    }

    /** Of trees with the same id, the one in the file that asks. */
    private Optional<ForeignTree> find(String id, Tag asker) {
        return byId.getOrDefault(id, List.of()).stream()
                .max(Comparator.comparing(
                        tree -> tree.place.file().equals(asker.place().file())));
    }

    /** A tree is often named after the action that it runs. */
    private boolean contains(ForeignTree tree, Tag tag) {
        Deque<Tag> open = new ArrayDeque<>(requireNonNull(trees.get(tree)).tag().children());
        for (Tag next = open.poll(); next != null; next = open.poll()) {
            if (next.name().equals(tag.name())) {
                return true;
            }
            open.addAll(next.children());
        }
        return false;
    }

    private static Map<String, String> without(Tag tag, String... names) {
        Map<String, String> rest = new LinkedHashMap<>(tag.attributes());
        Stream.of(names).forEach(rest::remove);
        return rest;
    }

    private void passOver(Tag part) {
        warn(part, say("`{0}` is not read.", part.name()), say("It is no part of a tree or a node model."));
    }

    private void warn(Tag tag, Message message, Message hint) {
        notes.add(Problem.warning(tag.place(), message, hint));
    }

    private static @Nullable Type typeNamed(String type) {
        if (type.isEmpty()) {
            return null;
        }
        if (type.equals("bool")) {
            return Type.BOOL;
        }
        return NUMBER.matcher(type).matches() ? Type.NUMBER : Type.TEXT;
    }
}
