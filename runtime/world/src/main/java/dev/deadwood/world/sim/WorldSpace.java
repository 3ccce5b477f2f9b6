package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.IndexedSpace;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.RowChange;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.system.Traits;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSettings;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The preview's side of a {@link LifeSimulation}: it answers from the world as it stands, and writes down intents. */
final class WorldSpace implements IndexedSpace {
    private static final double BESIDE_A_DOOR = 1.5;

    /** {@link #life} as a game's code sees it. */
    final Life publicLife;

    final LifeSimulation life;
    final MotionTable motions = new MotionTable();
    WorldPlan plan;
    TileMap map;
    private final Walking walking;
    private final NearbySearch nearby;
    private final BodyGrid grid;
    private final Separation separation;
    private List<Integer> brokenDoors = List.of();

    WorldSpace(WorldPlan plan, int seed, int threads) {
        this.plan = plan;
        map = plan.map();
        publicLife = new Life(this, seed, threads);
        life = Facades.unwrap(publicLife);
        grid = new BodyGrid(life.table, motions);
        separation = new Separation(life.table, grid);
        nearby = new NearbySearch(map, life, grid);
        walking = new Walking(life, this);
    }

    List<Integer> brokenDoors() {
        return brokenDoors;
    }

    void setBrokenDoors(List<Integer> tiles) {
        if (!tiles.equals(brokenDoors)) {
            brokenDoors = tiles;
            map = plan.map().breaking(tiles);
        }
    }

    @Override
    public Object enter(Being being) {
        // The preview is flat, so a creature that is spawned at a height stands on the ground.
        if (being.z() != 0) {
            being.place(new Point(being.x(), being.y()));
        }
        motions.add(rowOf(being), life.table.flightHeights[rowOf(being)]);
        return being;
    }

    @Override
    public void rowsChanged(RowChange change) {
        motions.apply(change);
        forgetGrids();
    }

    void forgetGrids() {
        grid.forget();
        nearby.clear();
    }

    @Override
    public void placed(int row) {
        motions.leaveCourse(row, MotionTable.NONE);
        motions.cancelStep(row);
    }

    @Override
    public int countLiving(double x, double y, double range, String tag) {
        return nearby.countLiving(x, y, range, tag);
    }

    @Override
    public boolean canSee(Being being, Being other) {
        return !isGone(being) && !isGone(other) && canSee(rowOf(being), rowOf(other));
    }

    @Override
    public boolean canSee(int row, int other) {
        BeingTable bodies = life.table;
        if (bodies.has(row, Traits.ALOFT) || bodies.has(other, Traits.ALOFT)) {
            return true;
        }
        double x = bodies.xs[row];
        double y = bodies.ys[row];
        double toX = bodies.xs[other];
        double toY = bodies.ys[other];
        // A door stands open while somebody is in it, who is then seen from right beside it.
        return map.sight().isClear(x, y, toX, toY)
                || (Point.length(toX - x, toY - y) < BESIDE_A_DOOR && (hasDoor(x, y) || hasDoor(toX, toY)));
    }

    @Override
    public double raycast(double x, double y, double toX, double toY) {
        return map.sight().raycast(x, y, toX, toY);
    }

    @Override
    public double pathLength(Being being, double x, double y) {
        return isGone(being) ? being.distanceTo(x, y) : walking.pathLength(rowOf(being), x, y);
    }

    @Override
    public boolean canReach(Being being, double x, double y, Route route) {
        return !isGone(being) && walking.canReach(rowOf(being), x, y, route);
    }

    @Override
    public <C> @Nullable Being nearest(double x, double y, double range, String tag, Filter<C> filter, C context) {
        return life.find(nearestId(
                x, y, range, tag, (same, id) -> filter.accepts(same, requireNonNull(life.find(id))), context));
    }

    @Override
    public <C> long nearestId(double x, double y, double range, String tag, Surroundings.Filter<C> filter, C context) {
        return nearby.nearest(x, y, range, tag, filter, context);
    }

    @Override
    public List<Being> within(double x, double y, double range, String tag) {
        return nearby.within(x, y, range, tag);
    }

    @Override
    public void moveToward(Being being, double x, double y, double speed, Route route) {
        if (!isGone(being)) {
            life.table.wake(rowOf(being));
            motions.setGoal(rowOf(being), x, y, speed / plan.tickRate().perSecond(), route);
        }
    }

    @Override
    public boolean hasOrder(int row, double x, double y, double speed, Route route) {
        return motions.hasGoal[row]
                && motions.goalXs[row] == x
                && motions.goalYs[row] == y
                && motions.strides[row] == speed / plan.tickRate().perSecond()
                && motions.routes[row] == route;
    }

    @Override
    public boolean walkOn(int row, double within) {
        return walking.walkOn(row, motions.goalXs[row], motions.goalYs[row], within);
    }

    @Override
    public boolean walkOnAfter(int row, int target, double within) {
        double x = life.table.xs[target];
        double y = life.table.ys[target];
        return map.contains(x, y) && walking.walkOn(row, x, y, within);
    }

    @Override
    public void face(Being being, double x, double y) {
        if (!isGone(being)) {
            life.table.wake(rowOf(being));
            motions.look(rowOf(being), x - being.x(), y - being.y());
        }
    }

    @Override
    public void setAnimation(Being being, String flag, boolean on) {
        if (!isGone(being)) {
            motions.setAnimation(rowOf(being), flag, on);
        }
    }

    @Override
    public void push(Being being, double dx, double dy) {
        if (!isGone(being)) {
            int row = walking.walker(rowOf(being));
            motions.knock(row, dx, dy);
            life.table.wakeBody(row);
        }
    }

    @Override
    public Point obstacle(Being being) {
        return isGone(being) ? Point.NOWHERE : motions.obstacle(rowOf(being));
    }

    @Override
    public void breakDoor(double x, double y) {
        if (hasDoor(x, y)) {
            setBrokenDoors(Stream.concat(brokenDoors.stream(), Stream.of(((int) y) * map.width() + (int) x))
                    .toList());
            walking.doorBroken(new Point(x, y));
        }
    }

    @Override
    public void move() {
        walking.chooseSteps();
        if (life.awakeCount() > 0) {
            new Movement(life, motions, separation, map, plan.tickRate()).apply();
        }
    }

    @Override
    public String difficulty() {
        return plan.settings().difficulty();
    }

    @Override
    public String date() {
        return plan.settings().date();
    }

    @Override
    public double hour() {
        return plan.settings().hourAt(life.seconds());
    }

    @Override
    public double daylight() {
        return WorldSettings.daylight(hour());
    }

    @Override
    public double light(double x, double y) {
        return map.light(x, y, daylight());
    }

    @Override
    public boolean hasRoof(double x, double y) {
        return map.under(x, y).roof();
    }

    @Override
    public boolean hasDoor(double x, double y) {
        return map.under(x, y).kind() == Tile.Kind.DOOR;
    }

    @Override
    public List<Point> places(String tag) {
        return plan.places().getOrDefault(tag, List.of());
    }

    @Override
    public double waterDepth(double x, double y) {
        return map.under(x, y).waterDepth();
    }

    @Override
    public boolean canStand(double x, double y, double width) {
        return map.canStand(x, y, width);
    }

    @Override
    public Area bounds() {
        return new Area(0, 0, map.width(), map.height());
    }

    /** A game's code may still hold a creature that has left the world. */
    static boolean isGone(Being being) {
        return rowOf(being) == BeingTable.NO_ROW;
    }

    private static int rowOf(Being being) {
        return ((SimulatedBeing) being).row();
    }
}
