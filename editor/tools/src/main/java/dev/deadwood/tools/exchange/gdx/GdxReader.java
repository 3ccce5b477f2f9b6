package dev.deadwood.tools.exchange.gdx;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.exchange.foreign.Idioms;
import dev.deadwood.tools.exchange.foreign.LinkedTreeFiles;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads gdx-ai's tree files, and the files that they include. Each subtree of a file becomes a tree of its own. */
public final class GdxReader {
    public static final List<String> ENDINGS = List.of("tree", "btree");

    private final Problems notes;
    private final GameTasks gameTasks;
    private final StandardTasks standardTasks;
    private final LinkedTreeFiles files = new LinkedTreeFiles(ENDINGS, this::translate);
    private final List<ForeignTree> trees = new ArrayList<>();
    private final List<ForeignNode> guards = new ArrayList<>();
    private final Deque<Include> includes = new ArrayDeque<>();

    private record Include(ForeignNode node, Path file, String path) {}

    /** The tree that a task is in, with the other trees of its file by name. */
    private record Scope(Path path, TreeFile file, Map<String, ForeignTree> subtrees, ForeignTree tree) {}

    /** The game's tasks are added to {@code types}. */
    public GdxReader(Map<String, ForeignType> types, Problems notes) {
        this.notes = notes;
        gameTasks = new GameTasks(types, notes);
        standardTasks = new StandardTasks(notes);
    }

    public void read(Path file) {
        files.read(file);
    }

    /** The trees of all the files. */
    public List<ForeignTree> finish() {
        while (!includes.isEmpty()) {
            Include include = includes.remove();
            files.link(include.node(), include.file(), include.path(), notes);
        }
        gameTasks.finish(guards);
        return trees;
    }

    private ForeignTree translate(Path path) {
        TreeFile file = new TreeFile(path);
        String stem = FileNames.stemOf(path);
        Map<String, ForeignTree> subtrees = new TreeMap<>();
        file.trees.forEach((name, header) -> subtrees.put(
                name,
                new ForeignTree(
                        header.place(), name.equals(TreeFile.ROOT) ? stem : stem + "-" + name.replace("?", ""))));
        subtrees.forEach((name, tree) -> {
            Statement header = requireNonNull(file.trees.get(name));
            tree.note = header.comment();
            tree.root = guarded(
                    new Scope(path, file, subtrees, tree), header.children().get(0));
            trees.add(tree);
        });
        return requireNonNull(subtrees.get(TreeFile.ROOT));
    }

    /** Guards are checked once, before their task starts. */
    private ForeignNode guarded(Scope scope, Statement task) {
        Idioms.Branch branch = branch(scope, task);
        if (branch.tests().isEmpty()) {
            return branch.body();
        }
        ForeignNode sequence = branch.body().helper("guarded", InOrder.SEQUENCE);
        sequence.children.addAll(branch.tests());
        sequence.children.add(branch.body());
        return sequence;
    }

    private Idioms.Branch branch(Scope scope, Statement task) {
        String id = "n" + task.place().line();
        List<ForeignNode> tests = new ArrayList<>();
        for (Statement guard : task.guards()) {
            tests.add(node(scope, guard, id + "/guard" + (tests.size() + 1)));
        }
        guards.addAll(tests);
        return new Idioms.Branch(tests, node(scope, task, id));
    }

    private ForeignNode node(Scope scope, Statement task, String id) {
        if (task.isReference()) {
            return reference(scope, task, id);
        }
        String className = scope.file().imports.getOrDefault(task.name(), task.name());
        String standard = StandardTasks.named(className).orElse(null);
        if (standard == null) {
            return gameTask(scope, task, gameTasks.use(id, task, className));
        }
        StandardTasks.checkChildren(standard, task);
        ForeignNode node = filled(new ForeignNode(task.place(), id, standard), task);
        if (standard.equals(StandardTasks.INCLUDE)) {
            // A lazy one differs only in when its file is loaded.
            node.take("lazy");
            node.take("subtree");
            includes.add(new Include(node, scope.path(), TreeFile.required(task, "subtree")));
            return node;
        }
        if (standard.equals(StandardTasks.DYNAMIC_GUARD_SELECTOR)) {
            List<Idioms.Branch> branches =
                    task.children().stream().map(child -> branch(scope, child)).toList();
            return Idioms.firstThatPasses(scope.tree(), node, branches, true);
        }
        task.children().forEach(child -> node.children.add(guarded(scope, child)));
        return standardTasks.translate(node);
    }

    private ForeignNode gameTask(Scope scope, Statement task, ForeignNode node) {
        if (!scope.file().imports.containsKey(task.name()) && !task.name().contains(".")) {
            node.lose(
                    notes,
                    say("`{0}` is neither a task of gdx-ai nor imported.", task.name()),
                    say("The node is declared as the game's own."));
        }
        task.children().forEach(child -> node.children.add(guarded(scope, child)));
        return filled(node, task);
    }

    private static ForeignNode reference(Scope scope, Statement task, String id) {
        String name = task.name().substring(1);
        ForeignNode node = new ForeignNode(task.place(), id, name);
        node.note = task.comment();
        node.callee = scope.subtrees().get(name);
        if (node.callee == null) {
            throw ForeignFiles.refusal(
                    task.place(),
                    say("This file has no subtree named `{0}`.", name),
                    Hints.didYouMean(name, scope.subtrees().keySet()).orElse(say("Define it, or include its file.")));
        }
        if (!task.attributes().isEmpty() || !task.children().isEmpty()) {
            throw ForeignFiles.refusal(
                    task.place(),
                    say("A reference to a subtree can have no attributes or children."),
                    say("Put them in the subtree."));
        }
        return node;
    }

    private static ForeignNode filled(ForeignNode node, Statement task) {
        node.note = task.comment();
        task.attributes()
                .forEach((name, value) -> node.ports.put(
                        name,
                        new ForeignNode.Given(
                                value instanceof Json.Str text ? text.value() : value.toString(), false)));
        return node;
    }
}
