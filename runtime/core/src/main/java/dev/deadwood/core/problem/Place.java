package dev.deadwood.core.problem;

import org.jspecify.annotations.Nullable;

/**
 * Where something is written.
 *
 * @param file the path below the project's folder, with forward slashes
 * @param line counted from 1
 * @param column counted from 1
 * @param pointer the JSON Pointer of the value
 * @param node the id of the enclosing tree node, if there is one
 */
public record Place(
        String file,
        int line,
        int column,
        String pointer,
        @Nullable String node) {
    /** A file as a whole. */
    public static Place of(String file) {
        return new Place(file, 1, 1, "", null);
    }

    public Place inFile(String other) {
        return new Place(other, line, column, pointer, node);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
