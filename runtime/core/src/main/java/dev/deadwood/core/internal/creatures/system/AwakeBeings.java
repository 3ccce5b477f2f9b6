package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The creatures that a tick must visit, in id order. One that only waits is left out until its time comes or something happens to it, which
 * gives the same run as visiting it would.
 */
final class AwakeBeings {
    private final LifeSimulation life;
    private final Queue<SimulatedBeing> woken = new ConcurrentLinkedQueue<>();
    private final Queue<Alarm> alarms = new PriorityQueue<>(Comparator.comparingDouble(Alarm::time));
    private @Nullable SimulatedBeing[] beings = new SimulatedBeing[16];
    private long[] ids = new long[beings.length];
    private int[] rows = new int[beings.length];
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

    /** Threads may remove different ones at once. The others keep their indexes until the next {@link #update}. */
    void remove(int index) {
        beings[index] = null;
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
        alarms.clear();
        Arrays.fill(beings, 0, size, null);
        size = 0;
    }

    /** Takes in those that have been added, and returns the array whose first {@link #size} elements are all. */
    @SuppressWarnings("NullAway") // The gaps have been closed.
    SimulatedBeing[] update() {
        if (hasGaps) {
            closeGaps();
        }
        if (!woken.isEmpty()) {
            List<SimulatedBeing> added = new ArrayList<>(woken);
            woken.clear();
            added.sort(SimulatedBeing.BY_ID);
            insert(added);
        }
        return beings;
    }

    /** The rows of the creatures that {@link #update} returned. */
    int[] rows() {
        return rows;
    }

    /** After the table has been packed. */
    void readRows() {
        update();
        for (int i = 0; i < size; i++) {
            rows[i] = requireNonNull(beings[i]).row;
        }
    }

    int size() {
        return size;
    }

    /** They move in blocks, since storing references one by one costs a collector barrier each. */
    private void closeGaps() {
        int kept = 0;
        int from = 0;
        for (int i = 0; i <= size; i++) {
            if (i == size || beings[i] == null) {
                move(from, kept, i - from);
                kept += i - from;
                from = i + 1;
            }
        }
        Arrays.fill(beings, kept, size, null);
        size = kept;
        hasGaps = false;
    }

    private void insert(List<SimulatedBeing> added) {
        if (size + added.size() > beings.length) {
            beings = Arrays.copyOf(beings, 2 * (size + added.size()));
            ids = Arrays.copyOf(ids, beings.length);
            rows = Arrays.copyOf(rows, beings.length);
        }
        int end = size;
        for (int i = added.size() - 1; i >= 0; i--) {
            int found = Arrays.binarySearch(ids, 0, end, added.get(i).id);
            int start = found < 0 ? -found - 1 : found;
            move(start, start + i + 1, end - start);
            beings[start + i] = added.get(i);
            ids[start + i] = added.get(i).id;
            rows[start + i] = added.get(i).row;
            end = start;
        }
        size += added.size();
    }

    private void move(int from, int to, int count) {
        if (from != to) {
            System.arraycopy(beings, from, beings, to, count);
            System.arraycopy(ids, from, ids, to, count);
            System.arraycopy(rows, from, rows, to, count);
        }
    }
}
