package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.value.Point;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The poses of the creatures, and copies of what else a tick needs to move them, as columns. A pass over these takes a fraction of the time of one
 * over the creatures' objects. A creature keeps its row until the table is next packed. Threads may write different rows at once.
 */
public final class BeingTable {
    /** The row of a creature that is not in the world. */
    public static final int NO_ROW = -1;

    /** The number of rows is always a power of two. */
    private static final int FEWEST_ROWS = 16;

    /** How many rows are in use, vacant ones included. */
    public int size;
    /** Null in a vacant row, which has no traits. */
    public @Nullable SimulatedBeing[] beings = {};

    public long[] ids = {};
    public double[] xs = {};
    public double[] ys = {};
    public double[] widths = {};
    public double[] flightHeights = {};
    public CompiledCreature[] kinds = {};

    /** See {@link Traits}. */
    public int[] traits = {};

    final BrainRests rests;

    /** Whether the rows are in id order. */
    boolean isInOrder = true;

    double[] facingXs = {};
    double[] facingYs = {};
    /** Whether anything has happened to it since its brain's last turn. */
    boolean[] isDisturbed = {};
    /** Whether ticks pass it over; see {@link AwakeBeings}. */
    boolean[] isAsleep = {};

    private double[] zs = {};
    private double[] previousXs = {};
    private double[] previousYs = {};
    private double[] previousZs = {};
    private double[] velocityXs = {};
    private double[] velocityYs = {};
    private double[] velocityZs = {};

    /** The rows of most creatures, by the low bits of their ids. It spares most look-ups a hash table, whose entries are seldom in the cache. */
    private int[] rowsByLowBits = {NO_ROW};

    /** Whether a creature may be missing from that. */
    private boolean anyShareLowBits;

    private final LifeSimulation life;
    private final ChangeCounter moves = new ChangeCounter();
    private final ChangeCounter shapes = new ChangeCounter();

    /** Whether any row has ever had a height, or a velocity upwards. */
    private boolean hasHeights;

    private int vacant;
    private long lastId = -1;

    BeingTable(LifeSimulation life) {
        this.life = life;
        rests = new BrainRests(life);
    }

    /** A number that is another once a creature has moved along the ground. */
    public int positionsVersion() {
        return moves.version();
    }

    /** A number that is another once a creature has changed its width, or whether it is solid. */
    public int shapesVersion() {
        return shapes.version();
    }

    /** The creature in a row that is not vacant. */
    public SimulatedBeing being(int row) {
        return requireNonNull(beings[row]);
    }

    /** Whether a creature has any of some {@link Traits}. */
    public boolean has(int row, int trait) {
        return (traits[row] & trait) != 0;
    }

    public void place(int row, double x, double y) {
        if (xs[row] != x || ys[row] != y) {
            moves.noteChange();
        }
        xs[row] = x;
        ys[row] = y;
        wakeBody(row);
    }

    /** Has a creature face along an offset, unless that has no direction. */
    public void turn(int row, double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length != 0 && Double.isFinite(length)) {
            setFacing(row, dx / length, dy / length);
        }
    }

    /** The offset must be one metre long. */
    public void setFacing(int row, double x, double y) {
        facingXs[row] = x;
        facingYs[row] = y;
    }

    /** Has ticks visit a creature, from the one under way on. */
    public void wake(int row) {
        rests.end(row);
        wakeBody(row);
    }

    /** As {@link #wake}, but its brain may rest on. */
    public void wakeBody(int row) {
        isDisturbed[row] = true;
        if (isAsleep[row]) {
            isAsleep[row] = false;
            life.awake.add(being(row));
        }
    }

    /** The row of the creature with this id, or {@link #NO_ROW}. Any id may be asked about, none included. */
    public int rowOf(long id) {
        int row = rowsByLowBits[lowBits(id)];
        if (row != NO_ROW && ids[row] == id) {
            return row;
        }
        SimulatedBeing being = id < 0 || !anyShareLowBits ? null : life.beings.find(id);
        return being == null ? NO_ROW : being.row;
    }

    /** The rows that are not vacant, in id order. */
    public int[] rowsInOrder() {
        return isInOrder
                ? IntStream.range(0, size).filter(row -> beings[row] != null).toArray()
                : life.beings.stream().mapToInt(SimulatedBeing::row).toArray();
    }

    void add(SimulatedBeing being) {
        if (size == beings.length) {
            move(IntStream.range(0, size).toArray(), Math.max(FEWEST_ROWS, 2 * size));
        }
        int row = size++;

        being.row = row;
        beings[row] = being;
        ids[row] = being.id;
        index(row);
        isDisturbed[row] = true;
        isAsleep[row] = false;
        setPose(row, being.pose);
        being.pose = Pose.UNUSED;
        update(being);
        rests.end(row);
        isInOrder &= being.id > lastId;
        lastId = being.id;
    }

    void remove(SimulatedBeing being) {
        being.pose = pose(being.row);
        beings[being.row] = null;
        if (rowsByLowBits[lowBits(being.id)] == being.row) {
            rowsByLowBits[lowBits(being.id)] = NO_ROW;
        }
        traits[being.row] = 0;
        isAsleep[being.row] = false;
        rests.end(being.row);
        rests.noteChange(being.row);
        being.row = NO_ROW;
        vacant++;
    }

    /** Copies what has changed in a creature. */
    void update(SimulatedBeing being) {
        int row = being.row;
        int now = Traits.of(being);
        if (((traits[row] ^ now) & Traits.SOLID) != 0 || widths[row] != being.width()) {
            shapes.noteChange();
        }
        if (traits[row] != now) {
            rests.noteChange(row);
        }
        traits[row] = now;
        // Storing a reference costs a collector barrier.
        if (kinds[row] != being.compiledCreature) {
            kinds[row] = being.compiledCreature;
        }
        widths[row] = being.width();
        flightHeights[row] = being.isAloft() ? being.stats.get(Measure.FLIGHT_HEIGHT) : 0;
    }

    /** Puts a creature in a pose, as if it had been there before the latest tick too. */
    void setPose(int row, Pose pose) {
        xs[row] = pose.x();
        ys[row] = pose.y();
        setZ(row, pose.z());
        facingXs[row] = pose.facingX();
        facingYs[row] = pose.facingY();
        velocityXs[row] = pose.velocityX();
        velocityYs[row] = pose.velocityY();
        velocityZs[row] = pose.velocityZ();
        if (pose.velocityZ() != 0) {
            hasHeights = true;
        }
        previousZs[row] = pose.z();
        notePosition(row);
    }

    Pose pose(int row) {
        return new Pose(
                xs[row],
                ys[row],
                zs[row],
                facingXs[row],
                facingYs[row],
                velocityXs[row],
                velocityYs[row],
                velocityZs[row]);
    }

    /** Fetches the columns of a row that only a brain's tick reads; see {@link Prefetch}. */
    long touch(int row) {
        return rowsByLowBits[lowBits(ids[row])] + (long) widths[row] + (isAsleep[row] ? 1 : 0);
    }

    /** As {@link #touch}, for finding a creature and its position. */
    long touchId(long id) {
        int row = Math.max(0, rowsByLowBits[lowBits(id)]);
        return size == 0 ? 0 : ids[row] + (long) (xs[row] + ys[row]);
    }

    /** A flat world is spared the column. */
    double z(int row) {
        return hasHeights ? zs[row] : 0;
    }

    void setZ(int row, double z) {
        zs[row] = z;
        if (z != 0) {
            hasHeights = true;
        }
    }

    /** Notes where a creature is before a tick. */
    void notePosition(int row) {
        previousXs[row] = xs[row];
        previousYs[row] = ys[row];
        if (hasHeights) {
            previousZs[row] = zs[row];
        }
    }

    /** As {@link #notePosition}, for the awake. The others have not moved, so if they are few it is quicker to copy all. */
    void notePositions(int[] awake, int count) {
        if (count < size / 4) {
            for (int i = 0; i < count; i++) {
                notePosition(awake[i]);
            }
            return;
        }
        life.ranges().share(size, (from, to) -> {
            System.arraycopy(xs, from, previousXs, from, to - from);
            System.arraycopy(ys, from, previousYs, from, to - from);
            if (hasHeights) {
                System.arraycopy(zs, from, previousZs, from, to - from);
            }
        });
    }

    /** Computes a creature's velocity, once it has moved in a tick of this length. */
    void noteVelocity(int row, double seconds) {
        velocityXs[row] = (xs[row] - previousXs[row]) / seconds;
        velocityYs[row] = (ys[row] - previousYs[row]) / seconds;
        if (hasHeights) {
            velocityZs[row] = (zs[row] - previousZs[row]) / seconds;
        }
    }

    boolean isStill(int row) {
        return velocityXs[row] == 0 && velocityYs[row] == 0 && velocityZs[row] == 0;
    }

    /** Where a creature was at a share of the latest tick. */
    Point positionAt(int row, double alpha) {
        return new Point(
                previousXs[row] + (xs[row] - previousXs[row]) * alpha,
                previousYs[row] + (ys[row] - previousYs[row]) * alpha,
                previousZs[row] + (zs[row] - previousZs[row]) * alpha);
    }

    /** Packs the rows if many are vacant, or if a space needs them in id order and they are not. */
    void tidy() {
        if (vacant > size / 4 || (!isInOrder && life.space instanceof IndexedSpace)) {
            pack();
        }
    }

    /** Puts the rows in id order, with none vacant. */
    void pack() {
        life.awake.update();
        SimulatedBeing[] all = life.beings.array();
        int[] formerRows = new int[life.beings.size()];
        for (int row = 0; row < formerRows.length; row++) {
            formerRows[row] = all[row].row;
            all[row].row = row;
        }
        life.awake.renumber(beings);
        size = formerRows.length;
        vacant = 0;
        lastId = size == 0 ? -1 : all[size - 1].id;
        isInOrder = true;
        move(formerRows, size < beings.length / 4 ? Math.max(FEWEST_ROWS, beings.length / 2) : beings.length);
    }

    private void index(int row) {
        anyShareLowBits |= rowsByLowBits[lowBits(ids[row])] != NO_ROW;
        rowsByLowBits[lowBits(ids[row])] = row;
    }

    private int lowBits(long id) {
        return (int) id & (rowsByLowBits.length - 1);
    }

    private void move(int[] formerRows, int capacity) {
        RowChange change = new RowChange(formerRows, beings.length, capacity);
        beings = change.apply(beings);
        ids = change.apply(ids);
        kinds = change.apply(kinds);
        rowsByLowBits = rowsByLowBits.length == 2 * capacity ? rowsByLowBits : new int[Math.max(1, 2 * capacity)];
        Arrays.fill(rowsByLowBits, NO_ROW);
        anyShareLowBits = false;
        for (int row = 0; row < size; row++) {
            if (beings[row] != null) {
                index(row);
            }
        }
        xs = change.apply(xs);
        ys = change.apply(ys);
        zs = change.apply(zs);
        widths = change.apply(widths);
        flightHeights = change.apply(flightHeights);
        traits = change.apply(traits);
        facingXs = change.apply(facingXs);
        facingYs = change.apply(facingYs);
        isDisturbed = change.apply(isDisturbed);
        isAsleep = change.apply(isAsleep);
        previousXs = change.apply(previousXs);
        previousYs = change.apply(previousYs);
        previousZs = change.apply(previousZs);
        velocityXs = change.apply(velocityXs);
        velocityYs = change.apply(velocityYs);
        velocityZs = change.apply(velocityZs);
        shapes.noteChange();
        rests.reset(capacity);
        if (life.space instanceof IndexedSpace indexed) {
            indexed.rowsChanged(change);
        }
    }
}
