package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.support.ParallelRanges;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Answers searches, from an index for each tag that is made when first asked for. Any number of threads may ask at once. */
final class NearbySearch {
    /** How many may have spawned since the positions were copied, before they are copied again. */
    private static final int MOST_ARRIVALS = 256;

    private final TileMap map;
    private final LifeSimulation life;
    private final PositionArrays positions = new PositionArrays();
    private final IntFunction<@Nullable SimulatedBeing> beings;
    private final Map<String, SpatialHash> fresh = new ConcurrentHashMap<>();
    private final Map<String, SpatialHash> used = new ConcurrentHashMap<>();
    private final List<SimulatedBeing> arrivals = new ArrayList<>();
    private List<CompiledCreature> knownKinds = List.of();

    /** For each copied position, its index in {@link #knownKinds}. */
    private int[] kinds = {};

    /** The creature at each copied position. */
    private SimulatedBeing[] copied = {};

    private boolean counted;

    NearbySearch(TileMap map, LifeSimulation life) {
        this.map = map;
        this.life = life;
        beings = index -> copied[index];
    }

    /** Copies the positions on all threads, if anybody searches at all. One taken when it is asked for keeps the others waiting. */
    void prepare() {
        if (!used.isEmpty()) {
            count(life.ranges());
        }
    }

    /** Must be called once anybody has moved. */
    void forget() {
        fresh.clear();
        arrivals.clear();
        counted = false;
    }

    void add(SimulatedBeing being) {
        if (!counted || arrivals.size() == MOST_ARRIVALS) {
            forget();
        } else {
            arrivals.add(being);
        }
    }

    <C> @Nullable SimulatedBeing nearest(
            double x, double y, double range, String tag, Space.Filter<C> filter, C context) {
        SimulatedBeing best = index(tag).nearest(x, y, range, beings, filter, context);
        for (int i = 0; i < arrivals.size(); i++) {
            SimulatedBeing being = arrivals.get(i);
            if (has(being.compiledCreature(), tag)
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
        index(tag)
                .visit(
                        x,
                        y,
                        range,
                        index -> Optional.ofNullable(beings.apply(index)).ifPresent(found::add));
        arrivals.forEach(being -> {
            if (has(being.compiledCreature(), tag) && being.distanceTo(x, y) <= range) {
                found.add(being);
            }
        });
        found.removeIf(being -> !being.isIndexed());
        found.sort(Comparator.comparingLong(Being::id));
        return found;
    }

    private SpatialHash index(String tag) {
        SpatialHash known = fresh.get(tag);
        return known != null ? known : fresh.computeIfAbsent(tag, this::sort);
    }

    private SpatialHash sort(String tag) {
        count(ParallelRanges.ALONE);
        boolean[] tagged = new boolean[knownKinds.size()];
        for (int kind = 0; kind < tagged.length; kind++) {
            tagged[kind] = has(knownKinds.get(kind), tag);
        }
        /* A tag that no creature has gets no room of its own, since an expression can make any number of those. */
        boolean known = knownKinds.stream().anyMatch(kind -> has(kind, tag));
        return (known ? used.computeIfAbsent(tag, same -> new SpatialHash()) : new SpatialHash())
                .sort(map, positions, index -> tagged[kinds[index]]);
    }

    private synchronized void count(ParallelRanges ranges) {
        if (counted) {
            return;
        }
        List<SimulatedBeing> all = life.beings();
        IdentityHashMap<CompiledCreature, Integer> numbers = new IdentityHashMap<>();
        knownKinds = List.copyOf(life.content().creatures().values());
        knownKinds.forEach(kind -> numbers.put(kind, numbers.size()));
        positions.resize(all.size());
        if (kinds.length < all.size()) {
            kinds = new int[positions.ids.length];
            copied = new SimulatedBeing[kinds.length];
        }
        ranges.share(all.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                SimulatedBeing being = all.get(i);
                copied[i] = being;
                positions.note(i, i, being.x(), being.y());
                kinds[i] = requireNonNull(numbers.get(being.compiledCreature()));
            }
        });
        counted = true;
    }

    private static boolean has(CompiledCreature kind, String tag) {
        return tag.isEmpty() || kind.creature().tags().contains(tag);
    }
}
