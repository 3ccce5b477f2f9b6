package dev.deadwood.tools.exchange.bundle;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A list in which each item is once, and is known by its index. */
final class Table<T> {
    private final Map<T, Integer> indexes = new LinkedHashMap<>();

    int indexOf(T item) {
        return indexes.computeIfAbsent(item, fresh -> indexes.size());
    }

    List<T> items() {
        return List.copyOf(indexes.keySet());
    }
}
