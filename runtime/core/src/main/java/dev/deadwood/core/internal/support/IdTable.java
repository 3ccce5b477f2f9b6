package dev.deadwood.core.internal.support;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Items by id, and as a list in id order. Adding or removing one takes constant time: the order is brought up to date when it is
 * next read. Threads may read at once after {@link #updateOrder}.
 */
public final class IdTable<T> extends AbstractList<T> implements RandomAccess {
    private final LongMap<T> byId = new LongMap<>();

    /** The ids that have been added or removed since the order was last brought up to date. */
    private final SortedSet<Long> changed = new TreeSet<>();

    private long[] ids = new long[16];
    private T[] items;
    private int ordered;

    /** The items as they are, for {@link #view}; null once they have changed. */
    private @Nullable List<T> copy;

    public IdTable(IntFunction<T[]> newArray) {
        items = newArray.apply(ids.length);
    }

    public @Nullable T find(long id) {
        return byId.get(id);
    }

    /** As {@link #size}, but leaves the order as it is. */
    public int count() {
        return byId.size();
    }

    public void put(long id, T item) {
        copy = null;
        byId.put(id, item);
        if (changed.isEmpty() && (ordered == 0 || id > ids[ordered - 1])) {
            reserve(ordered + 1);
            ids[ordered] = id;
            items[ordered++] = item;
        } else {
            changed.add(id);
        }
    }

    public void delete(long id) {
        copy = null;
        byId.remove(id);
        changed.add(id);
    }

    @Override
    public T get(int index) {
        return items[Objects.checkIndex(index, size())];
    }

    @Override
    public int size() {
        updateOrder();
        return ordered;
    }

    public void updateOrder() {
        if (!changed.isEmpty()) {
            closeGaps();
            insertNewcomers();
            changed.clear();
        }
    }

    @Override
    public void clear() {
        copy = null;
        changed.clear();
        byId.clear();
        Arrays.fill(items, 0, ordered, null);
        ordered = 0;
    }

    /** A view for a game, which cannot change it. A loop over it sees the items as they were, and so may add and remove any. */
    public List<T> view() {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return IdTable.this.get(index);
            }

            @Override
            public int size() {
                return IdTable.this.size();
            }

            @Override
            public Iterator<T> iterator() {
                List<T> now = copy == null ? List.copyOf(IdTable.this) : copy;
                copy = now;
                return now.iterator();
            }
        };
    }

    /** The array whose first {@link #size} elements are the items, until the table next changes. */
    public T[] array() {
        updateOrder();
        return items;
    }

    /** Takes out every id that has changed. The others move in blocks, and are never looked at. */
    private void closeGaps() {
        int from = 0;
        int to = 0;
        for (long id : changed) {
            int gap = Arrays.binarySearch(ids, from, ordered, id);
            if (gap >= 0) {
                move(from, to, gap - from);
                to += gap - from;
                from = gap + 1;
            }
        }
        move(from, to, ordered - from);
        int left = to + ordered - from;
        Arrays.fill(items, left, ordered, null);
        ordered = left;
    }

    /** Works from the last id to the first, so that each block moves once. */
    private void insertNewcomers() {
        long[] newcomers = changed.stream()
                .mapToLong(Long::longValue)
                .filter(id -> byId.get(id) != null)
                .toArray();
        reserve(ordered + newcomers.length);
        int end = ordered;
        for (int i = newcomers.length - 1; i >= 0; i--) {
            int start = -Arrays.binarySearch(ids, 0, end, newcomers[i]) - 1;
            move(start, start + i + 1, end - start);
            ids[start + i] = newcomers[i];
            items[start + i] = requireNonNull(byId.get(newcomers[i]));
            end = start;
        }
        ordered += newcomers.length;
    }

    private void move(int from, int to, int count) {
        if (from != to) {
            System.arraycopy(ids, from, ids, to, count);
            System.arraycopy(items, from, items, to, count);
        }
    }

    private void reserve(int count) {
        if (count > ids.length) {
            ids = Arrays.copyOf(ids, count * 2);
            items = Arrays.copyOf(items, count * 2);
        }
    }
}
