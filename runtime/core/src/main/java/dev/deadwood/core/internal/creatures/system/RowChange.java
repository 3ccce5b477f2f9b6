package dev.deadwood.core.internal.creatures.system;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How the rows of a {@link BeingTable} have been moved or given more room. Each method returns a column as it then is; unused rows hold leftovers. */
public final class RowChange {
    private final int[] formerRows;
    private final int capacity;
    private final boolean isInPlace;

    /** {@code formerRows} has, for each row, the one that it was. */
    RowChange(int[] formerRows, int formerCapacity, int capacity) {
        this.formerRows = formerRows;
        this.capacity = capacity;
        boolean isAscending = true;
        for (int row = 1; row < formerRows.length; row++) {
            isAscending &= formerRows[row - 1] < formerRows[row];
        }
        isInPlace = isAscending && capacity == formerCapacity;
    }

    public double[] apply(double[] column) {
        return copy(column, isInPlace ? column : new double[capacity]);
    }

    public int[] apply(int[] column) {
        return copy(column, isInPlace ? column : new int[capacity]);
    }

    public long[] apply(long[] column) {
        return copy(column, isInPlace ? column : new long[capacity]);
    }

    public boolean[] apply(boolean[] column) {
        return copy(column, isInPlace ? column : new boolean[capacity]);
    }

    public <T extends @Nullable Object> T[] apply(T[] column) {
        T[] changed = copy(column, isInPlace ? column : Arrays.copyOf(column, capacity));
        Arrays.fill(changed, formerRows.length, capacity, null);
        return changed;
    }

    /** Rows that stay neighbours move as a block. */
    private <A> A copy(A column, A changed) {
        int start = 0;
        for (int row = 1; row <= formerRows.length; row++) {
            if (row == formerRows.length || formerRows[row] != formerRows[row - 1] + 1) {
                System.arraycopy(column, formerRows[start], changed, start, row - start);
                start = row;
            }
        }
        return changed;
    }
}
