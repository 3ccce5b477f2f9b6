package dev.deadwood.core.internal.support;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A hash table with keys of type {@code long}. A look-up allocates nothing, and threads may look up at once while none writes. */
public final class LongMap<T> {
    /** Ids that differ only in these bits are side by side, so that dense ids share cache lines. */
    private static final int NEIGHBOUR_BITS = 3;

    private long[] keys = new long[16];
    private @Nullable Object[] values = new Object[16];
    private int size;

    public int size() {
        return size;
    }

    @SuppressWarnings("unchecked")
    public @Nullable T get(long key) {
        return (T) values[slotOf(key)];
    }

    public void put(long key, T value) {
        if (2 * (size + 1) > keys.length) {
            grow();
        }
        int slot = slotOf(key);
        size += values[slot] == null ? 1 : 0;
        keys[slot] = key;
        values[slot] = value;
    }

    public void clear() {
        Arrays.fill(values, null);
        size = 0;
    }

    public void remove(long key) {
        int gap = slotOf(key);
        if (values[gap] == null) {
            return;
        }
        size--;
        int mask = keys.length - 1;
        // A later entry moves into the gap if its search would pass through it.
        for (int next = (gap + 1) & mask; values[next] != null; next = (next + 1) & mask) {
            if (((next - home(keys[next])) & mask) >= ((next - gap) & mask)) {
                keys[gap] = keys[next];
                values[gap] = values[next];
                gap = next;
            }
        }
        values[gap] = null;
    }

    /** The slot that holds the key, or the empty one in which it belongs. */
    private int slotOf(long key) {
        int slot = home(key);
        while (keys[slot] != key && values[slot] != null) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private int home(long key) {
        long group = (key >>> NEIGHBOUR_BITS) * 0x9e3779b97f4a7c15L;
        int highBits = (int) (group >>> (Long.SIZE - Integer.numberOfTrailingZeros(keys.length)));
        return highBits ^ ((int) key & ((1 << NEIGHBOUR_BITS) - 1));
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[oldKeys.length * 2];
        values = new Object[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldValues[i] != null) {
                int slot = slotOf(oldKeys[i]);
                keys[slot] = oldKeys[i];
                values[slot] = oldValues[i];
            }
        }
    }
}
