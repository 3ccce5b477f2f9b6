package dev.deadwood.core.internal.format.json;

import java.util.List;

/** Says in what order an object's members are written. */
public interface KeyOrder {
    /** Sorted by key, all the way down. */
    KeyOrder SORTED = new KeyOrder() {};

    /** The keys that come first, in order. The rest follow, sorted. */
    default List<String> leading() {
        return List.of();
    }

    /** The order within the member {@code key}, or within an array's items, for which the key is empty. */
    default KeyOrder within(String key) {
        return SORTED;
    }
}
