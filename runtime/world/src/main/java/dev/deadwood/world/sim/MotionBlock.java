package dev.deadwood.world.sim;

import dev.deadwood.world.terrain.TilePath;
import org.jspecify.annotations.Nullable;

/** The motions of some creatures at one moment. Immutable. Of one that only walks, it has only a few numbers. */
final class MotionBlock {
    private static final int BYTES_A_CREATURE = 25;
    private static final int BYTES_A_MOTION = 100;

    private final double[] metresWalked;
    private final int[] checkedFrom;
    private final int[] checkedTo;
    private final @Nullable TilePath[] paths;

    /** Null for one that only walks. */
    private final @Nullable Motion[] others;

    private final boolean[] isWalking;
    private final boolean[] isSneaking;
    private int otherCount;

    /** Takes those in some rows. */
    MotionBlock(MotionTable table, int[] rows) {
        metresWalked = new double[rows.length];
        checkedFrom = new int[rows.length];
        checkedTo = new int[rows.length];
        paths = new TilePath[rows.length];
        others = new Motion[rows.length];
        isWalking = new boolean[rows.length];
        isSneaking = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            int row = rows[i];
            metresWalked[i] = table.metresWalked[row];
            checkedFrom[i] = table.checkedFrom[row];
            checkedTo[i] = table.checkedTo[row];
            paths[i] = table.paths[row];
            isWalking[i] = table.isWalking[row];
            isSneaking[i] = table.isSneaking[row];
            if (!table.onlyWalks(row)) {
                others[i] = table.get(row);
                otherCount++;
            }
        }
    }

    Motion get(int index) {
        Motion other = others[index];
        return other != null
                ? other
                : Motion.walking(metresWalked[index], paths[index], checkedFrom[index], checkedTo[index]);
    }

    boolean isSneaking(int index) {
        return isSneaking[index];
    }

    void restore(int index, MotionTable table, int row) {
        table.set(row, get(index));
        table.forgetIntents(row);
        table.hadGoal[row] = false;
        table.isWalking[row] = isWalking[index];
        table.isSneaking[row] = isSneaking[index];
    }

    long bytes() {
        return (long) BYTES_A_CREATURE * paths.length + (long) BYTES_A_MOTION * otherCount;
    }
}
