package dev.deadwood.core.internal.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands out the cells that code asks for while a program is linked. */
final class CellAllocator {
    private final Map<List<Integer>, Integer> shared = new HashMap<>();
    private int count;

    /** Starts after the cells of the program's base. */
    CellAllocator(int first) {
        count = first;
    }

    int next() {
        return count++;
    }

    /** The cell at a position among a task's own. Tasks that cannot run together get the same, so an idle task takes no memory. */
    int shared(int group, int position) {
        return shared.computeIfAbsent(List.of(group, position), same -> next());
    }

    int count() {
        return count;
    }
}
