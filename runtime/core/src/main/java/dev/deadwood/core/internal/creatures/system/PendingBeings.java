package dev.deadwood.core.internal.creatures.system;

import java.util.ArrayList;
import java.util.List;

/** Creatures that are noted in any order and any number of times, for a later pass of the tick. */
final class PendingBeings {
    private final List<SimulatedBeing> beings = new ArrayList<>();

    void add(SimulatedBeing being) {
        beings.add(being);
    }

    void addAll(List<SimulatedBeing> more) {
        beings.addAll(more);
    }

    void clear() {
        beings.clear();
    }

    /** Each once, in id order. Whoever is added meanwhile waits for the next pass, so that no pass can feed itself. */
    List<SimulatedBeing> inOrder() {
        if (beings.isEmpty()) {
            return List.of();
        }
        beings.sort(SimulatedBeing.BY_ID);
        List<SimulatedBeing> each = new ArrayList<>(beings.size());
        for (SimulatedBeing being : beings) {
            if (each.isEmpty() || each.get(each.size() - 1) != being) {
                each.add(being);
            }
        }
        return each;
    }
}
