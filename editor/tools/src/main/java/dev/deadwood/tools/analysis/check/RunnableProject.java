package dev.deadwood.tools.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.reference.FileDependencies;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * As much of a project as can run. A file that an edit has broken runs in its last good version, so that a half-made change does not
 * disturb the run. One that has no good version is left out, and so is whatever needs it.
 */
public final class RunnableProject {
    /** The members of a world or the settings from which single entries can be left out. */
    private static final Set<String> LISTS =
            Set.of("creatures", "crowds", "spawners", "items", "places", "routes", "constants", "formulas");

    private final SourceProject written;
    private final String path;
    /** The paths of the files that are never left out. */
    private final Set<String> required = new HashSet<>();

    private final Map<String, SourceFile> files = new TreeMap<>();
    /** The same files, each with the entries that have been left out of it. */
    private final Map<String, SourceFile> wholeFiles = new TreeMap<>();

    private final List<Workaround> workarounds = new ArrayList<>();
    private final Set<Json> entriesLeftOut = new HashSet<>();
    private final Map<Symbol, Problem> causesByFileLeftOut = new LinkedHashMap<>();
    private final IdentityHashMap<SourceFile, Map<Pointer, Symbol>> mentions = new IdentityHashMap<>();
    private SourceProject project;
    private @Nullable Set<String> filesWithOwnErrors;
    private @Nullable Set<Symbol> dependencies;

    private RunnableProject(SourceProject written, String path) {
        this.written = written;
        this.path = path;
        project = written;
        required.add(path);
        written.files().forEach(file -> files.put(file.path(), file));
        wholeFiles.putAll(files);
    }

    /**
     * Gives {@code run} the project, and then less and less of it for as long as that throws a {@link ProblemException}.
     *
     * @param path the file that is being run or examined, which is never left out
     * @param last what ran before this edit, if anything did
     * @throws ProblemException with the project's own errors, if nothing can be done about them
     */
    public static RunnableProject attempt(
            SourceProject written, String path, @Nullable RunnableProject last, Consumer<SourceProject> run) {
        RunnableProject runnable = new RunnableProject(written, path);
        runnable.reduceUntilItRuns(last == null ? null : last.movedAsIn(written, path), run);
        return runnable;
    }

    /**
     * What {@code compute} makes of the project without its broken files.
     *
     * @throws ProblemException if the file at {@code path} is broken, or needs one that is
     */
    public static <T> T compute(SourceProject written, String path, Function<SourceProject, T> compute) {
        return compute(written, path, List.of(), compute);
    }

    /** As above, where it also needs these files, though the one at {@code path} does not name them. */
    public static <T> T compute(
            SourceProject written, String path, List<SourceFile> alsoNeeded, Function<SourceProject, T> compute) {
        RunnableProject runnable = new RunnableProject(written, path);
        alsoNeeded.forEach(file -> runnable.required.add(file.path()));
        List<T> result = new ArrayList<>();
        runnable.reduceUntilItRuns(null, usable -> result.add(compute.apply(usable)));
        return result.get(0);
    }

    public SourceProject project() {
        return project;
    }

    /** What was done to make it run; nothing if the project has no errors that matter. */
    public List<Workaround> workarounds() {
        return List.copyOf(workarounds);
    }

    private void reduceUntilItRuns(@Nullable RunnableProject last, Consumer<SourceProject> run) {
        while (true) {
            try {
                run.accept(project);
                return;
            } catch (ProblemException refused) {
                if (!workAround(refused.problems(), last)) {
                    throw new ProblemException(causesOf(refused.problems()));
                }
            }
        }
    }

    /** This with each file in the folder that an edit has moved it to, so that its good version is still found. */
    private RunnableProject movedAsIn(SourceProject edited, String newPath) {
        Map<String, String> newPathsByName = edited.files().stream()
                .filter(file -> written.file(file.path()).isEmpty())
                .collect(Collectors.toMap(RunnableProject::fileName, SourceFile::path, (first, second) -> first));
        if (newPathsByName.isEmpty()) {
            return this;
        }
        List<SourceFile> moved = new ArrayList<>();
        for (SourceFile file : wholeFiles.values()) {
            String to = edited.file(file.path()).isEmpty() ? newPathsByName.get(fileName(file)) : null;
            moved.add(to == null || file.source() == null ? file : SourceFile.of(to, file.kind(), file.json()));
        }
        RunnableProject after = new RunnableProject(SourceProject.of(moved), newPath);
        after.entriesLeftOut.addAll(entriesLeftOut);
        return after;
    }

    private static String fileName(SourceFile file) {
        return file.name() + file.kind().suffix();
    }

    /** Returns whether it found anything to do. */
    private boolean workAround(List<Problem> errors, @Nullable RunnableProject last) {
        int before = workarounds.size();
        Map<String, List<Problem>> byFile = errors.stream()
                .filter(error -> files.containsKey(error.place().file()))
                .collect(Collectors.groupingBy(error -> error.place().file(), TreeMap::new, Collectors.toList()));
        // Going back to a good version often cures the other errors too, so nothing is left out in the same round.
        if (last != null) {
            byFile.forEach((file, found) -> restore(file, found, last));
        }
        // A file that is plainly broken can cause errors in sound files that it uses, such as a shared tree. So it goes
        // first.
        List<Predicate<SourceFile>> suspects = List.of(
                file -> file.source() == null,
                file -> requireNonNull(byFile.get(file.path())).stream()
                        .anyMatch(error -> missedFile(error).isPresent()),
                file -> !file.kind().equals(FileFormat.TREE),
                file -> true);
        for (int i = 0; i < suspects.size() && workarounds.size() == before; i++) {
            byFile.keySet().stream()
                    .map(files::get)
                    .filter(suspects.get(i))
                    .toList()
                    .forEach(file -> leaveOut(file, requireNonNull(byFile.get(file.path())), last));
        }
        if (workarounds.size() == before) {
            return false;
        }
        project = SourceProject.of(files.values());
        return true;
    }

    /** Takes back the edit that broke a file which ran before: one to the file itself or, failing that, to what it needs. */
    private void restore(String file, List<Problem> errors, RunnableProject last) {
        if (!last.files.containsKey(file) || errors.stream().allMatch(error -> isEntryToLeaveOut(error, last))) {
            return;
        }
        Problem cause = causeOf(errors);
        if (!restoreFile(requireNonNull(last.wholeFiles.get(file)), cause)) {
            Set<Symbol> needed = FileDependencies.of(last.project, file);
            last.wholeFiles.values().stream()
                    .filter(old -> Symbol.of(old)
                            .map(needed::contains)
                            .orElse(!old.kind().equals(ScenarioSchema.KIND)))
                    .forEach(old -> restoreFile(old, cause));
        }
    }

    private boolean restoreFile(SourceFile old, Problem cause) {
        SourceFile now = wholeFiles.get(old.path());
        boolean isUnchanged = now != null && now.source() != null && now.json().equals(old.json());
        boolean hasMoved = now == null && written.find(old.kind(), old.name()).isPresent();
        if (isUnchanged || hasMoved || isDone(Workaround.Kind.OLD_VERSION, old.path())) {
            return false;
        }
        files.put(old.path(), old);
        wholeFiles.put(old.path(), old);
        workarounds.add(new Workaround(Workaround.Kind.OLD_VERSION, old.path(), old.name(), cause));
        return true;
    }

    private void leaveOut(SourceFile file, List<Problem> errors, @Nullable RunnableProject last) {
        if (errors.stream().allMatch(error -> isEntryToLeaveOut(error, last))) {
            leaveOutEntries(file, errors);
        } else if (!required.contains(file.path()) && (last == null || !last.needs(file))) {
            Problem cause = causeOf(errors);
            files.remove(file.path());
            wholeFiles.remove(file.path());
            Symbol.of(file).ifPresent(symbol -> causesByFileLeftOut.put(symbol, cause));
            String name = file.kind().equals(FileFormat.SETTINGS) ? file.path() : file.name();
            workarounds.add(new Workaround(Workaround.Kind.FILE_LEFT_OUT, file.path(), name, cause));
        }
    }

    /** Whether the file is in this version, and what is run cannot do without it. */
    private boolean needs(SourceFile file) {
        return files.containsKey(file.path())
                && Symbol.of(file).map(dependencies()::contains).orElse(true);
    }

    private Set<Symbol> dependencies() {
        if (dependencies == null) {
            dependencies = FileDependencies.of(project, path);
        }
        return dependencies;
    }

    private void leaveOutEntries(SourceFile file, List<Problem> errors) {
        Map<Pointer, Problem> entries = new LinkedHashMap<>();
        errors.forEach(error -> entries.putIfAbsent(entryOf(error).orElseThrow(), error));
        Map<String, Set<String>> keysByList = new HashMap<>();
        entries.forEach((entry, error) -> {
            Json value = requireNonNull(entry.get(file.json()));
            entriesLeftOut.add(value);
            keysByList
                    .computeIfAbsent(entry.parent().last(), list -> new HashSet<>())
                    .add(entry.last());
            workarounds.add(
                    new Workaround(Workaround.Kind.ENTRY_LEFT_OUT, file.path(), nameOf(entry, value), causeOf(error)));
        });
        Json.Obj json = file.json();
        for (Map.Entry<String, Set<String>> list : keysByList.entrySet()) {
            json = json.with(list.getKey(), without(requireNonNull(json.get(list.getKey())), list.getValue()));
        }
        files.put(file.path(), SourceFile.of(file.path(), file.kind(), json));
    }

    /** An entry that an edit has just broken is not left out, since that would start the run again. */
    private boolean isEntryToLeaveOut(Problem error, @Nullable RunnableProject last) {
        Optional<Json> entry = entryOf(error)
                .map(at ->
                        at.get(requireNonNull(files.get(error.place().file())).json()));
        return entry.isPresent()
                && (last == null
                        || last.entriesLeftOut.contains(entry.get())
                        || missedFile(error).isPresent());
    }

    /** The entry that an error is in, if that is one of the world that is run, or of the settings. */
    private Optional<Pointer> entryOf(Problem error) {
        SourceFile file = requireNonNull(files.get(error.place().file()));
        boolean hasEntries = file.kind().equals(FileFormat.SETTINGS)
                || (file.kind().equals(WorldSchema.KIND) && file.path().equals(path));
        List<String> steps = Pointer.parse(error.place().pointer()).steps();
        if (!hasEntries || steps.size() < 2 || !LISTS.contains(steps.get(0))) {
            return Optional.empty();
        }
        return Optional.of(new Pointer(steps.subList(0, 2)));
    }

    private List<Problem> causesOf(List<Problem> errors) {
        return errors.stream().map(this::causeOf).distinct().toList();
    }

    private Problem causeOf(List<Problem> errorsOfOneFile) {
        return errorsOfOneFile.stream()
                .flatMap(error -> missedFile(error).stream())
                .findFirst()
                .orElseGet(() -> causeOf(errorsOfOneFile.get(0)));
    }

    /** The error to fix. One that is only there because something has been left out stands for the error of that. */
    private Problem causeOf(Problem error) {
        if (workarounds.isEmpty()) {
            return error;
        }
        return missedFile(error)
                .orElseGet(() -> hasOwnErrors(error.place().file())
                        ? error
                        : workarounds.get(0).cause());
    }

    /** If an error says that a file which has been left out is missing, why it was left out. */
    private Optional<Problem> missedFile(Problem error) {
        SourceFile file = files.get(error.place().file());
        if (file == null || causesByFileLeftOut.isEmpty()) {
            return Optional.empty();
        }
        Symbol named = mentions.computeIfAbsent(file, this::mentionsByPlace)
                .get(Pointer.parse(error.place().pointer()));
        return Optional.ofNullable(named).map(causesByFileLeftOut::get);
    }

    private Map<Pointer, Symbol> mentionsByPlace(SourceFile file) {
        return Mentions.in(file, written).stream()
                .filter(mention -> mention.symbol().kind() == Symbol.Kind.FILE)
                .collect(Collectors.toMap(Mention::at, Mention::symbol, (first, second) -> first));
    }

    private boolean hasOwnErrors(String file) {
        if (filesWithOwnErrors == null) {
            Problems problems = new Problems();
            problems.addAll(written.problems());
            written.file(path)
                    .filter(each -> each.kind().equals(WorldSchema.KIND))
                    .ifPresent(world -> WorldPlan.read(world, written, problems));
            filesWithOwnErrors = written.causesOf(problems.list()).stream()
                    .filter(Problem::isError)
                    .map(problem -> problem.place().file())
                    .collect(Collectors.toSet());
        }
        return filesWithOwnErrors.contains(file);
    }

    private boolean isDone(Workaround.Kind kind, String file) {
        return workarounds.stream()
                .anyMatch(done -> done.kind() == kind && done.path().equals(file));
    }

    private static String nameOf(Pointer entry, Json value) {
        if (!(value instanceof Json.Obj object)) {
            return entry.last();
        }
        return Stream.of("creature", "rule", "item", "tag")
                .map(object::text)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(entry.toString());
    }

    private static Json without(Json collection, Set<String> keys) {
        if (collection instanceof Json.Arr list) {
            return Json.of(IntStream.range(0, list.items().size())
                    .filter(index -> !keys.contains(String.valueOf(index)))
                    .mapToObj(list.items()::get)
                    .toList());
        }
        Map<String, Json> members = new LinkedHashMap<>(((Json.Obj) collection).members());
        members.keySet().removeAll(keys);
        return new Json.Obj(members);
    }
}
