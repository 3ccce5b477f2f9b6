package dev.deadwood.tools.exchange.bundle;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A list in which each item is once, and is known by its index. */
final class Table<T> {
    private final Map<T, Integer> indexes = new LinkedHashMap<>();
    private final Map<T, Integer> uses = new HashMap<>();

    int indexOf(T item) {
        uses.merge(item, 1, Integer::sum);
        return indexes.computeIfAbsent(item, fresh -> indexes.size());
    }

    /** Its items, with those that were asked for most first. */
    List<T> byUse() {
        return items().stream()
                .sorted(Comparator.comparingInt(item -> -uses.getOrDefault(item, 0)))
                .toList();
    }

    List<T> items() {
        return List.copyOf(indexes.keySet());
    }
}
