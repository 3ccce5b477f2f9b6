package dev.deadwood.tools.model.workingcopy;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What a project has beside the files that Deadwood edits: its folders, empty ones too, and other files such as pictures. Immutable.
 *
 * @param otherFiles for the path of each, the path that it has on disk, which differs from a move until the next save. A hidden
 *     folder or a project within the project counts as one file.
 * @param links the paths of symbolic links, which would lead elsewhere if they were moved
 */
public record Folders(Set<String> paths, Map<String, String> otherFiles, Set<String> links) {
    /** What file managers leave in folders by themselves. These do not keep a folder from being deleted. */
    static final Set<String> LITTER = Set.of(".DS_Store", "Thumbs.db");

    public Folders {
        paths = Collections.unmodifiableSet(new TreeSet<>(paths));
        otherFiles = Collections.unmodifiableMap(new TreeMap<>(otherFiles));
        links = Set.copyOf(links);
    }

    /** The new path of each of the other files whose move is not yet saved, by its path on disk. */
    public Map<String, String> unsavedMoves() {
        return otherFiles.entrySet().stream()
                .filter(file -> !file.getKey().equals(file.getValue()))
                .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    /** Lists a project's folder. What cannot be listed is passed over, since reading the project warns of it. */
    static Folders read(Path project) {
        Set<String> paths = new HashSet<>();
        Map<String, String> otherFiles = new HashMap<>();
        Set<String> links = new HashSet<>();
        try {
            Path top = project.toRealPath();
            Files.walkFileTree(top, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    if (folder.equals(top)) {
                        return FileVisitResult.CONTINUE;
                    }
                    String path = ProjectFolder.pathIn(top, folder);
                    if (ProjectPaths.name(path).startsWith(".") || ProjectFolder.isProject(folder)) {
                        otherFiles.put(path, path);
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    paths.add(path);
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String path = ProjectFolder.pathIn(top, file);
                    String name = ProjectPaths.name(path);
                    boolean isEdited = !name.startsWith(".")
                            && FileFormat.find(path, ProjectCheck.KINDS).isPresent();
                    if (attributes.isSymbolicLink()) {
                        links.add(path);
                    } else if (!isEdited && !LITTER.contains(name)) {
                        otherFiles.put(path, path);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException gone) {
            // A project whose folder has gone has no folders.
        }
        return new Folders(paths, otherFiles, links);
    }

    /** These folders, which have been edited, after the disk has changed from {@code old} to {@code now}. */
    Folders following(Folders old, Folders now) {
        Set<String> merged = new HashSet<>(paths);
        merged.removeIf(path -> old.paths.contains(path) && !now.paths.contains(path));
        now.paths.stream().filter(path -> !old.paths.contains(path)).forEach(merged::add);
        Map<String, String> files = new HashMap<>(otherFiles);
        files.values().retainAll(now.otherFiles.keySet());
        Set<String> known = new HashSet<>(files.values());
        now.otherFiles.keySet().stream()
                .filter(path -> !known.contains(path))
                .forEach(path -> files.putIfAbsent(path, path));
        return new Folders(merged, files, now.links);
    }
}
