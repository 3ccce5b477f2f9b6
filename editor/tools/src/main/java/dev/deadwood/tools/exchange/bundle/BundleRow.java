package dev.deadwood.tools.exchange.bundle;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One record of a bundle. JsonUtility reads no maps, nulls or lists of lists, so a row has none, and every field is written. */
final class BundleRow {
    /** The index of something that is absent. */
    static final int NONE = -1;

    private final StringJoiner fields = new StringJoiner(",", "{", "}");

    BundleRow put(String name, String text) {
        return add(name, Json.of(text));
    }

    BundleRow put(String name, double number) {
        return add(name, Json.of(number));
    }

    BundleRow put(String name, boolean flag) {
        return add(name, Json.of(flag));
    }

    BundleRow put(String name, BundleRow row) {
        return add(name, row);
    }

    /** A list of rows, texts or numbers. */
    BundleRow put(String name, Stream<?> items) {
        return add(
                name,
                items.map(item -> item instanceof BundleRow ? item : Values.toJson(item))
                        .map(Object::toString)
                        .collect(Collectors.joining(",", "[", "]")));
    }

    /** A list with a line for each row, so that a change in a project is a few changed lines. */
    BundleRow table(String name, Stream<?> rows) {
        return add(name, rows.map(row -> "\n" + row).collect(Collectors.joining(",", "[", "]")));
    }

    private BundleRow add(String name, Object json) {
        fields.add(Json.of(name) + ":" + json);
        return this;
    }

    @Override
    public String toString() {
        return fields.toString();
    }
}
