package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Grid;
import dev.deadwood.world.terrain.Pathfinder;
import dev.deadwood.world.terrain.TileMap;
import dev.deadwood.world.terrain.TilePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/**
 * Turns a creature's goal into its step. A walker keeps its path from tick to tick. Those that need a new one wait until all trees have ticked,
 * so that a crowd with one goal can share the search.
 */
final class Walking {
    private final LifeSimulation life;
    private final WorldSpace space;
    private final Map<Grid, Pathfinder> pathfinders = new ConcurrentHashMap<>();
    private final Queue<BodyMotion> waiting = new ConcurrentLinkedQueue<>();

    /** What those who share a search have in common. */
    private record Search(Pathfinder pathfinder, int column, int row) {}

    Walking(LifeSimulation life, WorldSpace space) {
        this.life = life;
        this.space = space;
    }

    boolean canReach(Being being, double x, double y, Space.Route route) {
        Being walker = walker(being);
        if (walker.isAloft()) {
            return space.map.contains(x, y);
        }
        return !(route.avoidsWater() && space.waterDepth(x, y) > 0)
                && pathfinder(walker, route).hasPath(being.x(), being.y(), x, y);
    }

    double pathLength(Being being, double x, double y) {
        Being walker = walker(being);
        if (walker.isAloft()) {
            return being.distanceTo(x, y);
        }
        return pathfinder(walker, Space.Route.USUAL)
                .length(being.x(), being.y(), x, y, BodyMotion.of(walker).clearance());
    }

    /** {@code stride} is the most metres that it may go in this tick. */
    void moveToward(Being being, double x, double y, double stride, Space.Route route) {
        BodyMotion motion = BodyMotion.of(being);
        motion.setGoal(x, y, stride, route, life.ticks());
        motion.needsPath = !step(motion);
        if (motion.needsPath) {
            waiting.add(motion);
        }
    }

    /** Gives their paths and their steps to those who wait for them. */
    void search() {
        if (waiting.isEmpty()) {
            return;
        }
        List<BodyMotion> all = new ArrayList<>(waiting);
        waiting.clear();
        all.sort(Comparator.comparingLong(motion -> motion.being.id()));
        Map<Search, List<BodyMotion>> groups = new LinkedHashMap<>();
        for (BodyMotion motion : all) {
            // Orders have been applied meanwhile, which may have moved it.
            if (motion.needsPath && canReach(motion.being, motion.goalX, motion.goalY, motion.route) && !step(motion)) {
                Search search = new Search(
                        pathfinder(walker(motion.being), motion.route), (int) motion.goalX, (int) motion.goalY);
                groups.computeIfAbsent(search, same -> new ArrayList<>()).add(motion);
            }
            motion.needsPath = false;
        }
        List<Map.Entry<Search, List<BodyMotion>>> searches = List.copyOf(groups.entrySet());
        life.ranges()
                .share(
                        searches.size(),
                        (from, to) ->
                                searches.subList(from, to).forEach(each -> search(each.getKey(), each.getValue())));
    }

    /** Lets go of the pathfinders of ground that has changed. */
    void mapChanged() {
        pathfinders
                .keySet()
                .retainAll(Stream.of(Space.Route.values()).map(space.map::ways).toList());
    }

    /** Has those search again whose way a broken door may shorten. */
    void doorBroken(Point door) {
        for (SimulatedBeing being : life.beings()) {
            BodyMotion motion = BodyMotion.of(being);
            if (motion.path != null
                    && !motion.route.throughDoors()
                    && motion.path.mayBeShorterThrough(being.x(), being.y(), door)) {
                motion.path = null;
            }
        }
    }

    /** A rider goes where its mount can. */
    Being walker(Being being) {
        return requireNonNullElse(life.find(being.mount()), being);
    }

    private void search(Search search, List<BodyMotion> walkers) {
        List<Point> starts =
                walkers.stream().map(motion -> motion.being.position()).toList();
        List<TilePath> paths = search.pathfinder().find(starts, search.column(), search.row());
        for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).path = paths.get(i);
            step(walkers.get(i));
        }
    }

    /** Sets its step, and returns false if that takes a new path. */
    private boolean step(BodyMotion motion) {
        SimulatedBeing being = motion.being;
        Being walker = walker(being);
        Pathfinder pathfinder = walker.isAloft() ? null : pathfinder(walker, motion.route);
        double radius = TileMap.clearance(walker.width());
        if (pathfinder == null || pathfinder.isDirect(being.x(), being.y(), motion.goalX, motion.goalY, radius)) {
            motion.path = null;
            motion.headFor(motion.goalX, motion.goalY);
            return true;
        }
        TilePath left = motion.path == null
                ? null
                : pathfinder.follow(motion.path, being.x(), being.y(), motion.goalX, motion.goalY, radius);
        if (left == null) {
            motion.headFor(being.x(), being.y());
            return false;
        }
        // Storing a reference costs a collector barrier.
        if (!left.equals(motion.path)) {
            motion.path = left;
        }
        motion.headFor(left.nextX(), left.nextY());
        return true;
    }

    /** One that is in water already may go through it. */
    private Pathfinder pathfinder(Being being, Space.Route route) {
        Grid grid = space.map.ways(Space.Route.of(
                route.throughDoors() || being.is(Measure.OPENS_DOORS),
                route.avoidsWater() && space.waterDepth(being.x(), being.y()) == 0));
        Pathfinder known = pathfinders.get(grid);
        return known != null ? known : pathfinders.computeIfAbsent(grid, Pathfinder::new);
    }
}
