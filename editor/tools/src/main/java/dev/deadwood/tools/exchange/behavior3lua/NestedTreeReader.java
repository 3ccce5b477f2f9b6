package dev.deadwood.tools.exchange.behavior3lua;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.problem.Place;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.exchange.foreign.LinkedTreeFiles;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads trees, the subtrees that they name, and the definitions of their nodes. */
public final class NestedTreeReader {
    private final Map<String, ForeignType> types;
    private final Problems notes;
    private final StandardNodes standardNodes;
    private final NodeSettings settings = new NodeSettings();
    private final LinkedTreeFiles files = new LinkedTreeFiles(List.of("json"), this::translate);
    private final List<ForeignTree> trees = new ArrayList<>();
    private final Deque<Link> links = new ArrayDeque<>();

    /** Those that lie above the trees. Definitions that were given come before theirs. */
    private final Set<Path> foundSettingsFiles = new LinkedHashSet<>();

    private @Nullable Place givenSettings;

    private record Link(ForeignNode node, Path file, String path) {}

    /** The game's nodes are added to {@code types}. */
    public NestedTreeReader(Map<String, ForeignType> types, Problems notes) {
        this.types = types;
        this.notes = notes;
        standardNodes = new StandardNodes(notes);
    }

    /** Whether a file, as {@link ForeignFiles#readJson} gives it, holds a tree or definitions in this format. */
    public static boolean recognises(Cursor top) {
        return isTree(top) || NodeSettings.recognises(top);
    }

    /** The port of an input, which the file knows only by its position. */
    static String input(int index) {
        return "input" + (index + 1);
    }

    static String output(int index) {
        return "output" + (index + 1);
    }

    /** Reads a file that it {@linkplain #recognises recognises}. */
    public void read(Path file, Cursor top) {
        if (isTree(top)) {
            files.read(file);
        } else {
            settings.add(top);
            givenSettings = Place.of(file.toString());
        }
    }

    /** The trees of all the files. */
    public List<ForeignTree> finish() {
        if (givenSettings != null && trees.isEmpty()) {
            throw ForeignFiles.refusal(
                    givenSettings,
                    say("This file only defines nodes."),
                    say("Import it together with the trees that use them."));
        }
        while (!links.isEmpty()) {
            Link link = links.remove();
            files.link(link.node(), link.file(), link.path(), notes);
        }
        foundSettingsFiles.forEach(file -> settings.add(ForeignFiles.readJson(file, notes)));
        for (ForeignTree tree : trees) {
            for (ForeignNode node : tree.nodes()) {
                if (node.isDeclared() && !types.containsKey(node.type)) {
                    settings.typeOf(node.type).ifPresent(type -> types.put(type.name, type));
                }
            }
        }
        return trees;
    }

    private static boolean isTree(Cursor top) {
        return !top.at("root").at("name").text().isEmpty()
                && !top.at("root").at("type").isPresent();
    }

    private ForeignTree translate(Path file) {
        Cursor top = ForeignFiles.readJson(file, notes);
        if (!isTree(top)) {
            throw ForeignFiles.refusal(
                    Place.of(file.toString()),
                    say("This is named as a subtree, but holds no tree."),
                    say("Correct the path in the tree that names it."));
        }
        ForeignFiles.findNamedIn(file, NodeSettings.USUAL_FILE).ifPresent(foundSettingsFiles::add);
        ForeignTree tree = new ForeignTree(top.place(), FileNames.stemOf(file));
        tree.note = top.at("desc").text();
        trees.add(tree);
        ForeignNode root = node(file, tree, top.at("root"), 0);
        tree.root = root;
        if (!top.at("$override").members().isEmpty()) {
            root.lose(
                    notes,
                    say("This tree overrides values inside its subtrees, which is not imported."),
                    say("Make those values parameters of the subtrees."));
        }
        return tree;
    }

    private ForeignNode node(Path file, ForeignTree tree, Cursor at, int depth) {
        if (depth >= TreeCompiler.MAX_DEPTH) {
            throw ForeignFiles.tooDeep(at.place());
        }
        if (at.at("name").text().isBlank()) {
            throw ForeignFiles.refusal(at.place(), say("This node has no name."), say("Give it one, or remove it."));
        }
        String id = "n" + ForeignFiles.textOf(at.at("id"));
        String path = at.at("path").text();
        // A tree that was built for the game has its subtrees copied in.
        if (!path.isEmpty() && at.at("children").items().isEmpty()) {
            ForeignNode call = new ForeignNode(at.place(), id, Subtree.TYPE.name());
            call.sharesKeys = true;
            links.add(new Link(call, file, path));
            return call;
        }
        ForeignNode node = new ForeignNode(at.place(), id, at.at("name").text());
        node.label = at.at("desc").text();
        for (Cursor argument : at.at("args").members()) {
            if (!argument.key().isBlank() && !ForeignFiles.textOf(argument).isEmpty()) {
                node.ports.put(argument.key(), new ForeignNode.Given(ForeignFiles.textOf(argument), false));
            }
        }
        addVariables(node, at.at("input"), NestedTreeReader::input, false);
        addVariables(node, at.at("output"), NestedTreeReader::output, true);
        for (Cursor childAt : at.at("children").items()) {
            ForeignNode child = node(file, tree, childAt, depth + 1);
            // The libraries leave it out before they count the children.
            if (childAt.object().flag("disabled")) {
                tree.detached.add(child);
            } else {
                node.children.add(child);
            }
        }
        return standardNodes.translate(tree, node, at.at("args").object());
    }

    private static void addVariables(ForeignNode node, Cursor list, IntFunction<String> port, boolean isWritten) {
        List<Cursor> names = list.items();
        for (int i = 0; i < names.size(); i++) {
            if (!names.get(i).text().isBlank()) {
                node.ports.put(port.apply(i), new ForeignNode.Given(names.get(i).text(), true, isWritten));
            }
        }
    }
}
