package dev.deadwood.tools.exchange.gdx;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed {@code .tree} file: its imports, and its trees of statements. */
final class TreeFile {
    /** The name of the root tree among the subtrees. */
    static final String ROOT = "";

    /** The class of each alias. */
    final Map<String, String> imports = new HashMap<>();

    /** The {@code subtree} or {@code root} line of each tree. Its one child is the tree's top task. */
    final Map<String, Statement> trees = new LinkedHashMap<>();

    /** The tasks from the top of the tree that is being read down to the last one, and how far each is indented. */
    private final Deque<Level> open = new ArrayDeque<>();

    private @Nullable Statement header;
    private int tasks;
    private int step = 1;

    private record Level(Statement task, int indent) {}

    /** Throws a {@link ProblemException} at the first mistake. */
    TreeFile(Path file) {
        String name = file.toString();
        String text = new String(ForeignFiles.read(file), StandardCharsets.UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw ForeignFiles.refusal(Place.of(name), say("This file is not text."), say("Save it as UTF-8."));
        }
        int number = 0;
        for (String line : text.replaceFirst("^\ufeff", "").lines().toList()) {
            LineParser parser = new LineParser(name, ++number, line);
            parser.statement().ifPresent(statement -> add(statement, parser.indent()));
        }
        if (!trees.containsKey(ROOT)) {
            throw ForeignFiles.refusal(
                    Place.of(name),
                    say("This file has no root tree."),
                    say("Add the line `root`, with tasks below it."));
        }
        for (Statement tree : trees.values()) {
            if (tree.children().isEmpty()) {
                throw ForeignFiles.refusal(
                        tree.place(), say("There is nothing below this."), say("Indent a task below it."));
            }
        }
    }

    private void add(Statement statement, int indent) {
        switch (statement.name()) {
            case "import" -> statement.attributes().keySet().forEach(alias -> addImport(statement, alias));
            case "subtree" -> start(required(statement, "name"), statement);
            case "root" -> start(ROOT, statement);
            default -> {
                addTask(statement, indent);
                return;
            }
        }
        if (!statement.guards().isEmpty()) {
            throw ForeignFiles.refusal(
                    statement.place(),
                    say("`{0}` cannot stand here.", statement.name()),
                    say("Only a task can have a guard."));
        }
    }

    /** The text of an attribute that must be given. */
    static String required(Statement statement, String attribute) {
        if (statement.text(attribute).isBlank()) {
            throw ForeignFiles.refusal(
                    statement.place(),
                    say("`{0}` needs text for `{1}`.", statement.name(), attribute),
                    say("Write it in double quotes, after a colon."));
        }
        return statement.text(attribute);
    }

    private void addImport(Statement statement, String alias) {
        if (imports.put(alias, required(statement, alias)) != null) {
            throw definedTwice(statement, alias);
        }
    }

    private void start(String name, Statement statement) {
        if (trees.put(name, statement) != null) {
            throw definedTwice(statement, name.equals(ROOT) ? "root" : name);
        }
        header = statement;
        open.clear();
    }

    private void addTask(Statement task, int indent) {
        tasks += 1 + task.guards().size();
        if (tasks > TreeCompiler.MAX_NODES) {
            throw ForeignFiles.tooMany(task.place());
        }
        if (header == null) {
            start(ROOT, new Statement(task.place(), "root", Map.of(), List.of(), "", new ArrayList<>()));
        }
        if (open.isEmpty()) {
            requireNonNull(header).children().add(task);
        } else {
            parentOf(task, indent).children().add(task);
        }
        open.push(new Level(task, indent));
        if (open.size() > TreeCompiler.MAX_DEPTH) {
            throw ForeignFiles.tooDeep(task.place());
        }
    }

    /** gdx-ai goes up a level for each step that the indentation shrinks by, where a step is that of the top task's first child. */
    private Statement parentOf(Statement task, int indent) {
        Level last = open.element();
        if (indent > last.indent()) {
            if (open.size() == 1) {
                step = indent - last.indent();
            }
            return last.task();
        }
        int levelsUp = 1 + (last.indent() - indent) / step;
        if (levelsUp >= open.size()) {
            throw ForeignFiles.refusal(
                    task.place(), say("A tree has only one task at its top."), say("Indent this one below it."));
        }
        for (int i = 0; i < levelsUp; i++) {
            open.pop();
        }
        return open.element().task();
    }

    private static ProblemException definedTwice(Statement statement, String name) {
        return ForeignFiles.refusal(
                statement.place(), say("`{0}` is defined twice.", name), say("Remove one of them."));
    }
}
