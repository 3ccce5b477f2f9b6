package dev.deadwood.core.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Memory slots that tasks reuse because they cannot run together. So a task that is idle takes no memory of its own. */
public final class SharedSlots {
    private final List<Integer> words = new ArrayList<>();

    int word(int index, IntSupplier fresh) {
        while (words.size() <= index) {
            words.add(fresh.getAsInt());
        }
        return words.get(index);
    }
}
