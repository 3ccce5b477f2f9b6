package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.disk.FileNames;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.edit.NewFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Converts another tool's trees into a project's files. */
public final class Translation {
    private final Map<String, ForeignType> types;
    private final TypeInference typing;
    private final Declarations declarations;
    private final Problems notes;
    private final Function<Message, String> wording;
    private final Map<ForeignTree, Map<String, String>> keyNames = new HashMap<>();
    private final Set<String> explained = new HashSet<>();

    /** Those that are taken in the tree that is being written. */
    private final Set<String> ids = new HashSet<>();

    private Translation(
            List<ForeignTree> trees,
            Map<String, ForeignType> types,
            SourceProject project,
            Problems notes,
            Function<Message, String> wording) {
        this.wording = wording;
        this.types = types;
        this.notes = notes;
        typing = TreeAdapter.fit(trees, types, notes);
        declarations = new Declarations(types, typing, project);
        trees.forEach(tree -> keyNames.put(tree, nameKeys(tree)));
    }

    /**
     * The files to add to the project, or to put in place of its own of the same names.
     *
     * @param name what to call the file of declarations
     * @param wording puts what is written into the files for people to read into their language
     */
    public static List<SourceFile> of(
            List<ForeignTree> trees,
            Map<String, ForeignType> types,
            String name,
            SourceProject project,
            Problems notes,
            Function<Message, String> wording) {
        FileNames names = new FileNames();
        for (ForeignTree tree : trees) {
            String free = names.take(tree.title);
            tree.name = sameName(project, FileFormat.TREE, free)
                    .map(SourceFile::name)
                    .orElse(free);
            if (!tree.name.equals(tree.title)) {
                tree.kept.put(ImportedAttributes.NAME, tree.title);
                notes.add(Problem.warning(
                        tree.place,
                        say("`{0}` is written as `{1}`.", tree.title, tree.name),
                        say("That name is taken, or no file can have it.")));
            }
        }
        /* Importing the same trees again also replaces their declarations. */
        boolean again = trees.stream()
                .anyMatch(tree -> project.find(FileFormat.TREE, tree.name).isPresent());
        Optional<SourceFile> earlier =
                again ? sameName(project, FileFormat.NODES, FileNames.safe(name)) : Optional.empty();
        SourceProject others = earlier.map(file -> project.without(file.path())).orElse(project);
        Declarations.recall(trees, types, others);
        Translation translation = new Translation(trees, types, others, notes, wording);
        List<SourceFile> files = new ArrayList<>();
        trees.forEach(tree -> files.add(file(project, FileFormat.TREE, tree.name, translation.tree(tree))));
        String nodes = earlier.map(SourceFile::name)
                .orElse(Documents.unique(
                        FileNames.safe(name),
                        taken -> sameName(project, FileFormat.NODES, taken).isPresent()));
        translation
                .declarations
                .file(earlier.map(SourceFile::json).orElse(Json.Obj.EMPTY))
                .ifPresent(json -> files.add(file(project, FileFormat.NODES, nodes, json)));
        return files;
    }

    static @Nullable Json unlessEmpty(String text) {
        return text.isEmpty() ? null : Json.of(text);
    }

    private static Optional<SourceFile> sameName(SourceProject project, FileFormat kind, String name) {
        return project.files(kind).stream()
                .filter(file -> file.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static SourceFile file(SourceProject project, FileFormat kind, String name, Json.Obj json) {
        return SourceFile.of(
                project.find(kind, name).map(SourceFile::path).orElse(NewFiles.pathFor(project, kind, name)),
                kind,
                json);
    }

    private static Map<String, String> nameKeys(ForeignTree tree) {

        Set<String> taken = new HashSet<>(tree.keys);
        Map<String, String> names = new HashMap<>();
        tree.fixedKeys.forEach((key, fixed) -> {
            names.put(key, fixed.name());
            taken.add(fixed.name());
        });
        for (String key : tree.keys) {
            if (names.containsKey(key)) {
                continue;
            }
            String legal = ForeignTree.usableKey(key);
            names.put(key, ForeignTree.isUsableKey(key) ? key : Documents.unique(legal, name -> !taken.add(name)));
        }
        return names;
    }

    private String keyName(ForeignTree tree, String key) {
        return requireNonNull(requireNonNull(keyNames.get(tree)).get(key));
    }

    private Json.Obj tree(ForeignTree tree) {
        ids.clear();
        Map<String, Json> keys = new HashMap<>();
        tree.keys.forEach(key -> keys.put(keyName(tree, key), key(tree, key)));
        return ImportedAttributes.addTo(Json.Obj.EMPTY, tree.kept)
                .with("note", unlessEmpty(tree.note))
                .with("blackboard", keys.isEmpty() ? null : new Json.Obj(keys))
                .with("root", node(tree, requireNonNull(tree.root)))
                .with("detached", nodes(tree, tree.detached));
    }

    private Json key(ForeignTree tree, String key) {
        ForeignType.Port port = tree.ports.getOrDefault(key, ForeignType.Port.UNKNOWN);
        Type type = typing.ofKey(tree, key);
        Map<String, String> kept = new TreeMap<>(port.kept());
        if (!keyName(tree, key).equals(key)) {
            kept.put(ImportedAttributes.NAME, key);
        }
        ForeignTree.FixedKey fixed = tree.fixedKeys.get(key);
        return ImportedAttributes.addTo(Json.Obj.EMPTY, kept)
                .with("type", type.toString())
                .with("default", fixed != null && fixed.initial() != null ? fixed.initial() : defaultOf(port, type))
                .with("note", unlessEmpty(port.help()))
                .with(
                        tree.written.contains(key) ? "result" : "parameter",
                        tree.passed.contains(key) ? Json.of(true) : null);
    }

    private @Nullable Json nodes(ForeignTree tree, List<ForeignNode> nodes) {
        List<Json> translated = new ArrayList<>();
        for (ForeignNode node : nodes) {
            translated.add(node(tree, node));
        }
        return translated.isEmpty() ? null : Json.of(translated);
    }

    private Json node(ForeignTree tree, ForeignNode node) {
        Map<String, Json> arguments = new HashMap<>(node.arguments);
        node.ports.forEach((port, given) -> {
            String name;
            if (node.counterpart != null) {
                name = node.counterpart.quantity(port).orElseThrow().argument();
            } else if (node.callee != null) {
                name = keyName(node.callee, port);
            } else {
                name = port;
            }
            argument(tree, node, port, given)
                    .ifPresentOrElse(
                            value -> {
                                arguments.put(name, value);
                                if (!given.isKey()
                                        && !(value instanceof Json.Str)
                                        && PortValues.typeOf(given.text()) == Type.TEXT) {
                                    node.kept.put(ImportedAttributes.spelling(port), given.text());
                                }
                            },
                            () -> node.kept.putIfAbsent(port, given.text()));
        });
        if (node.callee != null) {
            arguments.put("tree", Json.of(node.callee.name));
        }
        explain(node);
        return ImportedAttributes.addTo(Json.Obj.EMPTY, node.kept)
                .with("id", Documents.unique(node.id, id -> !ids.add(id)))
                .with("type", typeName(node))
                .with("label", unlessEmpty(node.label))
                .with("note", unlessEmpty(node.note))
                .with("todo", unlessEmpty(node.losses.stream().map(wording).collect(Collectors.joining("\n"))))
                .with("args", arguments.isEmpty() ? null : new Json.Obj(arguments))
                .with("children", nodes(tree, node.children))
                .with("when", unlessEmpty(node.guards.getOrDefault("when", "")))
                .with("while", unlessEmpty(node.guards.getOrDefault("while", "")))
                .with("onExit", node.onExit == null ? null : node(tree, node.onExit));
    }

    /** Nothing for a value that is left out here. */
    private Optional<Json> argument(ForeignTree tree, ForeignNode node, String port, ForeignNode.Given given) {
        boolean millis = node.counterpart != null
                && node.counterpart.quantity(port).orElseThrow().unit() == Counterpart.Unit.MILLISECONDS;
        boolean output = TreeAdapter.isOutput(node, port, types);
        if (given.isKey()
                && node.isDeclared()
                && !typing.ofKey(tree, given.text()).equals(typing.ofPort(node.type, port))) {
            return asText(tree, node, port, given.text(), output);
        }
        if (given.isKey()) {
            return Optional.of(Json.of((output ? "" : "=") + keyName(tree, given.text()) + (millis ? " / 1000" : "")));
        }
        if (output && !given.isUnset()) {
            node.lose(
                    notes,
                    say("`{0}` has no effect here.", port),
                    say("The subtree writes that key, so it must be given a key and not a value."));
        }
        if (node.counterpart != null) {
            return PortValues.read(given.text(), Type.NUMBER)
                    .map(number -> ((Json.Num) number).value())
                    .filter(number -> number.signum() >= 0)
                    .map(number -> new Json.Num(millis ? number.movePointLeft(3) : number));
        }
        if (output || given.isUnset()) {
            return Optional.empty();
        }
        return PortValues.read(
                given.text(), node.callee != null ? typing.ofKey(node.callee, port) : typing.ofPort(node.type, port));
    }

    /** A port that is given keys of several types takes text. */
    private Optional<Json> asText(ForeignTree tree, ForeignNode node, String port, String key, boolean isOutput) {
        if (!isOutput) {
            return Optional.of(Json.of("='' + " + keyName(tree, key)));
        }
        node.kept.put(port, "{" + key + "}");
        node.lose(notes, say("`{0}` has no effect here.", port), say("It writes keys of different types."));
        return Optional.empty();
    }

    private void explain(ForeignNode node) {
        if (node.counterpart != null && node.counterpart.difference() != null) {
            node.warn(notes, say("It does not mean just the same in both tools."), node.counterpart.difference());
        } else if (node.isDeclared() && !node.children.isEmpty() && explained.add(node.type)) {
            node.warn(
                    notes,
                    say("`{0}` is declared as the game's own.", node.type),
                    say("The preview has no code for this node, so it runs the children as a sequence."));
        }
    }

    private static @Nullable Json defaultOf(ForeignType.Port port, Type type) {
        if (port.preset().isEmpty()) {
            return null;
        }
        return type == Type.TEXT
                ? Json.of(port.preset())
                : PortValues.read(port.preset(), type).orElse(null);
    }

    private String typeName(ForeignNode node) {
        if (node.counterpart != null) {
            return node.counterpart.type().name();
        }
        return node.callee != null ? Subtree.TYPE.name() : declarations.nameOf(node.type);
    }
}
