package dev.deadwood.tools.exchange.bundle;

import dev.deadwood.core.json.Json;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The nodes, functions and properties that a bundle uses and a game must supply. */
final class RequiredBindings {
    private final SortedMap<String, BundleRow> rows = new TreeMap<>();

    void add(String kind, String name) {
        rows.put(kind + " " + Json.of(name), new BundleRow().put("kind", kind).put("name", name));
    }

    Stream<BundleRow> rows() {
        return rows.values().stream();
    }

    String text() {
        return rows.isEmpty()
                ? "The game need supply nothing: these trees use only what is built in.\n"
                : "The game must supply:\n" + String.join("\n", rows.keySet()) + "\n";
    }
}
