package dev.deadwood.core.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Words that tasks share because no two of them ever run at once. So a task that is idle takes no memory of its own. */
public final class SharedSlots {
    private final List<Integer> words = new ArrayList<>();

    int word(int index, IntSupplier fresh) {
        while (words.size() <= index) {
            words.add(fresh.getAsInt());
        }
        return words.get(index);
    }
}
