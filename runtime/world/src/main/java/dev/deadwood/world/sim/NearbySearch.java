package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.value.Entity;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Answers searches, from an index for each tag that is sorted again when it is asked for after a move. Any number of threads may ask at once. */
final class NearbySearch {
    /** How many may have spawned since an index was sorted, before it is sorted again. They are looked at one by one. */
    private static final int MOST_ARRIVALS = 256;

    private static final double CELLS_A_BODY = 0.5;

    /** A tag that more creatures than this have is not worth a grid of its own, if they are a good share of all. */
    private static final int CROWD = 1000;

    /** One push, and room for rounding. */
    private static final double GRID_SLACK = Movement.HARDEST_PUSH + 0.001;

    private final BodyGrid grid;
    private final TileMap map;
    private final LifeSimulation life;
    private final BeingTable bodies;
    private final Map<String, Index> indexes = new ConcurrentHashMap<>();
    private final Map<String, Index> livingIndexes = new ConcurrentHashMap<>();

    /** Those that have a tag, and a trait that only an edit can give back. Most of a crowd's are left to the grid that keeps bodies apart. */
    private final class Index {
        final SpatialHash hash = new SpatialHash();
        final BitSet tagged = new BitSet();
        boolean sharesGrid;

        /** How many rows the table had when it was sorted. */
        int sortedRows;

        /* How many rows it knows the tags of, and what it is up to date with. These are written last. */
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

        void update(long newVersion) {
            if (version != newVersion || rows != bodies.size) {
                catchUp(newVersion);
            }
        }

        private synchronized void catchUp(long newVersion) {
            for (int row = rows; row < bodies.size; row++) {
                if (hasTag(row, tag)) {
                    members = count == members.length ? Arrays.copyOf(members, 2 * count) : members;
                    members[count++] = row;
                    tagged.set(row);
                }
            }
            if (version != newVersion || bodies.size - sortedRows > MOST_ARRIVALS) {
                sort();
            }
            rows = bodies.size;
            version = newVersion;
        }

        private void sort() {
            sharesGrid = trait == Traits.INDEXED && count > Math.max(CROWD, bodies.size / 4) && grid.isCurrent();
            if (sharesGrid) {
                int[] outside = grid.others().filter(tagged::get).toArray();
                hash.sort(map, bodies, outside, outside.length, CELLS_A_BODY, ParallelRanges.ALONE);
            } else {
                int kept = 0;
                for (int i = 0; i < count; i++) {
                    members[kept] = members[i];
                    kept += bodies.has(members[i], trait) ? 1 : 0;
                }
                count = kept;
                hash.sort(map, bodies, members, count, CELLS_A_BODY, ParallelRanges.ALONE);
            }
            hash.readPositions(bodies, 0, hash.size);
            sortedRows = bodies.size;
        }

        void offerTo(Search search) {
            if (sharesGrid) {
                grid.hash.offerTo(search, GRID_SLACK);
            }
            hash.offerTo(search, 0);
            for (int row = sortedRows; row < bodies.size; row++) {
                search.offer(row);
            }
        }
    }

    NearbySearch(TileMap map, LifeSimulation life, BodyGrid grid) {
        this.map = map;
        this.life = life;
        this.grid = grid;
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
        Search.Nearest<C> search = new Search.Nearest<>(bodies, index.tagged, x, y, range, filter, context);
        index.offerTo(search);
        return search.best;
    }

    List<Being> within(double x, double y, double range, String tag) {
        Index index = index(tag);
        if (index == null) {
            return new ArrayList<>();
        }
        Search.All search = new Search.All(bodies, index.tagged, x, y, range);
        index.offerTo(search);
        search.found.sort(Comparator.comparingLong(Being::id));
        return search.found;
    }

    /** As {@link IndexedSpace#countLiving}. Nobody dies or moves while trees tick, so one index serves for the tick. */
    int countLiving(double x, double y, double range, String tag) {
        Index index = indexIn(livingIndexes, tag, Traits.ALIVE);
        if (index == null) {
            return 0;
        }
        index.update(life.ticks());
        return index.hash.count(x, y, range);
    }

    private @Nullable Index index(String tag) {
        Index index = indexIn(indexes, tag, Traits.INDEXED);
        if (index != null) {
            // One that shares the grid must be sorted again with it, even if nobody has moved.
            index.update(bodies.positionsVersion() + (bodies.size > CROWD ? (long) grid.version() << Integer.SIZE : 0));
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
        return bodies.beings[row] != null && has(bodies.kinds[row], tag);
    }

    private static boolean has(CompiledCreature kind, String tag) {
        return tag.isEmpty() || kind.creature().tags().contains(tag);
    }
}
