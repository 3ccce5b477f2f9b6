package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What searches and separation need of every body, as columns in id order. Passes over these are far quicker than over the creatures. A body
 * keeps its row until the table is next packed, and writes to it as it moves.
 */
final class BodyTable {
    static final byte SOLID = 1;
    static final byte ALIVE = 2;
    static final byte ANCHORED = 4;
    /** The kind of a row whose body has left. */
    static final int VACANT = 0;

    int size;

    @Nullable
    SimulatedBeing[] beings = new SimulatedBeing[16];

    double[] xs = new double[beings.length];
    double[] ys = new double[beings.length];
    /** Each an index in {@link #kinds}, plus one. */
    int[] kindNumbers = new int[beings.length];
    /* These three are as they were in the latest pass of movement. */
    double[] radii = new double[beings.length];
    double[] altitudes = new double[beings.length];
    byte[] traits = new byte[beings.length];

    final List<CompiledCreature> kinds = new ArrayList<>();

    private final IdentityHashMap<CompiledCreature, Integer> numberOfKind = new IdentityHashMap<>();
    private int vacant;
    private long lastId = -1;
    private boolean isInOrder = true;
    private volatile boolean hasChanged;
    private volatile int version;
    private boolean hasLayoutChanged;
    private int layoutVersion;

    /** A number that is another once a row that was there has changed, or the rows have been packed. Any thread may ask. */
    int version() {
        return hasChanged ? nextVersion() : version;
    }

    /** As {@link #version}, for changes other than moves. */
    int layoutVersion() {
        if (hasLayoutChanged) {
            hasLayoutChanged = false;
            layoutVersion++;
        }
        return layoutVersion;
    }

    void add(BodyMotion motion) {
        if (size == beings.length) {
            grow();
        }
        SimulatedBeing being = motion.being;
        motion.row = size++;
        beings[motion.row] = being;
        xs[motion.row] = being.x();
        ys[motion.row] = being.y();
        kindNumbers[motion.row] = numberOfKind.computeIfAbsent(being.compiledCreature(), kind -> {
            kinds.add(kind);
            return kinds.size();
        });
        radii[motion.row] = being.width() / 2;
        altitudes[motion.row] = motion.altitude;
        traits[motion.row] = traitsOf(being);
        isInOrder &= being.id() > lastId;
        lastId = being.id();
    }

    void remove(BodyMotion motion) {
        beings[motion.row] = null;
        kindNumbers[motion.row] = VACANT;
        radii[motion.row] = 0;
        traits[motion.row] = 0;
        motion.row = -1;
        vacant++;
        hasLayoutChanged = true;
        noteChange();
    }

    /** Threads may write different rows at once, here and in {@link #update}. */
    void place(int row, double x, double y) {
        if (xs[row] != x || ys[row] != y) {
            xs[row] = x;
            ys[row] = y;
            noteChange();
        }
    }

    void update(BodyMotion motion) {
        int row = motion.row;
        byte now = traitsOf(motion.being);
        if (traits[row] != now || radii[row] != motion.being.width() / 2 || altitudes[row] != motion.altitude) {
            if (traits[row] != now || radii[row] != motion.being.width() / 2) {
                hasLayoutChanged = true;
            }
            traits[row] = now;
            radii[row] = motion.being.width() / 2;
            altitudes[row] = motion.altitude;
            noteChange();
        }
    }

    boolean has(int row, byte trait) {
        return (traits[row] & trait) != 0;
    }

    /** Packs the rows, if many are vacant or they are out of order. */
    void tidy(LifeSimulation life) {
        if (!isInOrder || vacant > size / 4) {
            pack(life);
        }
    }

    /** Fills the table afresh, with the creatures' kinds as they are now. */
    void pack(LifeSimulation life) {
        Arrays.fill(beings, 0, size, null);
        size = 0;
        vacant = 0;
        lastId = -1;
        isInOrder = true;
        kinds.clear();
        numberOfKind.clear();
        life.beings().forEach(being -> add(BodyMotion.of(being)));
        hasLayoutChanged = true;
        noteChange();
    }

    /** It reads first, since threads that all write to one field slow each other down. */
    private void noteChange() {
        if (!hasChanged) {
            hasChanged = true;
        }
    }

    private synchronized int nextVersion() {
        if (hasChanged) {
            version++;
            hasChanged = false;
        }
        return version;
    }

    private static byte traitsOf(SimulatedBeing being) {
        return (byte) ((being.collidesWithCreatures() ? SOLID : 0)
                | (being.isAlive() ? ALIVE : 0)
                | (being.is(Measure.ANCHORED) ? ANCHORED : 0));
    }

    private void grow() {
        int room = size * 2;
        beings = Arrays.copyOf(beings, room);
        xs = Arrays.copyOf(xs, room);
        ys = Arrays.copyOf(ys, room);
        kindNumbers = Arrays.copyOf(kindNumbers, room);
        radii = Arrays.copyOf(radii, room);
        altitudes = Arrays.copyOf(altitudes, room);
        traits = Arrays.copyOf(traits, room);
    }
}
