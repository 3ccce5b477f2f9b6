package dev.deadwood.tools.run.record;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.bundle.BundleData;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.exchange.bundle.BundleWriter;
import dev.deadwood.world.game.StandIns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of the files that a game runs, compiled so that its records can be explained. None of its nodes is ever ticked. */
public final class GameFiles {
    private final SourceProject project;
    private final List<String> standIns;
    private final List<Problem> errors;
    private final @Nullable BundleData data;
    private final Map<String, Optional<CompiledProgram<?>>> trees = new HashMap<>();
    private @Nullable CompiledContent content;

    /** Only the kinds of file that a game reads are kept. */
    public GameFiles(SourceProject whole) {
        this(whole, List.of());
    }

    /** As above, for a run of the preview, in which trees stood in for these node types. */
    public GameFiles(SourceProject whole, List<String> standIns) {
        this.standIns = standIns;
        project = SourceProject.of(whole.files().stream()
                .filter(file -> FileFormat.CORE.contains(file.kind()))
                .toList());
        SourceProject.Compiled compiled = project.compileAll();
        errors = compiled.problems().stream().filter(Problem::isError).toList();
        data = errors.isEmpty() ? compiled.data() : null;
    }

    /** The files in a record. A path may later be written to, so it must lie within a project. */
    public static SourceProject read(RawRecord record) {
        List<SourceFile> files = new ArrayList<>();
        record.json().object("files").members().forEach((path, json) -> {
            Optional<String> inLibrary = BuiltInTrees.nameAt(path);
            if (inLibrary.isPresent() && json instanceof Json.Obj tree) {
                // Only another version of it takes the place of the built-in one.
                if (!tree.equals(Sources.libraryTree(inLibrary.get()))) {
                    files.add(SourceFile.of(path, FileFormat.TREE, tree));
                }
                return;
            }
            Optional<FileFormat> kind = FileFormat.find(path, FileFormat.CORE);
            boolean isInside = Stream.of(path.split("/", -1))
                    .noneMatch(step ->
                            step.isEmpty() || step.startsWith(".") || step.matches("(?s).*[\\\\:\\p{Cntrl}].*"));
            if (kind.isEmpty() || !isInside || !(json instanceof Json.Obj object)) {
                throw new BadRecordException(say("{0} cannot be a file of a project.", Values.quote(path)));
            }
            files.add(SourceFile.of(path, kind.get(), object));
        });
        return SourceProject.of(files);
    }

    public SourceProject project() {
        return project;
    }

    /** Why nothing can be explained with these files, or sent to a game; empty if it can. */
    public List<Problem> errors() {
        return errors;
    }

    /** The text of their bundle. They must have no errors. A game of creatures needs no tree by itself, and leaving those out saves time. */
    public String bundle(boolean isForCreatures) {
        BundleData all = requireNonNull(data);
        return new BundleWriter(
                        isForCreatures ? new BundleData(new TreeMap<>(), all.content(), all.files()) : all, List.of())
                .json();
    }

    /** What they use and a game has no code for. {@code bound} has the names that it has bound for each tree or, under no name, for its creatures. */
    public List<Problem> unbound(Map<String, Set<String>> bound) {
        List<Problem> all = new ArrayList<>();
        bound.forEach((tree, names) -> {
            ProgramLinker linker = linker(names::contains);
            ProgramData program = requireNonNull(data).trees().get(tree);
            if (tree.isEmpty()) {
                CompiledContent.link(data.content(), linker);
            } else if (program == null) {
                all.add(Problem.error(
                        Place.of(tree + FileFormat.TREE.suffix()),
                        say("The game runs the tree `{0}`, which is gone.", tree),
                        say("Bring it back.")));
            } else {
                linker.link(program);
            }
            all.addAll(linker.unbound());
        });
        return all;
    }

    /** The creatures of a game's files that these lack. A reload would remove them for good, and the game's code may spawn them by name. */
    public List<Problem> lackingCreaturesOf(GameFiles games) {
        return games.project.files(FileFormat.CREATURE).stream()
                .filter(file -> project.find(FileFormat.CREATURE, FileFormat.CREATURE.nameOf(file.path()))
                        .isEmpty())
                .map(file -> Problem.error(
                        Place.of(file.path()),
                        say("The game has the creature `{0}`, which is gone.", FileFormat.CREATURE.nameOf(file.path())),
                        say("Bring it back.")))
                .toList();
    }

    /** The program of a creature or of a tree. */
    public Optional<CompiledProgram<?>> program(String kind, boolean isCreature) {
        if (data == null) {
            return Optional.empty();
        }
        if (!isCreature) {
            return trees.computeIfAbsent(
                    kind, same -> Optional.ofNullable(data.trees().get(kind)).map(linker(name -> true)::link));
        }
        if (content == null) {
            Optional<ContentData> previewed =
                    standIns.isEmpty() ? Optional.empty() : StandIns.contentWithTreesFor(project, standIns);
            content = CompiledContent.link(previewed.orElse(data.content()), linker(name -> true));
        }
        return Optional.ofNullable(content.creatures().get(kind)).map(CompiledCreature::program);
    }

    /** The built-in verbs ask for a world when they are linked, so there is an empty one. */
    private ProgramLinker linker(Predicate<String> isBound) {
        LifeSimulation empty = new LifeSimulation(new OpenField(1), 0, 1);
        return new ProgramLinker(
                empty.serve(new NamesOnly(isBound)),
                project.library().vocabulary().code(project.tickRate()));
    }

    /** Stands for a game's code, of which only the names are known. */
    private record NamesOnly(Predicate<String> isBound) implements Linker {
        @Override
        public Optional<NodeBinding> node(NodeData node) {
            boolean has = node.signature().origin() == NodeData.Origin.GAME
                    && isBound.test(node.info().type());
            return has
                    ? Optional.of(new NodeBinding(node.signature().kind(), site -> run -> Status.FAILURE))
                    : Optional.empty();
        }

        @Override
        public Optional<FunctionCode> function(Callee function) {
            boolean has = function.isGames() && isBound.test(function.name());
            return has
                    ? Optional.of(
                            use -> Evaluator.constant(use.result(), use.result().blank()))
                    : Optional.empty();
        }

        @Override
        public Optional<FunctionCode> property(Callee property) {
            return function(property);
        }
    }
}
