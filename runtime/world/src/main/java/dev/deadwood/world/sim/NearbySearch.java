package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Answers searches, from an index for each tag that is sorted again when it is asked for after a move. Any number of threads may ask at once. */
final class NearbySearch {
    /** How many may have spawned since an index was sorted, before it is sorted again. They are looked at one by one. */
    private static final int MOST_ARRIVALS = 256;

    private final TileMap map;
    private final LifeSimulation life;
    private final BodyTable bodies;
    private final Map<String, Index> indexes = new ConcurrentHashMap<>();
    private final Map<String, Index> livingIndexes = new ConcurrentHashMap<>();

    /** Those that have a tag. */
    private static final class Index {
        final SpatialHash hash = new SpatialHash();
        /** How many rows the table had. */
        int rows;
        /** What it is up to date with. It is written last. */
        volatile long version = -1;
    }

    NearbySearch(TileMap map, LifeSimulation life, BodyTable bodies) {
        this.map = map;
        this.life = life;
        this.bodies = bodies;
    }

    <C> @Nullable SimulatedBeing nearest(
            double x, double y, double range, String tag, Space.Filter<C> filter, C context) {
        Index index = index(tag);
        if (index == null) {
            return null;
        }
        SimulatedBeing best = index.hash.nearest(x, y, range, bodies.beings, filter, context);
        for (int row = index.rows; row < bodies.size; row++) {
            SimulatedBeing being = bodies.beings[row];
            if (being != null
                    && has(being.compiledCreature(), tag)
                    && SpatialHash.isNearer(
                            being, being.distanceTo(x, y), best, best == null ? range : best.distanceTo(x, y))
                    && filter.accepts(context, being)) {
                best = being;
            }
        }
        return best;
    }

    List<Being> within(double x, double y, double range, String tag) {
        List<Being> found = new ArrayList<>();
        Index index = index(tag);
        if (index == null) {
            return found;
        }
        IntConsumer take = row -> {
            SimulatedBeing being = bodies.beings[row];
            if (being != null && being.isIndexed()) {
                found.add(being);
            }
        };
        index.hash.visit(x, y, range, take);
        for (int row = index.rows; row < bodies.size; row++) {
            SimulatedBeing being = bodies.beings[row];
            if (being != null && has(being.compiledCreature(), tag) && being.distanceTo(x, y) <= range) {
                take.accept(row);
            }
        }
        found.sort(Comparator.comparingLong(Being::id));
        return found;
    }

    /** As {@link CountingSpace#countLiving}. Nobody dies or moves while trees tick, so one index serves for the tick. */
    int countLiving(double x, double y, double range, String tag) {
        Index index = indexIn(livingIndexes, tag);
        if (index == null) {
            return 0;
        }
        long version = ((long) life.ticks() << Integer.SIZE) | Integer.toUnsignedLong(bodies.version());
        if (index.version != version) {
            sort(index, version, tag, row -> requireNonNull(bodies.beings[row]).isAlive());
        }
        return index.hash.count(x, y, range);
    }

    private @Nullable Index index(String tag) {
        Index index = indexIn(indexes, tag);
        if (index != null && (index.version != bodies.version() || bodies.size - index.rows > MOST_ARRIVALS)) {
            sort(index, bodies.version(), tag, row -> true);
        }
        return index;
    }

    /** A tag that no creature has gets none, since an expression can make any number of those. */
    private @Nullable Index indexIn(Map<String, Index> all, String tag) {
        Index known = all.get(tag);
        if (known != null || bodies.kinds.stream().noneMatch(kind -> has(kind, tag))) {
            return known;
        }
        return all.computeIfAbsent(tag, same -> new Index());
    }

    private void sort(Index index, long version, String tag, IntPredicate wanted) {
        synchronized (index) {
            if (index.version == version && index.rows == bodies.size) {
                return;
            }
            boolean[] tagged = new boolean[bodies.kinds.size() + 1];
            for (int kind = 0; kind < bodies.kinds.size(); kind++) {
                tagged[kind + 1] = has(bodies.kinds.get(kind), tag);
            }
            index.hash.sort(map, bodies, row -> tagged[bodies.kindNumbers[row]] && wanted.test(row));
            index.rows = bodies.size;
            index.version = version;
        }
    }

    private static boolean has(CompiledCreature kind, String tag) {
        return tag.isEmpty() || kind.creature().tags().contains(tag);
    }
}
