package dev.deadwood.core.internal.population;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import java.util.BitSet;

/** The ids that have left a population, in a fixed amount of memory. It may take another id for one of them, but forgets none. */
final class FormerIds {
    private static final int BITS = 12;
    private static final int SIZE = 1 << BITS;

    private final BitSet marks = new BitSet();

    void add(long id) {
        marks.set(markOf(id));
    }

    void addAll() {
        marks.set(0, SIZE);
    }

    boolean mayContain(long id) {
        return marks.get(markOf(id));
    }

    Json toJson() {
        return ExactJson.write(marks.stream().boxed().collect(toList()));
    }

    static FormerIds read(Saved saved) {
        FormerIds ids = new FormerIds();
        saved.items().forEach(mark -> ids.marks.set((int) mark.whole(0, SIZE - 1)));
        return ids;
    }

    private static int markOf(long id) {
        return (EntityIds.fold(id) * 0x9e3779b1) >>> (Integer.SIZE - BITS);
    }
}
