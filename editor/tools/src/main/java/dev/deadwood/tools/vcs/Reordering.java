package dev.deadwood.tools.vcs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds which elements of a list were moved, through the longest subsequence that is still in its old order. */
final class Reordering<T> {
    /** The elements that both versions have, in their new order. */
    private final List<T> common;
    /** For each, its old index. */
    private final int[] ranks;
    /** For each, the length of the longest run in the old order that ends with it. */
    private final int[] ending;
    /** For each, the length of the longest such run that starts with it. */
    private final int[] starting;

    private final int longest;

    Reordering(List<T> before, List<T> after) {
        Map<T, Integer> oldIndexes = new HashMap<>();
        before.forEach(element -> oldIndexes.put(element, oldIndexes.size()));
        common = after.stream().filter(oldIndexes::containsKey).toList();
        ranks = common.stream()
                .mapToInt(element -> requireNonNull(oldIndexes.get(element)))
                .toArray();
        ending = runLengths(ranks);
        starting = reversed(
                runLengths(Arrays.stream(reversed(ranks)).map(rank -> -rank).toArray()));
        longest = Arrays.stream(ending).max().orElse(0);
    }

    /** The fewest elements whose moves explain the new order. */
    List<T> fewestMoved() {
        List<T> moved = new ArrayList<>();
        int needed = longest;
        for (int i = common.size() - 1; i >= 0; i--) {
            if (ending[i] == needed) {
                needed--;
            } else {
                moved.add(common.get(i));
            }
        }
        Collections.reverse(moved);
        return moved;
    }

    /** The elements that move in any of the shortest explanations. Of two neighbours that were swapped, that is both. */
    Set<T> possiblyMoved() {
        int[] alternatives = new int[longest + 1];
        for (int i = 0; i < common.size(); i++) {
            if (isInALongestRun(i)) {
                alternatives[ending[i]]++;
            }
        }
        return IntStream.range(0, common.size())
                .filter(i -> !isInALongestRun(i) || alternatives[ending[i]] > 1)
                .mapToObj(common::get)
                .collect(Collectors.toSet());
    }

    /** The elements that moved, and those that they moved past. */
    Set<T> affected() {
        Set<T> affected = new HashSet<>();
        int highest = -1;
        int lowest = Integer.MAX_VALUE;
        for (int i = 0, back = ranks.length - 1; back >= 0; i++, back--) {
            highest = Math.max(highest, ranks[i]);
            lowest = Math.min(lowest, ranks[back]);
            if (ranks[i] < highest) {
                affected.add(common.get(i));
            }
            if (ranks[back] > lowest) {
                affected.add(common.get(back));
            }
        }
        return affected;
    }

    private boolean isInALongestRun(int i) {
        return ending[i] + starting[i] - 1 == longest;
    }

    /** For each of some distinct numbers, the length of the longest increasing subsequence that ends with it. */
    private static int[] runLengths(int[] numbers) {
        int[] lengths = new int[numbers.length];
        int[] smallestEnds = new int[numbers.length];
        int longest = 0;
        for (int i = 0; i < numbers.length; i++) {
            int shorter = -Arrays.binarySearch(smallestEnds, 0, longest, numbers[i]) - 1;
            smallestEnds[shorter] = numbers[i];
            lengths[i] = shorter + 1;
            longest = Math.max(longest, lengths[i]);
        }
        return lengths;
    }

    private static int[] reversed(int[] numbers) {
        return IntStream.range(0, numbers.length)
                .map(i -> numbers[numbers.length - 1 - i])
                .toArray();
    }
}
