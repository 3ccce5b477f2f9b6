package dev.deadwood.core.internal.creatures.system;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the creatures that a tick must visit, in id order. One that only waits is left out until its time comes or something happens to it, which
 * gives the same run as visiting it would. One that has gone stays until its next turn.
 */
final class AwakeBeings {
    private final LifeSimulation life;
    private final Queue<SimulatedBeing> woken = new ConcurrentLinkedQueue<>();
    private final Queue<Alarm> alarms = new PriorityQueue<>(Comparator.comparingDouble(Alarm::time));
    private int[] rows = new int[16];
    private int size;
    private boolean hasGaps;

    private record Alarm(double time, long id) {}

    AwakeBeings(LifeSimulation life) {
        this.life = life;
    }

    /** Any thread may add one, which must not be there yet. */
    void add(SimulatedBeing being) {
        woken.add(being);
    }

    /** Adds one that has just been given a row, on the simulation's own thread. */
    void admit(SimulatedBeing being) {
        if (life.table.isInOrder && size < rows.length) {
            rows[size++] = being.row;
        } else {
            add(being);
        }
    }

    /** Threads may remove different ones at once. The others keep their indexes until the next {@link #update}. */
    void remove(int index) {
        rows[index] = BeingTable.NO_ROW;
        hasGaps = true;
    }

    /** An alarm that comes too early does no harm, so one that is set is never taken back. */
    void setAlarm(SimulatedBeing being) {
        double time = life.table.rests.endOf(being.row);
        if (time < being.alarmTime) {
            being.alarmTime = time;
            alarms.add(new Alarm(time, being.id));
        }
    }

    void wakeThoseDue() {
        while (!alarms.isEmpty() && alarms.element().time() <= life.now()) {
            SimulatedBeing being = life.find(alarms.remove().id());
            if (being != null) {
                being.alarmTime = Double.POSITIVE_INFINITY;
                being.wake();
            }
        }
    }

    void clear() {
        woken.clear();
        size = 0;
        clearAlarms();
    }

    /** All must be awake, with no alarm time. */
    void clearAlarms() {
        alarms.clear();
    }

    /** Takes in those that have been added. */
    void update() {
        if (hasGaps) {
            closeGaps();
        }
        if (!woken.isEmpty()) {
            List<SimulatedBeing> added = new ArrayList<>(woken);
            woken.clear();
            added.removeIf(being -> being.row == BeingTable.NO_ROW);
            added.sort(SimulatedBeing.BY_ID);
            insert(added);
        }
    }

    /** The first {@link #size} are in use. */
    int[] rows() {
        return rows;
    }

    /** Follows the creatures to their new rows, given those that were in the old ones. It must have been up to date before they moved. */
    void renumber(@Nullable SimulatedBeing[] formerly) {
        for (int i = 0; i < size; i++) {
            SimulatedBeing being = formerly[rows[i]];
            rows[i] = being == null ? BeingTable.NO_ROW : being.row;
        }
        closeGaps();
    }

    int size() {
        return size;
    }

    private void closeGaps() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (rows[i] != BeingTable.NO_ROW) {
                rows[kept++] = rows[i];
            }
        }
        size = kept;
        hasGaps = false;
    }

    /** Works from the last to the first, so that each block moves once. */
    private void insert(List<SimulatedBeing> added) {
        if (size + added.size() > rows.length) {
            rows = Arrays.copyOf(rows, 2 * (size + added.size()));
        }
        int end = size;
        for (int i = added.size() - 1; i >= 0; i--) {
            int start = placeOf(added.get(i), end);
            System.arraycopy(rows, start, rows, start + i + 1, end - start);
            rows[start + i] = added.get(i).row;
            end = start;
        }
        size += added.size();
    }

    /** The index before which a creature belongs, among the first so many. */
    private int placeOf(SimulatedBeing being, int count) {
        if (life.table.isInOrder) {
            return -Arrays.binarySearch(rows, 0, count, being.row) - 1;
        }
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (life.table.ids[rows[middle]] <= being.id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
