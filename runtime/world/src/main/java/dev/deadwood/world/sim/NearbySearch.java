package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Answers searches, from an index for each tag that is sorted again when it is asked for after a move. Any number of threads may ask at once. */
final class NearbySearch {
    /** How many may have spawned since an index was sorted, before it is sorted again. They are looked at one by one. */
    private static final int MOST_ARRIVALS = 256;

    private static final double CELLS_A_BODY = 0.5;

    private final TileMap map;
    private final LifeSimulation life;
    private final BeingTable bodies;
    private final Map<String, Index> indexes = new ConcurrentHashMap<>();
    private final Map<String, Index> livingIndexes = new ConcurrentHashMap<>();

    /** Those that have a tag, and a trait that they can only lose. */
    private final class Index {
        final SpatialHash hash = new SpatialHash();
        /* How many rows the table had, and what it is up to date with. These are written last. */
        volatile int rows;
        volatile long version = -1;

        private final String tag;
        private final int trait;
        private int[] members = new int[16];
        private int count;

        Index(String tag, int trait) {
            this.tag = tag;
            this.trait = trait;
        }

        synchronized void sort(long newVersion) {
            if (version == newVersion && rows == bodies.size) {
                return;
            }
            for (int row = rows; row < bodies.size; row++) {
                if (hasTag(row, tag)) {
                    members = count == members.length ? Arrays.copyOf(members, 2 * count) : members;
                    members[count++] = row;
                }
            }
            int kept = 0;
            for (int i = 0; i < count; i++) {
                members[kept] = members[i];
                kept += bodies.has(members[i], trait) ? 1 : 0;
            }
            count = kept;
            hash.sort(map, bodies, members, count, CELLS_A_BODY);
            hash.readPositions(bodies, 0, count);
            rows = bodies.size;
            version = newVersion;
        }
    }

    NearbySearch(TileMap map, LifeSimulation life) {
        this.map = map;
        this.life = life;
        bodies = life.table;
    }

    /** Forgets all indexes, since rows have moved or the files have changed. */
    void clear() {
        indexes.clear();
        livingIndexes.clear();
    }

    <C> long nearest(double x, double y, double range, String tag, Surroundings.Filter<C> filter, C context) {
        Index index = index(tag);
        if (index == null) {
            return Entity.NONE_ID;
        }
        NearestSearch<C> search = new NearestSearch<>(bodies, x, y, range, filter, context);
        index.hash.offerTo(search);
        for (int row = index.rows; row < bodies.size; row++) {
            if (hasTag(row, tag)) {
                search.offer(row, bodies.xs[row], bodies.ys[row]);
            }
        }
        return search.best;
    }

    List<Being> within(double x, double y, double range, String tag) {
        List<Being> found = new ArrayList<>();
        Index index = index(tag);
        if (index == null) {
            return found;
        }
        IntConsumer take = row -> {
            if (bodies.has(row, Traits.INDEXED)) {
                found.add(requireNonNull(bodies.beings[row]));
            }
        };
        index.hash.visit(x, y, range, take);
        for (int row = index.rows; row < bodies.size; row++) {
            if (hasTag(row, tag) && Point.length(bodies.xs[row] - x, bodies.ys[row] - y) <= range) {
                take.accept(row);
            }
        }
        found.sort(Comparator.comparingLong(Being::id));
        return found;
    }

    /** As {@link IndexedSpace#countLiving}. Nobody dies or moves while trees tick, so one index serves for the tick. */
    int countLiving(double x, double y, double range, String tag) {
        Index index = indexIn(livingIndexes, tag, Traits.ALIVE);
        if (index == null) {
            return 0;
        }
        if (index.version != life.ticks()) {
            index.sort(life.ticks());
        }
        return index.hash.count(x, y, range);
    }

    private @Nullable Index index(String tag) {
        Index index = indexIn(indexes, tag, Traits.INDEXED);
        if (index != null && (index.version != bodies.positionsVersion() || bodies.size - index.rows > MOST_ARRIVALS)) {
            index.sort(bodies.positionsVersion());
        }
        return index;
    }

    /** A tag that no creature has gets none, since an expression can make any number of those. */
    private @Nullable Index indexIn(Map<String, Index> all, String tag, int trait) {
        Index known = all.get(tag);
        if (known != null || life.content().creatures().values().stream().noneMatch(kind -> has(kind, tag))) {
            return known;
        }
        return all.computeIfAbsent(tag, same -> new Index(tag, trait));
    }

    private boolean hasTag(int row, String tag) {
        SimulatedBeing being = bodies.beings[row];
        return being != null && has(being.compiledCreature(), tag);
    }

    private static boolean has(CompiledCreature kind, String tag) {
        return tag.isEmpty() || kind.creature().tags().contains(tag);
    }
}
