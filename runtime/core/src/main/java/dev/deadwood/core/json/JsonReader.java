package dev.deadwood.core.json;

import dev.deadwood.core.internal.format.json.JsonFileParser;

/** Parses JSON text, such as a saved snapshot. Comments and trailing commas are accepted. */
public final class JsonReader {
    private JsonReader() {}

    /**
     * Parses one JSON value.
     *
     * @throws dev.deadwood.core.problem.ProblemException with the line and column, if the text is not JSON
     */
    public static Json parse(String text) {
        return JsonFileParser.parse(text);
    }
}
