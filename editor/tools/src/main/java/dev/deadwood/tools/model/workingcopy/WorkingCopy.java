package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.reference.Renames;
import java.nio.ByteBuffer;
import java.nio.file.Path;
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

    private final FileStore onDisk;

    private final FolderStore folders;

    private final boolean isReadOnly;
    private SourceProject project;
    private List<Problem> skipped = List.of();

    /** Opens a project. A file that cannot be read is in it too, with its problems. */
    public WorkingCopy(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        project = SourceProject.of(readFolder());
        folders = new FolderStore(this.folder);
        onDisk = new FileStore(this.folder, project);
        isReadOnly = false;
    }

    private WorkingCopy(Path nowhere, SourceProject files) {
        folder = nowhere;
        project = files;
        folders = new FolderStore(nowhere);
        onDisk = new FileStore(nowhere, files);
        isReadOnly = true;
    }

    /** A game's files, which are on no disk here, and refuse every edit. {@code nowhere} is a folder that does not exist. */
    public static WorkingCopy readOnly(Path nowhere, SourceProject files) {
        return new WorkingCopy(nowhere, files);
    }

    public boolean isReadOnly() {
        return isReadOnly;
    }

    /** Has one that is read-only hold another version of the files. */
    public void replace(SourceProject files) {
        if (isReadOnly && files != project) {
            become(files);
        }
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
        requireWritable();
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
        requireWritable();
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
        return Stream.concat(project.files().stream().map(SourceFile::path), onDisk.paths().stream())
                .distinct()
                .filter(this::isUnsaved)
                .sorted()
                .toList();
    }

    FolderChange unsavedFolders() {
        return folders.unsaved();
    }

    public boolean isUnsaved(String path) {
        return !isReadOnly
                && BuiltInTrees.nameAt(path).isEmpty()
                && differs(project.file(path).orElse(null), onDisk.get(path));
    }

    /** The files whose comments a save would drop. */
    public List<String> losingComments() {
        List<String> unsaved = unsavedFiles();
        // A file that has only been moved or renamed has the same bytes under its new path.
        Set<ByteBuffer> moved = unsaved.stream()
                .filter(path -> onDisk.get(path) == null)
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
     * Takes in what has changed on disk. For a file that has also been edited here, and not just moved, {@code preferDisk} is asked whether
     * to take the disk's version; if not, the edited one stays and the next save replaces the other.
     */
    public void reloadFromDisk(Predicate<String> preferDisk) {
        Map<String, SourceFile> found = new TreeMap<>();
        List<Problem> skippedBefore = skipped;
        readFolder().forEach(file -> found.put(file.path(), file));
        boolean foldersChanged = folders.reload() || !skipped.equals(skippedBefore);
        Map<String, String> moves = unsavedMoves(found);
        // Questions come first, since typing that is entered as one opens can make another file unsaved.
        List<String> changed = Stream.concat(found.keySet().stream(), onDisk.paths().stream())
                .distinct()
                .filter(path -> !isSame(found.get(path), onDisk.get(path)))
                .sorted(Comparator.comparing(path -> !isUnsaved(path)))
                .toList();

        Map<String, Optional<SourceFile>> taken = new TreeMap<>();
        for (String path : changed) {
            String here = moves.getOrDefault(path, path);
            SourceFile mine = project.file(here).orElse(null);
            SourceFile theirs = afterUnsavedMoves(found.get(path), here);
            boolean isEditedHere = differs(mine, afterUnsavedMoves(onDisk.get(path), here));
            if (!isSame(mine, theirs) && (!isEditedHere || preferDisk.test(path))) {
                taken.put(here, Optional.ofNullable(theirs));
            }
            onDisk.found(path, found.get(path));
        }
        if (!taken.isEmpty()) {
            edit(
                    say("Reload from disk"),
                    now -> SourceProject.of(Stream.concat(
                                    now.files().stream().filter(file -> !taken.containsKey(file.path())),
                                    taken.values().stream().flatMap(Optional::stream))
                            .toList()));
        }
        if (foldersChanged || !changed.isEmpty()) {
            become(project);
        }
    }

    /**
     * Writes every unsaved file, each in one step, and only then deletes those that are gone.
     *
     * @throws EditRefusedException at the first that fails, which is then as it was and still unsaved
     */
    public void save() {
        try {
            folders.saveMoves();
            onDisk.save(project, unsavedFiles());
            folders.saveFolders();
        } finally {
            become(project);
        }
    }

    private void requireWritable() {
        if (isReadOnly) {
            throw new EditRefusedException(say("These are the game's files, which cannot be edited."));
        }
    }

    private List<SourceFile> readFolder() {
        List<Problem> warnings = new ArrayList<>();
        List<SourceFile> files = ProjectFolder.read(folder, ProjectCheck.KINDS, warnings::add);
        skipped = warnings.stream().sorted(Problem.READING_ORDER).toList();
        return files;
    }

    /** The new path of each readable file on disk that has been moved to another folder here, by its old one. */
    private Map<String, String> unsavedMoves(Map<String, SourceFile> found) {
        return FileMoves.byName(
                found.values().stream()
                        .filter(file -> file.source() != null && onDisk.get(file.path()) != null)
                        .filter(file -> project.file(file.path()).isEmpty())
                        .toList(),
                project.files().stream()
                        .filter(file -> onDisk.get(file.path()) == null && !found.containsKey(file.path()))
                        .toList());
    }

    /** A file from disk at the path that it has here, and naming pictures by the paths that they have here. */
    private @Nullable SourceFile afterUnsavedMoves(@Nullable SourceFile file, String path) {
        if (file == null || file.source() == null) {
            return file;
        }
        return ProjectTree.at(Renames.paths(file, folders.unsaved().moved()), path);
    }

    /** A file that cannot be read is neither written nor deleted, since nothing could bring it back. */
    private static boolean differs(@Nullable SourceFile now, @Nullable SourceFile saved) {
        if (now == null) {
            return saved != null && saved.source() != null;
        }
        return now.source() != null
                && (saved == null || saved.source() == null || !now.json().equals(saved.json()));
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
