package dev.deadwood.tools.model.workingcopy;

import dev.deadwood.core.json.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The difference between two versions of a project's {@link Folders}.
 *
 * @param moved the new path of each of the other files that moved, by its old one
 */
public record FolderChange(Set<String> removed, Set<String> added, Map<String, String> moved) {
    static final FolderChange NONE = new FolderChange(Set.of(), Set.of(), Map.of());

    static FolderChange between(Folders from, Folders to) {
        if (from.equals(to)) {
            return NONE;
        }
        Map<String, String> oldByDiskPath = new HashMap<>();
        from.otherFiles().forEach((path, onDisk) -> oldByDiskPath.put(onDisk, path));
        Map<String, String> moved = new TreeMap<>();
        to.otherFiles().forEach((path, onDisk) -> {
            String old = oldByDiskPath.getOrDefault(onDisk, path);
            if (!old.equals(path)) {
                moved.put(old, path);
            }
        });
        return new FolderChange(onlyIn(from, to), onlyIn(to, from), moved);
    }

    boolean isEmpty() {
        return equals(NONE);
    }

    FolderChange reversed() {
        Map<String, String> back = new TreeMap<>();
        moved.forEach((from, to) -> back.put(to, from));
        return new FolderChange(added, removed, back);
    }

    Folders applyTo(Folders folders) {
        if (isEmpty()) {
            return folders;
        }
        Set<String> paths = new HashSet<>(folders.paths());
        paths.removeAll(removed);
        paths.addAll(added);
        Map<String, String> files = new HashMap<>(folders.otherFiles());
        files.keySet().removeAll(moved.keySet());
        moved.forEach((from, to) -> {
            String onDisk = folders.otherFiles().get(from);
            // Another program may have put a file at the new path since. This one then stays where it is.
            if (onDisk != null && files.putIfAbsent(to, onDisk) != null) {
                files.putIfAbsent(from, onDisk);
            }
        });
        return new Folders(paths, files, folders.links());
    }

    Json.Obj toJson() {
        Map<String, Json> moves = new TreeMap<>();
        moved.forEach((from, to) -> moves.put(from, Json.of(to)));
        return Json.Obj.EMPTY
                .with("removed", list(removed))
                .with("added", list(added))
                .with("moved", new Json.Obj(moves));
    }

    static FolderChange fromJson(Json.Obj json) {
        Json.Obj moves = json.object("moved");
        return new FolderChange(
                Set.copyOf(json.texts("removed")),
                Set.copyOf(json.texts("added")),
                moves.members().keySet().stream().collect(Collectors.toMap(from -> from, moves::text)));
    }

    /** The paths that it touches. Those of folders end in a slash. */
    Stream<String> paths() {
        return Stream.concat(
                Stream.concat(removed.stream(), added.stream()).map(path -> path + "/"), moved.values().stream());
    }

    private static Json list(Set<String> paths) {
        return Json.of(paths.stream().sorted().map(Json::of).toList());
    }

    private static Set<String> onlyIn(Folders one, Folders other) {
        return one.paths().stream()
                .filter(path -> !other.paths().contains(path))
                .collect(Collectors.toSet());
    }
}
