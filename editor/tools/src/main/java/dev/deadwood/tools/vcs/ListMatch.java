package dev.deadwood.tools.vcs;

import dev.deadwood.core.json.Json;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Finds, for each item of a later version of a list, the item of the base version that it came from. It takes linear time.
 *
 * <p>A match is certain if the two items have the same name, are equal, or have the same {@linkplain ItemIdentity identifying
 * fields}. Any other match is a guess, because a moved item cannot be told from one that was removed and another that was added.
 */
final class ListMatch {
    /** The index of an item that has no match. */
    static final int NONE = -1;

    private final List<Json> base;
    private final List<Json> version;
    private final int[] origins;
    private final int[] successors;
    /** The indexes in the version whose match is certain. */
    private final BitSet certain = new BitSet();

    ListMatch(List<Json> base, List<Json> version, ItemIdentity identity) {
        this.base = base;
        this.version = version;
        origins = new int[version.size()];
        successors = new int[base.size()];
        Arrays.fill(origins, NONE);
        Arrays.fill(successors, NONE);

        matchUnique(item -> Optional.of(ItemIdentity.name(item)).filter(name -> !name.isEmpty()));
        matchEqual();
        markCertain();
        matchUnique(item -> Optional.of(identity.key(item)).filter(key -> !key.isEmpty()));
        markCertainByKey(identity);
        guessRenamed();
        guessByPosition(identity::kindOf, (old, now) -> true);
        guessByPosition(item -> Json.Null.NULL, ListMatch::shareAValue);
    }

    /** The base index of the version's item, or {@link #NONE}. */
    int origin(int index) {
        return origins[index];
    }

    /** The index in the version of the base's item, or {@link #NONE}. */
    int successor(int baseIndex) {
        return successors[baseIndex];
    }

    /** Whether the version's item is certainly one of the base. */
    boolean isCertain(int index) {
        return certain.get(index);
    }

    /** Matches items whose key occurs once in each list, unless the old one had a name that the new one lacks. */
    private void matchUnique(Function<Json, Optional<?>> key) {
        Map<Object, Integer> old = uniqueIndexes(base, key);
        uniqueIndexes(version, key).forEach((value, now) -> {
            int origin = old.getOrDefault(value, NONE);
            if (areFree(origin, now) && !lostItsName(base.get(origin), version.get(now))) {
                match(origin, now);
            }
        });
    }

    /** Heckel's method: an item that occurs several times is matched by its neighbours, and failing that in order. */
    private void matchEqual() {
        matchUnique(Optional::of);
        for (int now = 0; now < origins.length; now++) {
            if (now == 0) {
                matchIfEqual(0, now);
            } else if (origins[now - 1] != NONE) {
                matchIfEqual(origins[now - 1] + 1, now);
            }
        }
        for (int now = origins.length - 1; now >= 0; now--) {
            if (now == origins.length - 1) {
                matchIfEqual(successors.length - 1, now);
            } else if (origins[now + 1] != NONE) {
                matchIfEqual(origins[now + 1] - 1, now);
            }
        }
        matchInOrder(base::get, version::get, (old, now) -> true);
    }

    private void matchIfEqual(int old, int now) {
        if (areFree(old, now) && base.get(old).equals(version.get(now))) {
            match(old, now);
        }
    }

    /** Matches items that differ in nothing but their names. */
    private void guessRenamed() {
        matchInOrder(
                old -> ItemIdentity.withoutName(base.get(old)),
                now -> ItemIdentity.withoutName(version.get(now)),
                (old, now) -> !ItemIdentity.withoutName(old).members().isEmpty());
    }

    /** Matches items of one group and one name that follow the same matched item. */
    private void guessByPosition(Function<Json, Json> group, BiPredicate<Json, Json> alike) {
        int[] beforeOld = new int[base.size()];
        for (int old = 1; old < beforeOld.length; old++) {
            beforeOld[old] = successors[old - 1] == NONE ? beforeOld[old - 1] : old;
        }
        int[] beforeNow = new int[version.size()];
        for (int now = 1; now < beforeNow.length; now++) {
            beforeNow[now] = origins[now - 1] == NONE ? beforeNow[now - 1] : origins[now - 1] + 1;
        }
        matchInOrder(
                old -> List.of(beforeOld[old], group.apply(base.get(old)), ItemIdentity.name(base.get(old))),
                now -> List.of(beforeNow[now], group.apply(version.get(now)), ItemIdentity.name(version.get(now))),
                alike);
    }

    /** Matches the unmatched items that have one key, first with first. */
    private void matchInOrder(IntFunction<Object> oldKey, IntFunction<Object> newKey, BiPredicate<Json, Json> alike) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        for (int old : unmatched(successors)) {
            waiting.computeIfAbsent(oldKey.apply(old), key -> new ArrayDeque<>(1))
                    .add(old);
        }
        for (int now : unmatched(origins)) {
            Deque<Integer> candidates = waiting.get(newKey.apply(now));
            if (candidates != null
                    && !candidates.isEmpty()
                    && alike.test(base.get(candidates.getFirst()), version.get(now))) {
                match(candidates.removeFirst(), now);
            }
        }
    }

    private boolean areFree(int old, int now) {
        return old >= 0 && old < successors.length && successors[old] == NONE && origins[now] == NONE;
    }

    private void match(int old, int now) {
        origins[now] = old;
        successors[old] = now;
    }

    private void markCertain() {
        for (int now = 0; now < origins.length; now++) {
            certain.set(now, origins[now] != NONE);
        }
    }

    /** Trusts a match by identifying fields, unless another item may have taken those fields over. */
    private void markCertainByKey(ItemIdentity identity) {
        List<Integer> removed = unmatched(successors);
        List<Integer> added = unmatched(origins);
        if (!removed.isEmpty() && !added.isEmpty()) {
            return;
        }
        Set<Json> unsureKinds = new HashSet<>();
        removed.forEach(old -> unsureKinds.add(identity.kindOf(base.get(old))));
        added.forEach(now -> unsureKinds.add(identity.kindOf(version.get(now))));
        List<Integer> edited = IntStream.range(0, origins.length)
                .filter(now -> origins[now] != NONE && !certain.get(now))
                .boxed()
                .toList();
        /* A value that one item lost and another gained shows that the two may have changed places. */
        Set<Object> lost = new HashSet<>();
        Set<Object> gained = new HashSet<>();
        for (int now : edited) {
            lost.addAll(onlyIn(base.get(origins[now]), version.get(now), identity));
            gained.addAll(onlyIn(version.get(now), base.get(origins[now]), identity));
        }
        for (int now : edited) {
            Json old = base.get(origins[now]);
            Json item = version.get(now);
            certain.set(
                    now,
                    !unsureKinds.contains(identity.kindOf(item))
                            && Collections.disjoint(lost, onlyIn(item, old, identity))
                            && Collections.disjoint(gained, onlyIn(old, item, identity)));
        }
    }

    /** The fields, with their values and the item's sort, that {@code other} does not have. */
    private static List<?> onlyIn(Json item, Json other, ItemIdentity identity) {
        return MergeGranularity.fields(item).members().entrySet().stream()
                .filter(field ->
                        !field.getValue().equals(MergeGranularity.fields(other).get(field.getKey())))
                .map(field -> List.of(identity.kindOf(item), field.getKey(), field.getValue()))
                .toList();
    }

    private static List<Integer> unmatched(int[] matches) {
        return IntStream.range(0, matches.length)
                .filter(i -> matches[i] == NONE)
                .boxed()
                .toList();
    }

    /** The index of each item whose key no other item has. */
    private static Map<Object, Integer> uniqueIndexes(List<Json> items, Function<Json, Optional<?>> key) {
        Map<Object, Integer> indexes = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            Optional<?> value = key.apply(items.get(i));
            if (value.isPresent()) {
                indexes.merge(value.get(), i, (first, second) -> NONE);
            }
        }
        indexes.values().removeIf(index -> index == NONE);
        return indexes;
    }

    private static boolean lostItsName(Json old, Json now) {
        String oldName = ItemIdentity.name(old);
        return !oldName.isEmpty() && !oldName.equals(ItemIdentity.name(now));
    }

    private static boolean shareAValue(Json old, Json now) {
        return !Collections.disjoint(
                MergeGranularity.fields(old).members().entrySet(),
                MergeGranularity.fields(now).members().entrySet());
    }
}
