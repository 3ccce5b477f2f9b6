package dev.deadwood.tools.vcs;

import dev.deadwood.core.json.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One side's version of a list, with a key for each item that is the same on both sides. */
final class ListVersion {
    /** The items by key, in order. */
    final Map<String, Json> items = new LinkedHashMap<>();
    /** The keys, by index, of the items that are new or whose origin is a guess. */
    final NavigableMap<Integer, String> uncertain = new TreeMap<>();

    private final Set<String> certain = new HashSet<>();
    private final Set<String> moved;
    private final Set<String> reordered;

    ListVersion(List<Json> base, List<Json> version, ItemIdentity identity) {
        ListMatch match = new ListMatch(base, version, identity);
        Map<String, Integer> repeats = new HashMap<>();
        for (int i = 0; i < version.size(); i++) {
            Json item = version.get(i);
            String key = match.origin(i) == ListMatch.NONE ? newKey(item, identity, repeats) : baseKey(match.origin(i));
            items.put(key, item);
            if (match.isCertain(i)) {
                certain.add(key);
            } else {
                uncertain.put(i, key);
            }
        }
        List<String> baseKeys =
                IntStream.range(0, base.size()).mapToObj(ListVersion::baseKey).toList();
        Reordering<String> reordering = new Reordering<>(baseKeys, List.copyOf(items.keySet()));
        moved = reordering.possiblyMoved();
        reordered = reordering.affected();
    }

    /** The key of an item of the base version. */
    static String baseKey(int index) {
        return String.valueOf(index);
    }

    /** Whether an item of the base is certainly still here. */
    boolean isCertain(String key) {
        return certain.contains(key);
    }

    boolean isMoved(String key) {
        return moved.contains(key);
    }

    /** Whether an item of the base is gone, has moved, or has had another moved past it. */
    boolean isGoneOrReordered(String key) {
        return !items.containsKey(key) || reordered.contains(key);
    }

    /** Both sides have added the same item if it has one name or, lacking a name, the same identifying fields or content. */
    private static String newKey(Json item, ItemIdentity identity, Map<String, Integer> repeats) {
        String name = ItemIdentity.name(item);
        List<Json> fields = identity.key(item);
        String key = "named " + name;
        if (name.isEmpty()) {
            key = "new " + (fields.isEmpty() ? item : fields);
        }
        return key + " " + repeats.merge(key, 1, Integer::sum);
    }
}
