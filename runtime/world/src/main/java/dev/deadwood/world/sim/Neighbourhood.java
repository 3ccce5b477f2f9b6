package dev.deadwood.world.sim;

import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers searches, from an index for each tag that is made when first asked for. Any number of threads may ask at once. */
final class Neighbourhood {
    /** How many may have spawned since the indexes were made before they are made again. */
    private static final int MOST_ARRIVALS = 256;

    private final TileMap map;
    private final Supplier<List<Being>> everyone;
    private final Map<String, SpatialHash> byTag = new ConcurrentHashMap<>();
    private final List<Being> arrivals = new ArrayList<>();
    private int firstArrival = Integer.MAX_VALUE;

    Neighbourhood(TileMap map, Supplier<List<Being>> everyone) {
        this.map = map;
        this.everyone = everyone;
    }

    /** Must be called once anybody has moved. */
    void forget() {
        byTag.clear();
        arrivals.clear();
        firstArrival = Integer.MAX_VALUE;
    }

    void add(Being being) {
        if (byTag.isEmpty() || arrivals.size() == MOST_ARRIVALS) {
            forget();
        } else {
            arrivals.add(being);
            firstArrival = Math.min(firstArrival, being.id());
        }
    }

    <C> @Nullable Being nearest(double x, double y, double range, String tag, Space.Filter<C> filter, C context) {
        Being best = index(tag).nearest(x, y, range, filter, context);
        for (int i = 0; i < arrivals.size(); i++) {
            Being being = arrivals.get(i);
            if (has(being, tag)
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
        index(tag).collect(x, y, range, found);
        arrivals.forEach(being -> {
            if (has(being, tag) && being.isIndexed() && being.distanceTo(x, y) <= range) {
                found.add(being);
            }
        });
        found.sort(Comparator.comparingInt(Being::id));
        return found;
    }

    private SpatialHash index(String tag) {
        SpatialHash known = byTag.get(tag);
        return known != null
                ? known
                : byTag.computeIfAbsent(
                        tag,
                        same -> new SpatialHash(
                                map,
                                everyone.get().stream()
                                        .filter(being -> being.id() < firstArrival && has(being, tag))
                                        .toList()));
    }

    private static boolean has(Being being, String tag) {
        return tag.isEmpty() || being.creature().tags().contains(tag);
    }
}
