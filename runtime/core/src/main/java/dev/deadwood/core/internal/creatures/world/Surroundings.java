package dev.deadwood.core.internal.creatures.world;

import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.Services;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.value.Point;
import java.util.stream.LongStream;

/** A game's searches, paths and terrain. Every id that is passed in is of an entity that exists, except that an asker may be none. */
public interface Surroundings {
    /** Says which entities a search wants. The context saves allocating a closure for each search. */
    @FunctionalInterface
    interface Filter<C> extends Space.Filter<C> {
        boolean accepts(C context, long id);

        @Override
        default boolean accepts(C context, Being being) {
            return accepts(context, being.id());
        }
    }

    /** The surroundings of whatever is being linked. If it has none, it is reported as unbound. */
    static Surroundings of(Services site) {
        Entities.of(site);
        return site.service(Surroundings.class);
    }

    /** Each of these reports, to whatever is being linked, if the game lacks that part. */
    default void requireSenses() {}

    default void requireNavigation() {}

    Terrain terrain();

    /** The nearest in range that has the tag and passes the filter, the lowest id among equals; else none. */
    <C> long nearest(long asker, double x, double y, double z, double range, String tag, Filter<C> filter, C context);

    /** The ids of those in range that have the tag, in order. */
    long[] within(long asker, Point centre, double range, String tag);

    /** How many of those in range that have the tag are alive. */
    default int countLiving(long asker, Point centre, double range, String tag, Entities entities) {
        return (int) LongStream.of(within(asker, centre, range, tag))
                .filter(entities::isAlive)
                .count();
    }

    boolean canSee(long asker, long other);

    boolean canReach(long walker, double x, double y, double z, Space.Route route);

    /** As above, for the running agent. */
    default boolean canReach(RunState run, double x, double y, double z, Space.Route route) {
        return canReach(run.self(), x, y, z, route);
    }

    /** The share of a line that lies before the first wall. It is 1 if the line is clear, and 0 if either end is nowhere. */
    double raycast(long asker, Point from, Point to);

    /** In metres, to a place that the walker can reach. */
    double pathLength(long walker, Point to);

    Point obstacle(long walker);

    /** Whether walkers go along the ground, one step for each call of {@link #walk}, and {@link #canReach} is quick and sure. */
    boolean isFlat();

    /** Has the running agent walk on towards a place, or after an entity that is there. {@code node} is the path of the node that asks. */
    Navigation.Progress walk(
            RunState run,
            String node,
            double x,
            double y,
            double z,
            long target,
            double speed,
            double within,
            Space.Route route);

    /**
     * Takes over the {@link #walk} that the running agent has ordered in this tick, while its brain rests: until it is {@code within} some metres, or has
     * no path. It returns false if it cannot, or if the latest order was another.
     */
    default boolean keepWalking(
            RunState run, double x, double y, long target, double speed, double within, Space.Route route) {
        return false;
    }

    /** Has the running agent turn towards a place, after all trees have ticked. */
    void face(RunState run, CompiledNode node, double x, double y, double z);

    /** It is never called while trees tick. */
    void push(long id, double dx, double dy);
}
