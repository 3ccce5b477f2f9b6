package dev.deadwood.core.project;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.compile.Linker;
import dev.deadwood.core.compile.TreeCompiler;
import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.json.Source;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.Problems;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of a project, valid or not. Immutable: an edit makes another. */
public final class Project {
    private final SortedMap<String, ProjectFile> files = new TreeMap<>();
    private final Problems shared = new Problems();
    private final Library library;

    private Project(Collection<ProjectFile> all) {
        all.forEach(file -> files.put(file.path(), file));
        Map<String, Source> trees = new TreeMap<>();
        Map<String, List<Problem>> broken = new TreeMap<>();
        for (ProjectFile file : files(FileKind.TREE)) {
            if (file.source() == null) {
                broken.putIfAbsent(file.name(), file.problems());
            } else {
                trees.putIfAbsent(file.name(), file.source());
            }
        }
        library = new Library(
                Vocabularies.of(this, shared), Collections.unmodifiableMap(trees), Collections.unmodifiableMap(broken));
    }

    /** Reads the project in a folder. Nothing is thrown for a broken file until something needs it. */
    public static Project load(Path folder) {
        return of(ProjectFolder.read(folder, FileKind.CORE));
    }

    /** Reads a project from its files' bytes by path, for a game whose assets are not on a file system. */
    public static Project read(Map<String, byte[]> contents) {
        return of(contents.entrySet().stream()
                .flatMap(entry -> FileKind.find(entry.getKey(), FileKind.CORE)
                        .map(kind -> ProjectFile.read(entry.getKey(), kind, entry.getValue()))
                        .stream())
                .toList());
    }

    public static Project of(Collection<ProjectFile> files) {
        return new Project(files);
    }

    /**
     * Compiles a tree and binds it to a game's code.
     *
     * @throws ProblemException with every error in the tree, its subtrees and the declarations, and every unbound name
     */
    public <G> Program<G> compile(String tree, Bindings<G> bindings) {
        return link(tree, bindings);
    }

    /** As {@link #compile}, with any source of code. */
    public <G> Program<G> link(String tree, Linker linker) {
        Problems problems = new Problems();
        problems.addAll(shared.list());
        problems.addAll(library.broken().getOrDefault(tree, List.of()));
        Source source = library.trees().get(tree);
        if (source == null && problems.errorCount() == 0) {
            problems.add(Problem.error(
                    Place.of(tree + FileKind.TREE.suffix()),
                    say("There is no tree named `{0}`.", tree),
                    Hints.choose(
                            tree, library.trees().keySet(), say("Create {0}.tree.json, or name another tree.", tree))));
        }
        checkNames(files(FileKind.TREE), problems);
        Program<G> program = source == null ? null : TreeCompiler.compile(source, library, linker, problems);
        problems.throwIfErrors();
        return requireNonNull(program);
    }

    /** Every problem in the files that a game reads, in reading order. */
    public List<Problem> problems() {
        Problems problems = new Problems();
        problems.addAll(shared.list());
        files.values().forEach(file -> problems.addAll(file.problems()));
        checkNames(files.values(), problems);
        for (ProjectFile file : files(FileKind.TREE)) {
            if (file.source() != null) {
                TreeCompiler.check(file.source(), library, problems);
            }
        }
        creatures(problems);
        return problems.list();
    }

    /** The creatures by name, reporting what is wrong with their files. */
    public Map<String, Creature> creatures(Problems problems) {
        Map<String, Creature> creatures = new TreeMap<>();
        for (ProjectFile file : files(FileKind.CREATURE)) {
            file.open(problems)
                    .ifPresent(root -> creatures.putIfAbsent(file.name(), Creature.read(file.name(), root, library)));
        }
        return creatures;
    }

    public Library library() {
        return library;
    }

    /** The files, sorted by path. */
    public List<ProjectFile> files() {
        return List.copyOf(files.values());
    }

    public List<ProjectFile> files(FileKind kind) {
        return files.values().stream().filter(file -> file.kind().equals(kind)).toList();
    }

    public Optional<ProjectFile> file(String path) {
        return Optional.ofNullable(files.get(path));
    }

    /** The file of a kind that other files call {@code name}. */
    public Optional<ProjectFile> find(FileKind kind, String name) {
        return files(kind).stream().filter(file -> file.name().equals(name)).findFirst();
    }

    /** This project with a file added or replaced. */
    public Project with(ProjectFile file) {
        return of(Stream.concat(files.values().stream(), Stream.of(file)).toList());
    }

    public Project without(String path) {
        return of(files.values().stream()
                .filter(file -> !file.path().equals(path))
                .toList());
    }

    private static void checkNames(Collection<ProjectFile> files, Problems problems) {
        Map<String, ProjectFile> seen = new HashMap<>();
        for (ProjectFile file : files) {
            ProjectFile first = seen.putIfAbsent(file.name() + file.kind().suffix(), file);
            if (first != null && !file.kind().equals(FileKind.NODES)) {
                problems.add(Problem.error(
                        Place.of(file.path()),
                        say("{0} has the same name, `{1}`.", first.path(), file.name()),
                        say("Rename one of the two files.")));
            }
        }
    }
}
