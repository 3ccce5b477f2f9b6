package dev.deadwood.tools.model.workingcopy;

import java.util.List;
import java.util.stream.Stream;

/** Works on paths below a project's folder. They have forward slashes, and the empty path is the folder itself. */
public final class ProjectPaths {
    private ProjectPaths() {}

    public static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    /** The part after the last slash. */
    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    /** Whether {@code path} is {@code outer} itself, or is somewhere below it. */
    public static boolean isWithin(String path, String outer) {
        return outer.isEmpty() || path.equals(outer) || path.startsWith(outer + "/");
    }

    /** The folders around a path, innermost first, without the project's own. */
    public static List<String> ancestors(String path) {
        return Stream.iterate(parent(path), folder -> !folder.isEmpty(), ProjectPaths::parent)
                .toList();
    }
}
