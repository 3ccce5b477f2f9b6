package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The creatures that are in the world, in id order and by id. Ids only rise, so pages of them empty and are let go. */
final class BeingList extends AbstractList<SimulatedBeing> implements RandomAccess {
    static final Comparator<SimulatedBeing> BY_ID = Comparator.comparingInt(SimulatedBeing::id);

    private static final int PAGE = 1024;

    int nextId;
    private SimulatedBeing[] ordered = new SimulatedBeing[16];
    private int size;
    private @Nullable Page[] pages = new Page[1];

    private static final class Page {
        final @Nullable SimulatedBeing[] beings = new SimulatedBeing[PAGE];
        int count;
    }

    @Override
    public SimulatedBeing get(int index) {
        return ordered[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }

    /** Adds one whose id is higher than any so far. */
    void enter(SimulatedBeing being) {
        int index = being.id / PAGE;
        if (index >= pages.length) {
            pages = Arrays.copyOf(pages, index * 2);
        }
        Page page = pages[index] == null ? new Page() : requireNonNull(pages[index]);
        pages[index] = page;
        page.beings[being.id % PAGE] = being;
        page.count++;
        if (size == ordered.length) {
            ordered = Arrays.copyOf(ordered, size * 2);
        }
        ordered[size++] = being;
    }

    @Nullable
    SimulatedBeing find(int id) {
        Page page = id < 0 || id / PAGE >= pages.length ? null : pages[id / PAGE];
        return page == null ? null : page.beings[id % PAGE];
    }

    /** Takes out these, which are in id order. The others are moved in blocks, and never looked at. */
    void leave(List<SimulatedBeing> gone) {
        int[] gaps = gone.stream()
                .mapToInt(being -> Arrays.binarySearch(ordered, 0, size, being, BY_ID))
                .toArray();
        for (int i = 0; i < gaps.length; i++) {
            int end = i + 1 < gaps.length ? gaps[i + 1] : size;
            System.arraycopy(ordered, gaps[i] + 1, ordered, gaps[i] - i, end - gaps[i] - 1);
            forget(gone.get(i).id);
        }
        Arrays.fill(ordered, size - gaps.length, size, null);
        size -= gaps.length;
    }

    private void forget(int id) {
        Page page = requireNonNull(pages[id / PAGE]);
        page.beings[id % PAGE] = null;
        if (--page.count == 0) {
            pages[id / PAGE] = null;
        }
    }
}
