package dev.deadwood.tools.exchange.bundle;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One record of the list of pictures. JsonUtility reads no maps, nulls or lists of lists, so a row has none. */
final class JsonRow {

    private final StringJoiner fields = new StringJoiner(",", "{", "}");

    JsonRow put(String name, String text) {
        return add(name, Json.of(text));
    }

    JsonRow put(String name, double number) {
        return add(name, Json.of(number));
    }

    JsonRow put(String name, boolean flag) {
        return add(name, Json.of(flag));
    }

    /** A list of rows, texts or numbers. */
    JsonRow put(String name, Stream<?> items) {
        return add(
                name,
                items.map(item -> item instanceof JsonRow ? item : Values.toJson(item))
                        .map(Object::toString)
                        .collect(Collectors.joining(",", "[", "]")));
    }

    /** A list with a line for each row, so that a change in a project is a few changed lines. */
    JsonRow table(String name, Stream<?> rows) {
        return add(name, rows.map(row -> "\n" + row).collect(Collectors.joining(",", "[", "]")));
    }

    private JsonRow add(String name, Object json) {
        fields.add(Json.of(name) + ":" + json);
        return this;
    }

    @Override
    public String toString() {
        return fields.toString();
    }
}
