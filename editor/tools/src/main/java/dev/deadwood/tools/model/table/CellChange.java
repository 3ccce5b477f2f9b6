package dev.deadwood.tools.model.table;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A cell's new value. Null takes the file's own value out, so that it is inherited again. */
public record CellChange(NumberTable.Cell cell, @Nullable Json value) {
    /** Whether it changes the cell. An inherited value that is given again stays inherited. */
    public boolean isChange() {
        return value == null ? cell.isOwn() : !value.equals(cell.value());
    }

    public static SourceProject applyAll(List<CellChange> changes, SourceProject project) {
        Map<String, List<CellChange>> byFile = changes.stream()
                .filter(CellChange::isChange)
                .collect(Collectors.groupingBy(change -> change.cell.path()));
        if (byFile.isEmpty()) {
            return project;
        }
        // The project is made once, since making it takes time for each of its files.
        return SourceProject.of(project.files().stream()
                .map(file -> applyTo(file, byFile.getOrDefault(file.path(), List.of())))
                .toList());
    }

    private static SourceFile applyTo(SourceFile file, List<CellChange> changes) {
        Json.Obj json = file.json();
        for (CellChange change : changes) {
            json = change.cell.write(json, change.value);
        }
        return changes.isEmpty() ? file : SourceFile.of(file.path(), file.kind(), json);
    }
}
