package dev.deadwood.tools.model.workingcopy;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.project.ProjectFolder;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Keeps a project's {@link Folders} as they are edited and as they are on disk, and makes the disk match on saving. */
final class FolderStore {
    private final Path project;
    private Folders onDisk;
    private Folders edited;
    private FolderChange unsaved = FolderChange.NONE;

    FolderStore(Path project) {
        this.project = project;
        onDisk = Folders.read(project);
        edited = onDisk;
    }

    Folders edited() {
        return edited;
    }

    FolderChange unsaved() {
        return unsaved;
    }

    void apply(FolderChange change) {
        if (!change.isEmpty()) {
            // A file on disk that a move has hidden shows again when the move is undone.
            become(change.applyTo(edited).following(onDisk, onDisk));
        }
    }

    /** Takes in what has changed on disk, and returns whether anything has. */
    boolean reload() {
        Folders old = onDisk;
        onDisk = Folders.read(project);
        if (onDisk.equals(old)) {
            return false;
        }
        become(edited.following(old, onDisk));
        return true;
    }

    /** Moves the other files to their new paths. It never replaces a file. */
    void saveMoves() {
        Map<String, String> places = new HashMap<>(edited.otherFiles());
        Map<String, String> waiting = new TreeMap<>(unsaved.moved());
        try {
            while (!waiting.isEmpty()) {
                String from = waiting.keySet().iterator().next();
                String to = requireNonNull(waiting.remove(from));
                String next = waiting.remove(to);
                if (next != null) {
                    // The file that is there now is to move too, so it steps aside.
                    String aside = to + ".moving";
                    move(to, aside);
                    places.put(next, aside);
                    waiting.put(aside, next);
                }
                move(from, to);
                places.put(to, to);
            }
        } finally {
            onDisk = new Folders(
                    onDisk.paths(),
                    places.values().stream().collect(Collectors.toMap(path -> path, path -> path)),
                    onDisk.links());
            become(new Folders(edited.paths(), places, edited.links()));
        }
    }

    /** Deletes the folders that are gone, and makes the new ones. One that something has been put in meanwhile stays. */
    void saveFolders() {
        FolderChange change = unsaved;
        try {
            change.removed().stream()
                    .sorted(Comparator.reverseOrder())
                    .forEach(path -> DiskWork.attempt(path, () -> deleteIfEmpty(ProjectFolder.resolve(project, path))));
            change.added()
                    .forEach(path ->
                            DiskWork.attempt(path, () -> DiskWork.makeFolder(ProjectFolder.resolve(project, path))));
        } finally {
            reload();
        }
        become(onDisk);
    }

    private void become(Folders next) {
        edited = next;
        unsaved = FolderChange.between(onDisk, edited);
    }

    private void move(String from, String to) {
        DiskWork.attempt(to, () -> {
            Path target = ProjectFolder.resolve(project, to);
            DiskWork.makeFolder(requireNonNull(target.getParent()));
            Files.move(ProjectFolder.resolve(project, from), target);
        });
    }

    private static void deleteIfEmpty(Path folder) throws IOException {
        try {
            for (String litter : Folders.LITTER) {
                Files.deleteIfExists(folder.resolve(litter));
            }
            Files.deleteIfExists(folder);
        } catch (DirectoryNotEmptyException inUse) {
            // It shows in the project again, with what it holds.
        }
    }
}
