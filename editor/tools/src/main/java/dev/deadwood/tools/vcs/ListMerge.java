package dev.deadwood.tools.vcs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Merges a list item by item. Two sides' changes to one item are combined only if it is certainly the same item on both. */
final class ListMerge {
    private final JsonMerge values;
    private final ConflictResolution resolution;
    private final Pointer at;
    private final List<Json> base;
    private final Versions<ListVersion> sides;
    private final Map<String, Json> merged = new HashMap<>();
    /** The items in conflict. Each is as the winner has it, and where the winner has it. */
    private final Set<String> contested = new HashSet<>();

    private ListMerge(Versions<List<Json>> lists, Pointer at, JsonMerge values, ConflictResolution resolution) {
        this.values = values;
        this.resolution = resolution;
        this.at = at;
        base = lists.base();
        ItemIdentity identity = new ItemIdentity(at.last());
        sides = lists.map(list -> new ListVersion(lists.base(), list, identity));
    }

    static Json of(Versions<List<Json>> lists, Pointer at, JsonMerge values, ConflictResolution resolution) {
        ListMerge merge = new ListMerge(lists, at, values, resolution);
        merge.mergeOldItems();
        merge.mergeNewItems();
        merge.findHiddenEdits(Versions.Side.OURS);
        merge.findHiddenEdits(Versions.Side.THEIRS);
        return merge.inOrder();
    }

    private void mergeOldItems() {
        for (int index = 0; index < base.size(); index++) {
            String key = ListVersion.baseKey(index);
            Pointer place = at.at(ChangeText.item(index));
            if (sides.ours().isCertain(key) && sides.theirs().isCertain(key)) {
                put(key, values.value(versionsOf(key), place));
            } else {
                mergeUncertain(key, place);
            }
        }
    }

    /** At least one side has removed the item, or has changed it so much that it may be another. */
    private void mergeUncertain(String key, Pointer place) {
        Versions<@Nullable Json> item = versionsOf(key);
        for (Versions.Side side : Versions.Side.values()) {
            Json other = item.of(side.other());
            if (sides.of(side).isMoved(key)
                    && !sides.of(side.other()).isCertain(key)
                    && !Objects.equals(other, item.of(side))) {
                contest(
                        key,
                        values.describe(place) + " was moved in " + side + " and "
                                + (other == null ? "removed" : "replaced") + " in " + side.other());
                return;
            }
        }
        put(key, values.whole(item, place));
    }

    private void mergeNewItems() {
        for (Versions.Side side : Versions.Side.values()) {
            sides.of(side).uncertain.forEach((index, key) -> {
                if (!sides.base().items.containsKey(key) && !merged.containsKey(key)) {
                    put(key, values.whole(versionsOf(key), at.at(ChangeText.item(index))));
                }
            });
        }
    }

    /** An item that a side lacks may live on, edited, as one of its uncertain items. The other side's removal or reordering would miss that. */
    private void findHiddenEdits(Versions.Side side) {
        Set<Json> alsoOnOtherSide = new HashSet<>(sides.of(side.other()).items.values());
        NavigableMap<Integer, String> suspects = new TreeMap<>(sides.of(side).uncertain);
        suspects.values()
                .removeIf(key -> alsoOnOtherSide.contains(sides.of(side).items.get(key)));
        for (int index = 0; index < base.size() && !suspects.isEmpty(); index++) {
            String key = ListVersion.baseKey(index);
            if (!sides.of(side).items.containsKey(key) && sides.of(side.other()).isGoneOrReordered(key)) {
                String nearest = requireNonNullElse(suspects.ceilingEntry(index), suspects.lastEntry())
                        .getValue();
                contest(
                        nearest,
                        values.describe(at.at(ChangeText.item(index))) + " was removed or reordered in " + side.other()
                                + ", and " + side
                                + " may have changed it to "
                                + ChangeText.value(sides.of(side).items.get(nearest), null));
            }
        }
    }

    private void contest(String key, String conflict) {
        resolution.conflicts.add(conflict);
        contested.add(key);
        put(key, versionsOf(key).of(resolution.winner));
    }

    private Json inOrder() {
        Versions<List<String>> orders = new Versions<>(keys(sides.base()), keys(sides.ours()), keys(sides.theirs()));
        return Json.of(OrderMerge.order(orders, resolution, values.describe(at)).stream()
                .map(key -> requireNonNull(merged.get(key)))
                .toList());
    }

    /** The keys of a version whose order counts. */
    private List<String> keys(ListVersion version) {
        boolean wins = version.equals(sides.of(resolution.winner));
        return version.items.keySet().stream()
                .filter(key -> merged.containsKey(key) && (wins || !contested.contains(key)))
                .toList();
    }

    private Versions<@Nullable Json> versionsOf(String key) {
        return sides.<@Nullable Json>map(version -> version.items.get(key));
    }

    private void put(String key, @Nullable Json item) {
        merged.compute(key, (same, old) -> item);
    }
}
