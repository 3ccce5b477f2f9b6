package dev.deadwood.tools.vcs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Merges the order of the nodes in one place, or of the items of a list. */
final class OrderMerge {
    /** Leads those that come before every old one. */
    private static final String START = "";

    private OrderMerge() {}

    /** Each list has only nodes that stand there after the merge. New ones follow the node that they were put after. */
    static List<String> order(Versions<List<String>> lists, ConflictResolution resolution, String where) {
        Set<String> common = new HashSet<>(lists.base());
        common.retainAll(new HashSet<>(lists.ours()));
        common.retainAll(new HashSet<>(lists.theirs()));
        Versions<List<String>> old =
                lists.map(list -> list.stream().filter(common::contains).toList());
        List<String> spine = old.newest()
                .map(old::of)
                .or(() -> pairwise(old))
                .orElseGet(() -> resolution.settle(
                        old, () -> "ours and theirs reordered what is in " + where + " in ways that contradict"));
        Set<String> placed = new HashSet<>(common);
        Map<String, List<String>> followers = new HashMap<>();
        for (Versions.Side side : Versions.Side.values()) {
            String leader = START;
            for (String key : lists.of(side)) {
                if (common.contains(key)) {
                    leader = key;
                } else if (placed.add(key)) {
                    followers.computeIfAbsent(leader, none -> new ArrayList<>()).add(key);
                }
            }
        }
        List<String> merged = new ArrayList<>(followers.getOrDefault(START, List.of()));
        for (String key : spine) {
            merged.add(key);
            merged.addAll(followers.getOrDefault(key, List.of()));
        }
        return merged;
    }

    /** The order in which every two nodes that either side swapped are swapped, if there is such an order. */
    private static Optional<List<String>> pairwise(Versions<List<String>> lists) {
        List<String> base = lists.base();
        Versions<int[]> ranks = lists.map(list -> {
            Map<String, Integer> index = new HashMap<>();
            list.forEach(key -> index.put(key, index.size()));
            return base.stream().mapToInt(key -> requireNonNull(index.get(key))).toArray();
        });
        int[] before = new int[base.size()];
        for (int late = 0; late < before.length; late++) {
            for (int early = 0; early < late; early++) {
                boolean swapped =
                        ranks.ours()[late] < ranks.ours()[early] || ranks.theirs()[late] < ranks.theirs()[early];
                before[swapped ? early : late]++;
            }
        }
        SortedMap<Integer, String> merged = new TreeMap<>();
        IntStream.range(0, before.length).forEach(i -> merged.put(before[i], base.get(i)));
        return merged.size() == base.size() ? Optional.of(List.copyOf(merged.values())) : Optional.empty();
    }
}
