package dev.deadwood.tools.model.workingcopy;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One undoable edit: the files that it touched, as they were and as they became, and what it did to folders. A missing entry is no file. */
public record UndoStep(
        Message label, Map<String, SourceFile> before, Map<String, SourceFile> after, FolderChange folders) {
    static UndoStep between(Message label, ProjectTree from, ProjectTree to) {
        return new UndoStep(
                label,
                onlyIn(from.project(), to.project()),
                onlyIn(to.project(), from.project()),
                FolderChange.between(from.folders(), to.folders()));
    }

    boolean isEmpty() {
        return before.isEmpty() && after.isEmpty() && folders.isEmpty();
    }

    UndoStep reversed() {
        return new UndoStep(label, after, before, folders.reversed());
    }

    SourceProject applyTo(SourceProject project) {
        return SourceProject.of(Stream.concat(
                        project.files().stream().filter(file -> !before.containsKey(file.path())),
                        after.values().stream())
                .toList());
    }

    private static Map<String, SourceFile> onlyIn(SourceProject one, SourceProject other) {
        Map<String, SourceFile> files = new TreeMap<>();
        one.files().stream()
                .filter(file -> !other.file(file.path()).equals(Optional.of(file)))
                .forEach(file -> files.put(file.path(), file));
        return files;
    }
}
