package dev.deadwood.tools.workspace;

import dev.deadwood.core.problem.Message;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One undoable edit: the files that it touched, as they were and as they became. A missing entry is no file. */
public record Step(Message label, Map<String, ProjectFile> before, Map<String, ProjectFile> after) {
    static Step between(Message label, Project from, Project to) {
        return new Step(label, onlyIn(from, to), onlyIn(to, from));
    }

    boolean isEmpty() {
        return before.isEmpty() && after.isEmpty();
    }

    Step reversed() {
        return new Step(label, after, before);
    }

    Project applyTo(Project project) {
        return Project.of(Stream.concat(
                        project.files().stream().filter(file -> !before.containsKey(file.path())),
                        after.values().stream())
                .toList());
    }

    private static Map<String, ProjectFile> onlyIn(Project one, Project other) {
        Map<String, ProjectFile> files = new TreeMap<>();
        one.files().stream()
                .filter(file -> !other.file(file.path()).equals(Optional.of(file)))
                .forEach(file -> files.put(file.path(), file));
        return files;
    }
}
