package dev.deadwood.core.engine;

/**
 * Which node of which file a compiled node is.
 *
 * @param path unique in the program: the ids of the subtree nodes above it, then its own, joined by slashes
 * @param parent the path of the node above; empty for the root
 */
public record NodeInfo(String path, String parent, String file, String id, String type) {
    /** The path of the node or key {@code id} inside the subtree node at {@code scope}, which is empty at the top. */
    public static String path(String scope, String id) {
        String step = id.replace("~", "~0").replace("/", "~1");
        return scope.isEmpty() ? step : scope + "/" + step;
    }
}
