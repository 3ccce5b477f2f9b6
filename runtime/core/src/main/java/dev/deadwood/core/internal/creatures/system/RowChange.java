package dev.deadwood.core.internal.creatures.system;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** How the rows of a {@link BeingTable} have been moved or given more room. Unused rows then hold leftovers. */
public final class RowChange {
    /** For each run of rows that stay neighbours, the row at which it started and its length. */
    private final int[] runs;

    private final int size;
    private final int capacity;
    private final boolean keepsArrays;
    private final boolean isAscending;

    /** Room in which rows can change their order, by the class of the column. */
    private final Map<Class<?>, Object> spares = new HashMap<>();

    /** {@code formerRows} has, for each row, the one that it was. */
    RowChange(int[] formerRows, int formerCapacity, int capacity) {
        this.capacity = capacity;
        size = formerRows.length;
        keepsArrays = capacity == formerCapacity;
        IntStream.Builder found = IntStream.builder();
        boolean ascends = true;
        int start = 0;
        for (int row = 1; row <= size; row++) {
            if (row == size || formerRows[row] != formerRows[row - 1] + 1) {
                found.add(formerRows[start]).add(row - start);
                ascends &= row == size || formerRows[row] > formerRows[row - 1];
                start = row;
            }
        }
        runs = found.build().toArray();
        isAscending = ascends;
    }

    /** {@code column} is an array of any type. */
    @SuppressWarnings("unchecked")
    public <A> A apply(A column) {
        if (keepsArrays && size == 0 && !(column instanceof Object[])) {
            return column;
        }
        A changed = keepsArrays ? column : (A) newLike(column, capacity);
        if (keepsArrays && !isAscending) {
            Object spare = spares.computeIfAbsent(column.getClass(), type -> newLike(column, size));
            copy(column, spare);
            System.arraycopy(spare, 0, column, 0, size);
        } else {
            copy(column, changed);
        }
        if (changed instanceof Object[] references) {
            Arrays.fill(references, size, capacity, null);
        }
        return changed;
    }

    private static Object newLike(Object column, int length) {
        return Array.newInstance(column.getClass().getComponentType(), length);
    }

    private void copy(Object from, Object to) {
        int row = 0;
        for (int i = 0; i < runs.length; i += 2) {
            if (from != to || runs[i] != row) {
                System.arraycopy(from, runs[i], to, row, runs[i + 1]);
            }
            row += runs[i + 1];
        }
    }
}
