package dev.deadwood.core.internal.creatures.system;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of a {@link BeingTable} have been moved or given more room. Each method returns a column as it then is.
 *
 * @param formerRows for each row, the one that it was
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record RowChange(int[] formerRows, int capacity) {
    public double[] apply(double[] column) {
        return copy(column, new double[capacity]);
    }

    public int[] apply(int[] column) {
        return copy(column, new int[capacity]);
    }

    public long[] apply(long[] column) {
        return copy(column, new long[capacity]);
    }

    public boolean[] apply(boolean[] column) {
        return copy(column, new boolean[capacity]);
    }

    public <T extends @Nullable Object> T[] apply(T[] column) {
        return copy(column, Arrays.copyOf(Arrays.copyOf(column, 0), capacity));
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
