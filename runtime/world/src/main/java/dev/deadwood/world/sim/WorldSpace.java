package dev.deadwood.world.sim;

import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.creatures.system.CountingSpace;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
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
final class WorldSpace implements CountingSpace {
    /** {@link #life} as a game's code sees it. */
    final Life publicLife;

    final LifeSimulation life;
    final BodyTable bodies = new BodyTable();
    WorldPlan plan;
    TileMap map;
    private final Walking walking;
    private final NearbySearch nearby;
    private final Separation separation = new Separation(bodies);
    private List<Integer> brokenDoors = List.of();

    WorldSpace(WorldPlan plan, int seed, int threads) {
        this.plan = plan;
        map = plan.map();
        publicLife = new Life(this, seed, threads);
        life = Facades.unwrap(publicLife);
        nearby = new NearbySearch(map, life, bodies);
        walking = new Walking(life, this);
    }

    List<Integer> brokenDoors() {
        return brokenDoors;
    }

    void setBrokenDoors(List<Integer> tiles) {
        if (!tiles.equals(brokenDoors)) {
            brokenDoors = tiles;
            map = plan.map().breaking(tiles);
            walking.mapChanged();
        }
    }

    @Override
    public Object enter(Being being) {
        SimulatedBeing simulated = (SimulatedBeing) being;
        // The preview is flat, so a creature that is spawned at a height stands on the ground.
        being.place(new Point(being.x(), being.y()));
        BodyMotion motion = new BodyMotion(simulated, bodies);
        bodies.add(motion);
        return motion;
    }

    @Override
    public void leave(Being being) {
        bodies.remove(BodyMotion.of(being));
    }

    @Override
    public int countLiving(double x, double y, double range, String tag) {
        return nearby.countLiving(x, y, range, tag);
    }

    @Override
    public boolean canSee(Being being, Being other) {
        return being.isAloft()
                || other.isAloft()
                || map.sight().isClear(being.x(), being.y(), other.x(), other.y())
                || isInADoorway(being, other)
                || isInADoorway(other, being);
    }

    @Override
    public double raycast(double x, double y, double toX, double toY) {
        return map.sight().raycast(x, y, toX, toY);
    }

    @Override
    public double pathLength(Being being, double x, double y) {
        return walking.pathLength(being, x, y);
    }

    /** A door stands open while somebody is in it, who is then seen from right beside it. */
    private boolean isInADoorway(Being being, Being other) {
        return hasDoor(being.x(), being.y()) && other.distanceTo(being.x(), being.y()) < 1.5;
    }

    @Override
    public boolean canReach(Being being, double x, double y, Route route) {
        return walking.canReach(being, x, y, route);
    }

    @Override
    public <C> @Nullable Being nearest(double x, double y, double range, String tag, Filter<C> filter, C context) {
        return nearby.nearest(x, y, range, tag, filter, context);
    }

    @Override
    public List<Being> within(double x, double y, double range, String tag) {
        return nearby.within(x, y, range, tag);
    }

    @Override
    public void moveToward(Being being, double x, double y, double speed, Route route) {
        BodyMotion.of(being).being.wake();
        walking.moveToward(being, x, y, speed / plan.tickRate().perSecond(), route);
    }

    @Override
    public void face(Being being, double x, double y) {
        BodyMotion.of(being).being.wake();
        BodyMotion.of(being).lookX = x - being.x();
        BodyMotion.of(being).lookY = y - being.y();
    }

    @Override
    public void setAnimation(Being being, String flag, boolean on) {
        BodyMotion motion = BodyMotion.of(being);
        if (motion.animation.contains(flag) != on) {
            motion.animation = Stream.concat(motion.animation.stream(), Stream.of(flag))
                    .filter(each -> on || !each.equals(flag))
                    .sorted()
                    .toList();
        }
    }

    @Override
    public void push(Being being, double dx, double dy) {
        BodyMotion motion = BodyMotion.of(walking.walker(being));
        motion.slideX += dx;
        motion.slideY += dy;
        motion.being.wake();
    }

    @Override
    public Point obstacle(Being being) {
        return BodyMotion.of(being).obstacle;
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
        walking.search();
        bodies.tidy(life);
        if (!life.awakeBeings().isEmpty()) {
            new Movement(life, bodies, separation, map, plan.tickRate()).apply();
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
}
