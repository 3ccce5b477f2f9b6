package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.reference.Renames;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's files together with its folders. Each edit gives another, or throws an {@link EditRefusedException}. */
public record ProjectTree(SourceProject project, Folders folders) {
    /** Every folder: those that were made or found, and those that a file's path needs. */
    public SortedSet<String> allFolders() {
        SortedSet<String> all = new TreeSet<>(folders.paths());
        filePaths()
                .map(ProjectPaths::parent)
                .distinct()
                .filter(folder -> !folder.isEmpty())
                .forEach(folder -> {
                    all.add(folder);
                    all.addAll(ProjectPaths.ancestors(folder));
                });
        return all;
    }

    public ProjectTree withProject(SourceProject changed) {
        return new ProjectTree(changed, folders);
    }

    /** The project as it would name its pictures and sounds without their unsaved moves, for code that reads them from disk. */
    public SourceProject projectWithDiskPaths() {
        Map<String, String> back = new HashMap<>();
        folders.unsavedMoves().forEach((onDisk, path) -> back.put(path, onDisk));
        if (back.isEmpty()) {
            return project;
        }
        return SourceProject.of(
                project.files().stream().map(file -> Renames.paths(file, back)).toList());
    }

    /** Makes an edit to {@link #projectWithDiskPaths}. The files that it changes then name pictures by their new paths again. */
    public ProjectTree editWithDiskPaths(UnaryOperator<SourceProject> change) {
        SourceProject before = projectWithDiskPaths();
        Map<String, String> moves = folders.unsavedMoves();
        return withProject(SourceProject.of(change.apply(before).files().stream()
                .map(file -> before.file(file.path()).equals(Optional.of(file))
                        ? project.file(file.path()).orElseThrow()
                        : Renames.paths(file, moves))
                .toList()));
    }

    public ProjectTree createFolder(String parent, String name) {
        checkName(name);
        String path = ProjectPaths.join(parent, name);
        checkFree(List.of(path));
        Set<String> paths = ownFolders();
        paths.add(path);
        return new ProjectTree(project, new Folders(paths, folders.otherFiles(), folders.links()));
    }

    /** Renames a folder, or a file that is not one of the project's own, such as a picture. */
    public ProjectTree rename(String path, String name) {
        String renamed = ProjectPaths.join(ProjectPaths.parent(path), name);
        if (renamed.equals(path)) {
            return this;
        }
        checkName(name);
        return relocate(Map.of(path, renamed));
    }

    /** Moves files and folders into a folder. */
    public ProjectTree move(Collection<String> paths, String folder) {
        Set<String> chosen = Set.copyOf(paths);
        Map<String, String> moves = new TreeMap<>();
        for (String path : chosen) {
            if (ProjectPaths.isWithin(folder, path)) {
                throw new EditRefusedException(say("A folder cannot be moved into itself."));
            }
            boolean goesWithItsFolder = ProjectPaths.ancestors(path).stream().anyMatch(chosen::contains);
            if (!goesWithItsFolder && !ProjectPaths.parent(path).equals(folder)) {
                moves.put(path, ProjectPaths.join(folder, ProjectPaths.name(path)));
            }
        }
        return moves.isEmpty() ? this : relocate(moves);
    }

    /** The project's files that are among these paths, or below them. */
    public List<SourceFile> filesWithin(Collection<String> paths) {
        Set<String> chosen = Set.copyOf(paths);
        return project.files().stream()
                .filter(file -> chosenFor(file.path(), chosen).isPresent())
                .toList();
    }

    /** Deletes files, and folders with all that is in them. It refuses whatever undo could not bring back. */
    public ProjectTree delete(Collection<String> paths) {
        Set<String> chosen = Set.copyOf(paths);
        Predicate<String> goes = path -> chosenFor(path, chosen).isPresent();
        Stream.concat(
                        folders.otherFiles().keySet().stream(),
                        folders.links().stream()
                                .filter(link -> project.file(link).isEmpty()))
                .filter(goes)
                .findFirst()
                .ifPresent(path -> {
                    throw new EditRefusedException(say(
                            "{0} is not one of Deadwood's own files, so undo could not bring it back. Delete it in your file manager.",
                            path));
                });
        filesWithin(chosen).forEach(ProjectTree::checkMovable);
        Set<String> left = ownFolders();
        left.removeIf(goes);
        return new ProjectTree(
                SourceProject.of(project.files().stream()
                        .filter(file -> !goes.test(file.path()))
                        .toList()),
                new Folders(left, folders.otherFiles(), folders.links()));
    }

    private ProjectTree relocate(Map<String, String> moves) {
        checkFree(moves.values());
        UnaryOperator<String> newPath = path -> chosenFor(path, moves.keySet())
                .map(outer -> moves.get(outer) + path.substring(outer.length()))
                .orElse(path);
        for (String link : folders.links()) {
            if (!newPath.apply(link).equals(link)) {
                throw new EditRefusedException(say("{0} is a link. Move it in your file manager.", link));
            }
        }
        Map<String, String> otherFiles = new HashMap<>();
        Map<String, String> otherMoves = new HashMap<>();
        folders.otherFiles().forEach((path, onDisk) -> {
            String moved = newPath.apply(path);
            otherFiles.put(moved, onDisk);
            if (!moved.equals(path)) {
                otherMoves.put(path, moved);
            }
        });
        List<SourceFile> files = project.files().stream()
                .map(file -> at(Renames.paths(file, otherMoves), newPath.apply(file.path())))
                .toList();
        Set<String> paths = ownFolders().stream().map(newPath).collect(Collectors.toSet());
        return new ProjectTree(SourceProject.of(files), new Folders(paths, otherFiles, folders.links()));
    }

    /** The file at another path. It is read from the same bytes, so that it keeps its comments and layout. */
    static SourceFile at(SourceFile file, String path) {
        if (file.path().equals(path)) {
            return file;
        }
        checkMovable(file);
        return SourceFile.read(path, file.kind(), requireNonNull(file.source()).bytes());
    }

    /** {@link #allFolders} without those that are reached through a link, which are not this project's to make or delete. */
    private Set<String> ownFolders() {
        Set<String> own = allFolders();
        own.removeIf(path -> !folders.paths().contains(path)
                && chosenFor(path, folders.links()).isPresent());
        return own;
    }

    private static void checkName(String name) {
        Renames.checkFolderName(name);
        if (FileFormat.find(name, ProjectCheck.KINDS).isPresent()) {
            throw new EditRefusedException(say("Only Deadwood's own files can have a name like `{0}`.", name));
        }
    }

    private static void checkMovable(SourceFile file) {
        if (file.source() == null) {
            throw new EditRefusedException(say("{0} cannot be changed until it can be read.", file.path()));
        }
        if (file.kind().equals(FileFormat.SETTINGS)) {
            throw new EditRefusedException(say("The project's settings must stay at the top of its folder."));
        }
    }

    /** Case is ignored, as Windows and macOS ignore it. */
    private void checkFree(Collection<String> wanted) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(allFolders());
        taken.addAll(folders.links());
        filePaths().forEach(taken::add);
        for (String path : wanted) {
            if (!taken.add(path)) {
                throw new EditRefusedException(say("{0} is there already.", path));
            }
        }
    }

    private Stream<String> filePaths() {
        return Stream.concat(project.files().stream().map(SourceFile::path), folders.otherFiles().keySet().stream());
    }

    /** The one of the chosen paths that is this path, or a folder around it. */
    private static Optional<String> chosenFor(String path, Set<String> chosen) {
        return Stream.concat(Stream.of(path), ProjectPaths.ancestors(path).stream())
                .filter(chosen::contains)
                .findFirst();
    }
}
