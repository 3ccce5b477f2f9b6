package dev.deadwood.core.internal.project;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.bundle.BundleData;
import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.ContentCompiler;
import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of a project, valid or not. Immutable: an edit makes another. */
public final class SourceProject implements GameProject {
    /** The kinds of file that compile to rows. */
    public static final List<FileFormat> CONFIG_KINDS = List.of(
            FileFormat.CREATURE,
            FileFormat.SPAWN,
            FileFormat.DEATH,
            FileFormat.LOOT,
            FileFormat.ITEM,
            FileFormat.PROJECTILE,
            FileFormat.EFFECT);

    private static final int MOST_OVERRIDDEN = 8;

    private final SortedMap<String, SourceFile> files;
    private final Map<FileFormat, List<SourceFile>> byKind;
    /** Of several files with one name, the first. */
    private final Map<FileFormat, Map<String, SourceFile>> byName;

    private final Problems shared;
    private final Library library;
    private final CreatureConfigs configs;
    /** Is told the path of each file that is looked at. */
    private final Consumer<String> onRead;

    /** Its creatures as they were last compiled without errors. Many worlds run the same. */
    private volatile SoftReference<ContentData> content = new SoftReference<>(null);

    private final Map<Json.Obj, SourceProject> overridden = new ConcurrentHashMap<>();

    private SourceProject(Collection<SourceFile> all, CreatureConfigs configs) {
        this.configs = configs;
        files = new TreeMap<>();
        byKind = new HashMap<>();
        byName = new HashMap<>();
        shared = new Problems();
        onRead = path -> {};
        all.forEach(file -> files.put(file.path(), file));
        for (SourceFile file : files.values()) {
            byKind.computeIfAbsent(file.kind(), kind -> new ArrayList<>()).add(file);
            byName.computeIfAbsent(file.kind(), kind -> new HashMap<>()).putIfAbsent(file.name(), file);
        }
        Map<String, Library.Shelf> shelves = new HashMap<>();
        byKind.keySet().forEach(kind -> shelves.put(kind.name(), shelf(kind)));
        library = new Library(Vocabularies.of(this, shared), Map.copyOf(shelves));
        for (SourceFile settings : files(FileFormat.SETTINGS)) {
            settings.open(shared)
                    .ifPresent(file -> file.at("formulas").members().stream()
                            .filter(at -> library.vocabulary()
                                    .projectNames()
                                    .formulas()
                                    .containsKey(at.key()))
                            .forEach(at -> ProgramBuilder.checkFormula(at, library)));
        }
    }

    private SourceProject(SourceProject same, Consumer<String> onRead) {
        files = same.files;
        byKind = same.byKind;
        byName = same.byName;
        shared = same.shared;
        configs = same.configs;
        this.onRead = onRead;
        Map<String, Library.Shelf> shelves = new HashMap<>();
        same.library
                .shelves()
                .forEach((kind, shelf) -> shelves.put(
                        kind, new Library.Shelf(new WatchedSources(shelf.sources(), onRead), shelf.broken())));
        library = new Library(same.library.vocabulary(), shelves);
    }

    /** The same project, which tells {@code listener} the path of each file whose content is asked for, other than through its vocabulary. */
    public SourceProject watchedBy(Consumer<String> listener) {
        return new SourceProject(this, listener);
    }

    private Library.Shelf shelf(FileFormat kind) {
        Map<String, Source> sources = new TreeMap<>();
        Map<String, List<Problem>> broken = new TreeMap<>();
        for (SourceFile file : files(kind)) {
            if (file.source() == null) {
                broken.putIfAbsent(file.name(), file.problems());
            } else {
                sources.putIfAbsent(file.name(), file.source());
            }
        }
        return new Library.Shelf(Collections.unmodifiableMap(sources), Collections.unmodifiableMap(broken));
    }

    /** Reads the project in a folder. Nothing is thrown for a broken file until something needs it. What is skipped goes to the logger named deadwood. */
    public static SourceProject load(Path folder) {
        return of(ProjectFolder.read(
                folder, FileFormat.CORE, skipped -> Logger.getLogger("deadwood").warning(skipped.toString())));
    }

    /** Reads a project from its files' bytes by path, for a game whose assets are not on a file system. */
    public static SourceProject read(Map<String, byte[]> contents) {
        return of(contents.entrySet().stream()
                .flatMap(entry -> FileFormat.find(entry.getKey(), FileFormat.CORE)
                        .map(kind -> SourceFile.read(entry.getKey(), kind, entry.getValue()))
                        .stream())
                .collect(toList()));
    }

    public static SourceProject of(Collection<SourceFile> files) {
        return new SourceProject(files, new CreatureConfigs());
    }

    @Override
    public <G> CompiledProgram<G> compile(String tree, Linker bindings) {
        Problems problems = new Problems();
        problems.addAll(shared.list());
        problems.addAll(library.shelf(Shape.Text.TREE_NAME).broken().getOrDefault(tree, List.of()));
        Source source = library.trees().get(tree);
        if (source == null && problems.errorCount() == 0) {
            problems.add(GameProject.noSuchTree(tree, library.trees().keySet()));
        }
        checkNames(files(FileFormat.TREE), problems);
        ProgramData data =
                source == null ? null : new ContentCompiler(library, ExpressionObserver.NONE, problems).tree(tree);
        ProgramLinker linker = new ProgramLinker(bindings, library.vocabulary().code(tickRate()));
        CompiledProgram<G> program = data == null ? null : linker.link(data);
        problems.addAll(linker.problems());
        throwIfErrors(problems);
        return requireNonNull(program);
    }

    @Override
    public void loadInto(LifeSimulation life, Linker bindings) {
        loadInto(life, bindings, library);
    }

    /** As above, against a library in which the preview has replaced some of the game's declarations. */
    public void loadInto(LifeSimulation life, Linker bindings, Library used) {
        ContentData data = compileContent(used);
        Problems problems = new Problems();
        ProgramLinker linker =
                new ProgramLinker(life.serve(bindings), used.vocabulary().code(tickRate()));
        CompiledContent compiled = CompiledContent.link(data, linker);
        problems.addAll(linker.problems());
        throwIfErrors(problems);
        life.load(compiled);
    }

    private ContentData compileContent(Library used) {
        boolean isOwn = used.vocabulary().equals(library.vocabulary());
        ContentData data = isOwn ? content.get() : null;
        if (data == null) {
            Problems problems = configProblems();
            data = new ContentCompiler(used, ExpressionObserver.NONE, problems).content(tickRate());
            throwIfErrors(problems);
            if (isOwn) {
                content = new SoftReference<>(data);
            }
        }
        return data;
    }

    @Override
    public List<Problem> problems() {
        return compileAll().problems();
    }

    /** All that a project compiles to, which is of use only if none of its problems is an error. */
    public record Compiled(BundleData data, List<Problem> problems) {}

    public Compiled compileAll() {
        Problems problems = configProblems();
        files.values().forEach(file -> problems.addAll(file.problems()));
        ContentCompiler compiler = new ContentCompiler(library, ExpressionObserver.NONE, problems);
        ContentData data = compiler.content(tickRate());
        SortedMap<String, ProgramData> trees = new TreeMap<>();
        library.trees().keySet().forEach(name -> trees.put(name, compiler.tree(name)));
        List<String> paths = files().stream()
                .filter(file -> FileFormat.CORE.contains(file.kind()))
                .map(SourceFile::path)
                .collect(toList());
        return new Compiled(new BundleData(trees, data, paths), causesOf(problems.list()));
    }

    /** The problems, with those that only follow from a file that cannot be read replaced by that file's own. */
    public List<Problem> causesOf(List<Problem> problems) {
        Map<SourceFile, Set<String>> inherited = new LinkedHashMap<>();
        files.values().stream()
                .filter(file -> file.source() == null)
                .forEach(file -> inherited.put(file, inheritedThrough(file)));
        Problems causes = new Problems();
        for (Problem problem : problems) {
            causes.addAll(inherited.entrySet().stream()
                    .filter(broken -> mayCause(broken.getKey(), problem))
                    .filter(broken -> UnknownName.in(problem.message())
                            .map(UnknownName::name)
                            .anyMatch(name -> broken.getKey().mayHide(name)
                                    || broken.getValue().contains(name)))
                    .findFirst()
                    .map(broken -> broken.getKey().problems())
                    .orElse(List.of(problem)));
        }
        return causes.list();
    }

    /** Throws a {@link ProblemException} with the {@linkplain #causesOf causes} of the errors, if there are any. */
    public void throwIfErrors(Problems problems) {
        if (problems.errorCount() > 0) {
            throw new ProblemException(
                    causesOf(problems.list().stream().filter(Problem::isError).collect(toList())));
        }
    }

    /** The creatures by name, with what they inherit, whatever their problems. */
    public Map<String, CreatureConfig> creatures() {
        Map<String, CreatureConfig> creatures = new TreeMap<>();
        library.names(Shape.Text.CREATURE_NAME)
                .forEach(name -> creatures.put(name, creature(name).orElseThrow()));
        return creatures;
    }

    @Override
    public Optional<CreatureConfig> creature(String name) {
        return Optional.of(Inheritance.of(name, library, new Problems()))
                .filter(line -> !line.files().isEmpty())
                .map(configs::of);
    }

    @Override
    public int tickRate() {
        Range allowed = ((Shape.Value) FileFormat.TICK_RATE.shape()).range();
        return (int) allowed.clamp(FileFormat.TICK_RATE.number(settings()));
    }

    private Json.Obj settings() {
        return file(FileFormat.SETTINGS.suffix()).map(SourceFile::json).orElse(Json.Obj.EMPTY);
    }

    /** This project with constants in place of its own constants or formulas of the same names. */
    public SourceProject overriding(Json.Obj constants) {
        /* Problems are best placed in the file as it is written. */
        if (constants.members().isEmpty() || shared.errorCount() > 0) {
            return this;
        }
        if (overridden.size() >= MOST_OVERRIDDEN) {
            overridden.clear();
        }
        return overridden.computeIfAbsent(constants, this::withConstants);
    }

    private SourceProject withConstants(Json.Obj constants) {
        Json.Obj settings = settings();
        for (Map.Entry<String, Json> each : constants.members().entrySet()) {
            settings = settings.with("formulas", settings.object("formulas").without(each.getKey()))
                    .with("constants", settings.object("constants").with(each.getKey(), each.getValue()));
        }
        return with(SourceFile.of(FileFormat.SETTINGS.suffix(), FileFormat.SETTINGS, settings));
    }

    /** Only settings, declarations and creatures give names to the files that a game reads. Any file there can be missed by its own name. */
    private static boolean mayCause(SourceFile broken, Problem problem) {
        return List.of(FileFormat.SETTINGS, FileFormat.NODES, FileFormat.CREATURE)
                        .contains(broken.kind())
                || !problem.isError()
                || FileFormat.find(problem.place().file(), FileFormat.CORE).isEmpty()
                || UnknownName.in(problem.message())
                        .anyMatch(unknown -> unknown.name().equals(broken.name()));
    }

    /** The variables and attributes that a creature which cannot be read may pass on from one that it names. */
    private Set<String> inheritedThrough(SourceFile broken) {
        return library.names(Shape.Text.CREATURE_NAME).stream()
                .filter(name -> broken.kind().equals(FileFormat.CREATURE) && broken.mayHide(name))
                .map(name -> Inheritance.of(name, library, new Problems()))
                .flatMap(parent -> Stream.concat(parent.keys("variables").stream(), parent.keys("attributes").stream()))
                .collect(Collectors.toSet());
    }

    /** The problems of its settings, its declarations and its files' names. */
    public Problems sharedProblems() {
        Problems problems = new Problems();
        problems.addAll(shared.list());
        checkNames(files.values(), problems);
        return problems;
    }

    private Problems configProblems() {
        Problems problems = sharedProblems();
        CONFIG_KINDS.forEach(kind -> files(kind).forEach(file -> file.open(problems)));
        return problems;
    }

    public Library library() {
        return library;
    }

    @Override
    public List<SourceFile> files() {
        files.keySet().forEach(onRead);
        return List.copyOf(files.values());
    }

    public List<SourceFile> files(FileFormat kind) {
        List<SourceFile> found = byKind.getOrDefault(kind, List.of());
        found.forEach(file -> onRead.accept(file.path()));
        return Collections.unmodifiableList(found);
    }

    /** One of its files or, at the path of one of the {@link BuiltInTrees}, that tree. */
    public Optional<SourceFile> file(String path) {
        onRead.accept(path);
        return Optional.ofNullable(files.get(path))
                .or(() -> BuiltInTrees.nameAt(path)
                        .flatMap(BuiltInTrees::find)
                        .map(source -> new SourceFile(path, FileFormat.TREE, source, List.of(), Set.of())));
    }

    /** The file of a kind that other files call {@code name}. */
    public Optional<SourceFile> find(FileFormat kind, String name) {
        if (kind.equals(FileFormat.TREE) && BuiltInTrees.NAMES.contains(name)) {
            return file(BuiltInTrees.pathOf(name));
        }
        Optional<SourceFile> found =
                Optional.ofNullable(byName.getOrDefault(kind, Map.of()).get(name));
        found.ifPresent(file -> onRead.accept(file.path()));
        return found;
    }

    /** This project with a file added or replaced. */
    public SourceProject with(SourceFile file) {
        return new SourceProject(
                Stream.concat(files().stream(), Stream.of(file)).collect(toList()), configs);
    }

    public SourceProject without(String path) {
        return of(files().stream().filter(file -> !file.path().equals(path)).collect(toList()));
    }

    private static void checkNames(Collection<SourceFile> files, Problems problems) {
        Map<String, SourceFile> seen = new HashMap<>();
        for (SourceFile file : files) {
            SourceFile first = seen.putIfAbsent(file.name() + file.kind().suffix(), file);
            if (first != null && !file.kind().equals(FileFormat.NODES)) {
                problems.add(Problem.error(
                        Place.of(file.path()),
                        say("{0} has the same name, `{1}`.", first.path(), file.name()),
                        say("Rename one of the two files.")));
            }
        }
    }
}
