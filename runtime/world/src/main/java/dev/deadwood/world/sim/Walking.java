package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Prefetch;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Pathfinder;
import dev.deadwood.world.terrain.TileMap;
import dev.deadwood.world.terrain.TilePath;
import dev.deadwood.world.terrain.Tiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns the creatures' goals into their steps, once all trees have ticked. A walker keeps its path from tick to tick, and a crowd with one goal
 * shares the search for new ones. A walker checks its way when it or its goal enters another tile, or a wall stops it; one that
 * heads straight for its goal is spared the first until it is pushed. Water stops nobody, so one that avoids it checks in every tick.
 */
final class Walking {
    private final LifeSimulation life;
    private final WorldSpace space;
    private final BeingTable bodies;
    private final MotionTable motions;

    /** What those who share a search have in common. */
    private record SharedGoal(Pathfinder pathfinder, int goalX, int goalY) {}

    Walking(LifeSimulation life, WorldSpace space) {
        this.life = life;
        this.space = space;
        bodies = life.table;
        motions = space.motions;
    }

    boolean canReach(int row, double x, double y, Space.Route route) {
        int walker = walker(row);
        if (bodies.has(walker, Traits.ALOFT)) {
            return space.map.contains(x, y);
        }
        return !(route.avoidsWater() && space.waterDepth(x, y) > 0)
                && pathfinder(walker, route).hasPath(bodies.xs[row], bodies.ys[row], x, y);
    }

    /** See {@link IndexedSpace#walkOn}. */
    boolean walkOn(int row, double x, double y, double within) {
        if (!(Point.length(x - bodies.xs[row], y - bodies.ys[row]) > within)) {
            return false;
        }
        boolean isChecked = isChecked(row, x, y);
        if (!isChecked && !canReach(row, x, y, motions.routes[row])) {
            return false;
        }
        motions.hasGoal[row] = true;
        motions.goalXs[row] = x;
        motions.goalYs[row] = y;
        if (isChecked) {
            // Its row is in the processor's cache now.
            headOn(row);
            motions.hasChosenStep[row] = true;
        }
        return true;
    }

    double pathLength(int row, double x, double y) {
        int walker = walker(row);
        if (bodies.has(walker, Traits.ALOFT)) {
            return Point.length(x - bodies.xs[row], y - bodies.ys[row]);
        }
        return pathfinder(walker, Space.Route.USUAL)
                .length(bodies.xs[row], bodies.ys[row], x, y, TileMap.clearance(bodies.widths[walker]));
    }

    /** Gives a step to each creature that has a goal. */
    void chooseSteps() {
        int[] awake = life.awakeRows();
        Map<SharedGoal, List<Integer>> groups = new LinkedHashMap<>();
        for (List<Integer> lost : life.ranges().gather(life.awakeCount(), (from, to) -> chooseSteps(awake, from, to))) {
            for (int row : lost) {
                SharedGoal search =
                        new SharedGoal(pathfinder(walker(row), motions.routes[row]), (int) motions.goalXs[row], (int)
                                motions.goalYs[row]);
                groups.computeIfAbsent(search, same -> new ArrayList<>()).add(row);
            }
        }
        List<Map.Entry<SharedGoal, List<Integer>>> searches = List.copyOf(groups.entrySet());
        life.ranges()
                .shareCostly(
                        searches.size(),
                        (from, to) ->
                                searches.subList(from, to).forEach(each -> search(each.getKey(), each.getValue())));
    }

    /** Has those search again whose way a broken door may shorten. */
    void doorBroken(Point door) {
        for (int row = 0; row < bodies.size; row++) {
            TilePath path = motions.paths[row];
            if (path != null
                    && !motions.routes[row].throughDoors()
                    && path.mayBeShorterThrough(bodies.xs[row], bodies.ys[row], door)) {
                motions.dropPath(row);
                motions.cancelStep(row);
            }
        }
    }

    /** The row of whoever does the walking: a rider goes where its mount can. */
    int walker(int row) {
        SimulatedBeing mount =
                bodies.has(row, Traits.RIDING) ? life.find(bodies.being(row).mount()) : null;
        return mount == null ? row : mount.row();
    }

    /** Returns the rows of those who need a new path first. */
    private List<Integer> chooseSteps(int[] rows, int from, int to) {
        List<Integer> lost = new ArrayList<>();
        int[] unchecked = new int[Math.min(Prefetch.BATCH, to - from)];
        int count = 0;
        for (int i = from; i < to; i++) {
            int row = rows[i];
            motions.hadGoal[row] = motions.hasGoal[row];
            if (motions.hasChosenStep[row]) {
                continue;
            }
            if (!motions.hasGoal[row]) {
                motions.dropPath(row);
            } else if (isChecked(row, motions.goalXs[row], motions.goalYs[row])) {
                headOn(row);
            } else {
                unchecked[count++] = row;
            }
            if (count == unchecked.length) {
                check(unchecked, count, lost);
                count = 0;
            }
        }
        check(unchecked, count, lost);
        return lost;
    }

    /** Gives steps to a batch of walkers that must check their way, or else adds them to the lost. */
    private void check(int[] rows, int count, List<Integer> lost) {
        int[] withPaths = new int[count];
        int paths = 0;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            withPaths[paths] = rows[i];
            paths += motions.corners[rows[i]] == MotionTable.NONE ? 0 : 1;
            sum += (long) bodies.widths[rows[i]];
        }
        for (int i = 0; i < paths; i++) {
            sum += requireNonNull(motions.paths[withPaths[i]]).next();
        }
        Prefetch.keep(sum);
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (!checkAndStep(row) && canReach(row, motions.goalXs[row], motions.goalYs[row], motions.routes[row])) {
                lost.add(row);
            }
        }
    }

    private void search(SharedGoal search, List<Integer> walkers) {
        List<Point> starts = walkers.stream()
                .map(row -> new Point(bodies.xs[row], bodies.ys[row]))
                .toList();
        List<TilePath> paths = search.pathfinder().find(starts, search.goalX(), search.goalY());
        for (int i = 0; i < walkers.size(); i++) {
            motions.setPath(walkers.get(i), paths.get(i));
            checkAndStep(walkers.get(i));
        }
    }

    private boolean isChecked(int row, double goalX, double goalY) {
        int at = Tiles.under(bodies.xs[row], bodies.ys[row]);
        int from = motions.checkedFrom[row];
        return (from == MotionTable.ON_COURSE || (at == from && at != motions.corners[row]))
                && Tiles.under(goalX, goalY) == motions.checkedTo[row]
                && !motions.routes[row].avoidsWater();
    }

    /** Returns false, with no step, if it needs a new path. */
    private boolean checkAndStep(int row) {
        if (!checkWay(row)) {
            motions.checkedFrom[row] = MotionTable.NONE;
            return false;
        }
        boolean isOnCourse = motions.corners[row] == MotionTable.NONE && !bodies.has(row, Traits.RIDING);
        motions.checkedFrom[row] = isOnCourse ? MotionTable.ON_COURSE : Tiles.under(bodies.xs[row], bodies.ys[row]);
        motions.checkedTo[row] = Tiles.under(motions.goalXs[row], motions.goalYs[row]);
        headOn(row);
        return true;
    }

    /** Has it step towards the next corner of its path, or else its goal. */
    private void headOn(int row) {
        int corner = motions.corners[row];
        if (corner == MotionTable.NONE) {
            headFor(row, motions.goalXs[row], motions.goalYs[row]);
        } else {
            headFor(row, Tiles.x(corner) + 0.5, Tiles.y(corner) + 0.5);
        }
    }

    /** Drops as much of its path as it can cut short, and returns false if it needs a new one. */
    private boolean checkWay(int row) {
        int walker = walker(row);
        double x = bodies.xs[row];
        double y = bodies.ys[row];
        double goalX = motions.goalXs[row];
        double goalY = motions.goalYs[row];
        Pathfinder pathfinder = bodies.has(walker, Traits.ALOFT) ? null : pathfinder(walker, motions.routes[row]);
        double radius = TileMap.clearance(bodies.widths[walker]);
        if (pathfinder == null || pathfinder.isDirect(x, y, goalX, goalY, radius)) {
            motions.setPath(row, null);
            return true;
        }
        TilePath path = motions.paths[row];
        TilePath left = path == null ? null : pathfinder.follow(path, x, y, goalX, goalY, radius);
        if (left != null) {
            motions.setPath(row, left);
        }
        return left != null;
    }

    /** Has it step towards a place, and not past it. */
    private void headFor(int row, double x, double y) {
        double dx = x - bodies.xs[row];
        double dy = y - bodies.ys[row];
        double distance = Point.length(dx, dy);
        double share = distance <= motions.strides[row] ? 1 : motions.strides[row] / distance;
        motions.stepXs[row] = dx * share;
        motions.stepYs[row] = dy * share;
    }

    /** One that is in water already may go through it. */
    private Pathfinder pathfinder(int row, Space.Route route) {
        return space.map
                .ways(Space.Route.of(
                        route.throughDoors() || bodies.has(row, Traits.OPENS_DOORS),
                        route.avoidsWater() && space.waterDepth(bodies.xs[row], bodies.ys[row]) == 0))
                .pathfinder();
    }
}
