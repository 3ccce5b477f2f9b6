package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps each of a project's own files as it was on disk when last read or written, and makes the disk match on saving. */
final class FileStore {
    private final Path folder;
    private final Map<String, SourceFile> onDisk = new TreeMap<>();

    FileStore(Path folder, SourceProject read) {
        this.folder = folder;
        read.files().forEach(file -> onDisk.put(file.path(), file));
    }

    Set<String> paths() {
        return onDisk.keySet();
    }

    @Nullable
    SourceFile get(String path) {
        return onDisk.get(path);
    }

    /** Notes what has been found at a path, which may be nothing. */
    void found(String path, @Nullable SourceFile file) {
        onDisk.compute(path, (same, old) -> file);
    }

    /** Writes those of the paths that the project has, and only then deletes the others. */
    void save(SourceProject project, List<String> paths) {
        List<String> gone =
                paths.stream().filter(path -> project.file(path).isEmpty()).toList();
        Map<String, String> goneInAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        gone.forEach(path -> goneInAnyCase.put(path, path));
        for (String path : paths) {
            project.file(path).ifPresent(file -> write(file, goneInAnyCase.remove(path)));
        }
        gone.stream().filter(onDisk::containsKey).forEach(this::delete);
    }

    private void write(SourceFile file, @Nullable String inOtherCase) {
        String path = file.path();
        SourceFile old = onDisk.get(path);
        if (old != null && old.isFromNewerVersion()) {
            throw new EditRefusedException(say("{0} was not saved: the file on disk is from a newer Deadwood.", path));
        }
        DiskWork.attempt(path, () -> {
            Path target = ProjectFolder.resolve(folder, path);
            // Where a file system ignores case, writing the new name and deleting the old would delete the only copy.
            if (old == null && inOtherCase != null) {
                DiskWork.makeFolder(requireNonNull(target.getParent()));
                Files.move(ProjectFolder.resolve(folder, inOtherCase), target, StandardCopyOption.ATOMIC_MOVE);
                onDisk.put(path, requireNonNull(onDisk.remove(inOtherCase)));
            }
            AtomicFile.write(target, requireNonNull(file.source()).bytes());
        });
        onDisk.put(path, file);
    }

    private void delete(String path) {
        DiskWork.attempt(path, () -> Files.deleteIfExists(ProjectFolder.resolve(folder, path)));
        onDisk.remove(path);
    }
}
