package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Crew;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.species.Species;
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
final class Neighbourhood {
    /** How many may have spawned since the census before it is taken again. */
    private static final int MOST_ARRIVALS = 256;

    private final TileMap map;
    private final Life life;
    private final Census census = new Census();
    private final IntFunction<@Nullable Being> beings;
    private final Map<String, SpatialHash> fresh = new ConcurrentHashMap<>();
    private final Map<String, SpatialHash> used = new ConcurrentHashMap<>();
    private final List<Being> arrivals = new ArrayList<>();
    private List<Species> species = List.of();

    /** For each in the census, its index in {@link #species}. */
    private int[] kinds = {};

    private boolean counted;

    Neighbourhood(TileMap map, Life life) {
        this.map = map;
        this.life = life;
        beings = index -> life.find(census.ids[index]);
    }

    /** Takes the census on all threads, if anybody searches at all. One taken when it is asked for keeps the others waiting. */
    void prepare() {
        if (!used.isEmpty()) {
            count(life.crew);
        }
    }

    /** Must be called once anybody has moved. */
    void forget() {
        fresh.clear();
        arrivals.clear();
        counted = false;
    }

    void add(Being being) {
        if (!counted || arrivals.size() == MOST_ARRIVALS) {
            forget();
        } else {
            arrivals.add(being);
        }
    }

    <C> @Nullable Being nearest(double x, double y, double range, String tag, Space.Filter<C> filter, C context) {
        Being best = index(tag).nearest(x, y, range, beings, filter, context);
        for (int i = 0; i < arrivals.size(); i++) {
            Being being = arrivals.get(i);
            if (has(being.species(), tag)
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
            if (has(being.species(), tag) && being.distanceTo(x, y) <= range) {
                found.add(being);
            }
        });
        found.removeIf(being -> !being.isIndexed());
        found.sort(Comparator.comparingInt(Being::id));
        return found;
    }

    private SpatialHash index(String tag) {
        SpatialHash known = fresh.get(tag);
        return known != null ? known : fresh.computeIfAbsent(tag, this::sort);
    }

    private SpatialHash sort(String tag) {
        count(Crew.ALONE);
        boolean[] tagged = new boolean[species.size()];
        for (int kind = 0; kind < tagged.length; kind++) {
            tagged[kind] = has(species.get(kind), tag);
        }
        /* A tag that no creature has gets no room of its own, since an expression can make any number of those. */
        boolean known = species.stream().anyMatch(kind -> has(kind, tag));
        return (known ? used.computeIfAbsent(tag, same -> new SpatialHash()) : new SpatialHash())
                .sort(map, census, index -> tagged[kinds[index]]);
    }

    private synchronized void count(Crew crew) {
        if (counted) {
            return;
        }
        List<Being> all = life.beings();
        IdentityHashMap<Species, Integer> numbers = new IdentityHashMap<>();
        species = List.copyOf(life.bestiary().creatures().values());
        species.forEach(kind -> numbers.put(kind, numbers.size()));
        census.resize(all.size());
        kinds = kinds.length < all.size() ? new int[census.ids.length] : kinds;
        crew.share(all.size(), (from, to) -> {
            for (int i = from; i < to; i++) {
                Being being = all.get(i);
                census.note(i, being.id(), being.x(), being.y());
                kinds[i] = requireNonNull(numbers.get(being.species()));
            }
        });
        counted = true;
    }

    private static boolean has(Species kind, String tag) {
        return tag.isEmpty() || kind.creature().tags().contains(tag);
    }
}
