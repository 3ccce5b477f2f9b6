package dev.deadwood.tools.model.workingcopy;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out which files have only changed their path between two versions of a project, so that what points at them can follow. */
public final class FileMoves {
    private FileMoves() {}

    /** The new path of each, by its old one. A file has moved if its name is now elsewhere, or if it alone has gone and one of its kind has come. */
    public static Map<String, String> between(SourceProject old, SourceProject now) {
        List<SourceFile> gone = onlyIn(old, now);
        if (gone.isEmpty()) {
            return Map.of();
        }
        List<SourceFile> come = onlyIn(now, old);
        if (gone.size() == 1
                && come.size() == 1
                && gone.get(0).kind().equals(come.get(0).kind())) {
            return Map.of(gone.get(0).path(), come.get(0).path());
        }
        return byName(gone, come);
    }

    /** The new path of each file that has gone, if one of its name has come. */
    static Map<String, String> byName(List<SourceFile> gone, List<SourceFile> come) {
        Map<String, String> newPathsByName = new HashMap<>();
        come.forEach(file -> newPathsByName.put(ProjectPaths.name(file.path()), file.path()));
        Map<String, String> moves = new HashMap<>();
        for (SourceFile file : gone) {
            String path = newPathsByName.remove(ProjectPaths.name(file.path()));
            if (path != null) {
                moves.put(file.path(), path);
            }
        }
        return moves;
    }

    private static List<SourceFile> onlyIn(SourceProject one, SourceProject other) {
        return one.files().stream()
                .filter(file -> other.file(file.path()).isEmpty())
                .toList();
    }
}
