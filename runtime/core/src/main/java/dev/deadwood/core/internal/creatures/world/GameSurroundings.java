package dev.deadwood.core.internal.creatures.world;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The surroundings that a game's small interfaces describe. */
public record GameSurroundings(GameParts game, Entities entities) implements Surroundings {
    @Override
    public void requireSenses() {
        GameParts.require(game.senses, "senses");
    }

    @Override
    public void requireNavigation() {
        GameParts.require(game.navigation, "navigation");
    }

    @Override
    public Terrain terrain() {
        return game.terrain;
    }

    @Override
    public <C> long nearest(
            long asker, double x, double y, double z, double range, String tag, Filter<C> filter, C context) {
        return nearestOf(within(asker, new Point(x, y, z), range, tag), entities, new Point(x, y, z), filter, context);
    }

    /** The nearest of these ids, which are in order, that passes the filter. No farther one is tested, since sight is costly. */
    public static <C> long nearestOf(long[] ids, Entities entities, Point centre, Filter<C> filter, C context) {
        double[] distances = LongStream.of(ids)
                .mapToDouble(id -> entities.distance(id, centre.x(), centre.y(), centre.z()))
                .toArray();
        List<Integer> nearestFirst = IntStream.range(0, ids.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> distances[i]))
                .collect(toList());
        for (int i : nearestFirst) {
            if (filter.accepts(context, ids[i])) {
                return ids[i];
            }
        }
        return Entity.NONE_ID;
    }

    @Override
    public long[] within(long asker, Point centre, double range, String tag) {
        LongStream.Builder found = LongStream.builder();
        if (centre.isSomewhere()) {
            requireNonNull(game.senses).near(asker, centre, range, tag, found);
        }
        return found.build()
                .filter(id -> entities.isFindable(id, tag)
                        && entities.distance(id, centre.x(), centre.y(), centre.z()) <= range)
                .sorted()
                .distinct()
                .toArray();
    }

    @Override
    public boolean canSee(long asker, long other) {
        return game.senses == null || game.senses.canSee(asker, other);
    }

    @Override
    public boolean canReach(long walker, double x, double y, double z, Space.Route route) {
        return requireNonNull(game.navigation).canReach(walker, new Point(x, y, z), route);
    }

    @Override
    public double raycast(long asker, Point from, Point to) {
        if (!from.isSomewhere() || !to.isSomewhere()) {
            return 0;
        }
        return game.senses == null ? 1 : Math.max(0, Math.min(1, game.senses.raycast(asker, from, to)));
    }

    @Override
    public double pathLength(long walker, Point to) {
        return requireNonNull(game.navigation).pathLength(walker, entities.position(walker), to);
    }

    @Override
    public Point obstacle(long walker) {
        return game.navigation == null ? Point.NOWHERE : game.navigation.obstacle(walker);
    }

    @Override
    public boolean isFlat() {
        return false;
    }

    @Override
    public Navigation.Progress walk(
            RunState run,
            String node,
            double x,
            double y,
            double z,
            long target,
            double speed,
            double within,
            Space.Route route) {
        Navigation.Request wanted = new Navigation.Request(new Point(x, y, z), target, speed, within, route);
        return NavigatedWalk.advance(game, run.agent(), node, wanted);
    }

    @Override
    public void face(RunState run, CompiledNode node, double x, double y, double z) {
        long self = run.self();
        entities.order(run, node, () -> {
            if (entities.exists(self)) {
                game.positions.face(self, new Point(x, y, z));
            }
        });
    }

    @Override
    public void push(long id, double dx, double dy) {
        game.positions.push(id, new Point(dx, dy));
    }
}
