package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.disk.AtomicFile;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project that is being edited. Every change, a reload from disk included, is a step that can be undone. */
public final class WorkingCopy {
    private final Path folder;
    private final Deque<UndoStep> done = new ArrayDeque<>();
    private final Deque<UndoStep> undone = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();

    /** Each file as it was on disk when last read or written. */
    private final Map<String, SourceFile> onDisk = new TreeMap<>();

    private final FolderStore folders;

    private SourceProject project;
    private List<Problem> skipped = List.of();

    /** Opens a project. A file that cannot be read is in it too, with its problems. */
    public WorkingCopy(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        project = SourceProject.of(readFolder());
        folders = new FolderStore(this.folder);
        project.files().forEach(file -> onDisk.put(file.path(), file));
    }

    public Path folder() {
        return folder;
    }

    public SourceProject project() {
        return project;
    }

    /** The project with its folders, and the files in them that Deadwood does not edit. */
    public ProjectTree tree() {
        return new ProjectTree(project, folders.edited());
    }

    /** Where a picture or other such file is on disk. One that has been moved here stays in its old place until the next save. */
    public Path locate(String path) {
        return ProjectFolder.resolve(folder, folders.edited().otherFiles().getOrDefault(path, path));
    }

    /** Warnings of what was in the folder, when it was last read, but could not be taken into the project. */
    public List<Problem> skipped() {
        return skipped;
    }

    /** Calls {@code listener} after each change and save, until the returned action is run. */
    public Runnable listen(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Makes an edit as one step. One that changes nothing, or throws an {@link EditRefusedException}, leaves no step. */
    public void edit(Message label, UnaryOperator<SourceProject> change) {
        editTree(label, tree -> tree.withProject(change.apply(project)));
    }

    /** As {@link #edit}, for an edit that may also change folders. */
    public void editTree(Message label, UnaryOperator<ProjectTree> change) {
        ProjectTree edited = change.apply(tree());
        UndoStep step = UndoStep.between(label, tree(), edited);
        if (!step.isEmpty()) {
            done.push(step);
            undone.clear();
            folders.apply(step.folders());
            become(edited.project());
        }
    }

    /**
     * Makes an edit in place of {@code earlier}, if that is still the last step, so that a whole drag is one step. Returns the step
     * to pass next time.
     */
    public Optional<UndoStep> amend(Optional<UndoStep> earlier, Message label, UnaryOperator<SourceProject> change) {
        boolean replaces = earlier.isPresent() && earlier.equals(nextUndo());
        SourceProject before = replaces ? done.element().reversed().applyTo(project) : project;
        SourceProject edited = change.apply(before);
        UndoStep step = UndoStep.between(label, tree().withProject(before), tree().withProject(edited));
        if (replaces) {
            done.pop();
        }
        if (!step.isEmpty()) {
            done.push(step);
            undone.clear();
        }
        become(edited);
        return step.isEmpty() ? Optional.empty() : Optional.of(step);
    }

    public Optional<UndoStep> nextUndo() {
        return Optional.ofNullable(done.peek());
    }

    public Optional<UndoStep> nextRedo() {
        return Optional.ofNullable(undone.peek());
    }

    /** Takes the last step back, and returns what that did. */
    public UndoStep undo() {
        undone.push(done.pop());
        return replay(undone.element().reversed());
    }

    public UndoStep redo() {
        done.push(undone.pop());
        return replay(done.element());
    }

    /** The paths that a save would write, move to or delete. Those of folders end in a slash. */
    public List<String> unsaved() {
        return Stream.concat(unsavedFiles().stream(), folders.unsaved().paths())
                .sorted()
                .toList();
    }

    /** Those of {@link #unsaved} that are the project's own files. */
    List<String> unsavedFiles() {
        return Stream.concat(project.files().stream().map(SourceFile::path), onDisk.keySet().stream())
                .distinct()
                .filter(this::isUnsaved)
                .sorted()
                .toList();
    }

    FolderChange unsavedFolders() {
        return folders.unsaved();
    }

    public boolean isUnsaved(String path) {
        SourceFile now = project.file(path).orElse(null);
        SourceFile saved = onDisk.get(path);
        if (now == null || saved == null) {
            return now != null ? now.source() != null : saved != null;
        }
        return now.source() != null && (saved.source() == null || !now.json().equals(saved.json()));
    }

    /** The files whose comments a save would drop. */
    public List<String> losingComments() {
        List<String> unsaved = unsavedFiles();
        // A file that has only been moved or renamed has the same bytes under its new path.
        Set<ByteBuffer> moved = unsaved.stream()
                .filter(path -> !onDisk.containsKey(path))
                .flatMap(path -> project.file(path).stream())
                .filter(WorkingCopy::hasComments)
                .map(WorkingCopy::content)
                .collect(Collectors.toSet());
        return unsaved.stream()
                .filter(path -> hasComments(onDisk.get(path))
                        && !hasComments(project.file(path).orElse(null)))
                .filter(path ->
                        project.file(path).isPresent() || !moved.contains(content(requireNonNull(onDisk.get(path)))))
                .toList();
    }

    /**
     * Takes in what has changed on disk. For a file that has also been edited here, {@code preferDisk} is asked whether
     * to take the disk's version; if not, the edited one stays and the next save replaces the other.
     */
    public void reloadFromDisk(Predicate<String> preferDisk) {
        Map<String, SourceFile> found = new TreeMap<>();
        List<Problem> skippedBefore = skipped;
        readFolder().forEach(file -> found.put(file.path(), file));
        Map<String, SourceFile> reloaded = new TreeMap<>();
        project.files().forEach(file -> reloaded.put(file.path(), file));
        boolean taken = false;
        boolean changed = folders.reload() || !skipped.equals(skippedBefore);
        for (String path : Stream.concat(found.keySet().stream(), onDisk.keySet().stream())
                .distinct()
                .toList()) {
            SourceFile file = found.get(path);
            if (!isSame(file, onDisk.get(path))) {
                changed = true;
                if (!isUnsaved(path) || preferDisk.test(path)) {
                    reloaded.compute(path, (same, old) -> file);
                    taken = true;
                }
                onDisk.compute(path, (same, old) -> file);
            }
        }
        if (taken) {
            edit(say("Reload from disk"), old -> SourceProject.of(reloaded.values()));
        }
        if (changed) {
            become(project);
        }
    }

    /**
     * Writes every unsaved file, each in one step, and only then deletes those that are gone.
     *
     * @throws EditRefusedException at the first that fails, which is then as it was and still unsaved
     */
    public void save() {
        List<String> paths = new ArrayList<>(unsavedFiles());
        paths.sort(Comparator.comparing(path -> project.file(path).isEmpty()));
        try {
            folders.saveMoves();
            paths.forEach(this::save);
            folders.saveFolders();
        } finally {
            become(project);
        }
    }

    private List<SourceFile> readFolder() {
        List<Problem> warnings = new ArrayList<>();
        List<SourceFile> files = ProjectFolder.read(folder, ProjectCheck.KINDS, warnings::add);
        skipped = warnings.stream().sorted(Problem.READING_ORDER).toList();
        return files;
    }

    private void save(String path) {
        SourceFile old = onDisk.get(path);
        if (old != null && old.isFromNewerVersion()) {
            throw new EditRefusedException(say("{0} was not saved: the file on disk is from a newer Deadwood.", path));
        }
        SourceFile file = project.file(path).orElse(null);
        try {
            if (file == null) {
                if (onDisk.containsKey(path)) {
                    Files.deleteIfExists(ProjectFolder.resolve(folder, path));
                }
                onDisk.remove(path);
            } else {
                takeOverOtherCase(path);
                AtomicFile.write(
                        ProjectFolder.resolve(folder, path),
                        requireNonNull(file.source()).bytes());
                onDisk.put(path, file);
            }
        } catch (IOException failure) {
            throw new EditRefusedException(say("{0} was not saved: {1}.", path, AtomicFile.reason(failure)));
        } catch (InvalidPathException failure) {
            throw new EditRefusedException(
                    say("{0} was not saved: {1}.", path, say("this system's locale cannot spell its name")));
        }
    }

    /** Where a file system ignores case, writing the new name and deleting the old would delete the only copy. */
    private void takeOverOtherCase(String path) throws IOException {
        for (String other : List.copyOf(onDisk.keySet())) {
            if (other.equalsIgnoreCase(path) && project.file(other).isEmpty()) {
                Files.createDirectories(ProjectFolder.resolve(folder, ProjectPaths.parent(path)));
                Files.move(
                        ProjectFolder.resolve(folder, other),
                        ProjectFolder.resolve(folder, path),
                        StandardCopyOption.ATOMIC_MOVE);
                onDisk.put(path, requireNonNull(onDisk.remove(other)));
            }
        }
    }

    private static ByteBuffer content(SourceFile file) {
        return ByteBuffer.wrap(requireNonNull(file.source()).bytes());
    }

    private UndoStep replay(UndoStep step) {
        folders.apply(step.folders());
        become(step.applyTo(project));
        return step;
    }

    private void become(SourceProject next) {
        project = next;
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private static boolean hasComments(@Nullable SourceFile file) {
        return file != null && file.source() != null && file.source().hasComments();
    }

    private static boolean isSame(@Nullable SourceFile a, @Nullable SourceFile b) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        if (a.source() == null || b.source() == null) {
            return a.problems().equals(b.problems());
        }
        return Arrays.equals(a.source().bytes(), b.source().bytes());
    }
}
