package dev.deadwood.tools.exchange.bundle;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A list in which each item is once, and is known by its index. */
final class Table<T> {
    private final Map<T, Listing> listings = new LinkedHashMap<>();

    private static final class Listing {
        final int index;
        int uses;

        Listing(int index) {
            this.index = index;
        }
    }

    int indexOf(T item) {
        Listing listing = listings.computeIfAbsent(item, fresh -> new Listing(listings.size()));
        listing.uses++;
        return listing.index;
    }

    /** Its items, with those that were asked for most first. */
    List<T> byUse() {
        return listings.entrySet().stream()
                .sorted(Comparator.comparingInt(each -> -each.getValue().uses))
                .map(Map.Entry::getKey)
                .toList();
    }

    List<T> items() {
        return List.copyOf(listings.keySet());
    }
}
