package dev.deadwood.tools.ports;

import static dev.deadwood.tools.ports.TraceLines.row;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Bodies;
import dev.deadwood.core.space.GameWorld;
import dev.deadwood.core.space.Health;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.space.Positions;
import dev.deadwood.core.space.Senses;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;

/**
 * A game that has its own entities, under sparse ids, on the ground of a {@link ScriptedSpace} with terraces. The other engines'
 * tests have it too.
 */
final class ScriptedGame implements Positions, Senses, Navigation, Health, Terrain, Bodies {
    /** Is told of all the damage that the game applies. */
    BiConsumer<Long, Double> onDamage = (victim, amount) -> {};

    private final SortedMap<Long, Thing> things = new TreeMap<>();
    private final ScriptedSpace ground;
    private final List<String> lines;
    private int made;

    private static final class Thing {
        Point at;
        Point facing = new Point(1, 0);
        double health = 6;
        Request request;
        int polls;
    }

    ScriptedGame(ScriptedSpace ground, List<String> lines) {
        this.ground = ground;
        this.lines = lines;
    }

    GameWorld world() {
        return new GameWorld(this)
                .senses(this)
                .navigation(this)
                .health(this)
                .terrain(this)
                .bodies(this);
    }

    /** Ids have a generation in their high bits, and do not rise. */
    long add(Point at) {
        long id = ((long) (made * 7 % 5) << 40) + made * 3L;
        made++;
        things.put(id, new Thing());
        things.get(id).at = at;
        return id;
    }

    /** Each walker whose path has been found takes one tick's step, straight at its goal. */
    void move() {
        for (Thing thing : things.values()) {
            Request request = thing.request;
            if (request != null && thing.polls > 2) {
                Point to = request.target() == Entity.NONE_ID ? request.to() : position(request.target());
                double distance = thing.at.distanceTo(to);
                if (distance > 0 && distance < 1000) {
                    double share = Math.min(1, request.speed() / 20 / distance);
                    Point at = thing.at;
                    thing.at = new Point(
                            at.x() + (to.x() - at.x()) * share,
                            at.y() + (to.y() - at.y()) * share,
                            at.z() + (to.z() - at.z()) * share);
                }
            }
        }
    }

    @Override
    public long create(Creature creature, Point at) {
        return add(at);
    }

    @Override
    public void destroy(long id) {
        things.remove(id);
    }

    @Override
    public void setAnimation(long id, String flag, boolean on) {
        lines.add("animate " + id + " " + flag + " " + on);
    }

    @Override
    public Point position(long id) {
        return things.containsKey(id) ? things.get(id).at : Point.NOWHERE;
    }

    @Override
    public Point facing(long id) {
        return things.containsKey(id) ? things.get(id).facing : Point.NOWHERE;
    }

    @Override
    public double width(long id) {
        return 0.5;
    }

    @Override
    public void face(long id, Point at) {
        Thing thing = things.get(id);
        double dx = at.x() - thing.at.x();
        double dy = at.y() - thing.at.y();
        double length = Point.length(dx, dy);
        if (length > 0 && length < 1000) {
            thing.facing = new Point(dx / length, dy / length);
        }
    }

    @Override
    public void push(long id, Point offset) {
        Point at = things.get(id).at;
        things.get(id).at = new Point(at.x() + offset.x(), at.y() + offset.y(), at.z() + offset.z());
    }

    @Override
    public void place(long id, Point at) {
        things.get(id).at = at;
    }

    /** It gives all, the last first, and one that does not exist. */
    @Override
    public void near(long asker, Point centre, double range, String tag, LongConsumer found) {
        things.keySet().stream().sorted(Comparator.reverseOrder()).forEach(found::accept);
        found.accept(1);
    }

    @Override
    public boolean canSee(long asker, long other) {
        return (position(asker).x() < 12) == (position(other).x() < 12);
    }

    @Override
    public double raycast(long asker, Point from, Point to) {
        return ground.raycast(from.x(), from.y(), to.x(), to.y());
    }

    /** A walker seems to go the way that it faces. */
    @Override
    public Point velocity(long id) {
        Thing thing = things.get(id);
        return thing == null || thing.request == null
                ? new Point(0, 0)
                : new Point(thing.facing.x() * 2, thing.facing.y() * 2, 0.25);
    }

    @Override
    public void request(long walker, Request request) {
        lines.add("request "
                + row(
                        walker,
                        request.to(),
                        request.target(),
                        request.speed(),
                        request.within(),
                        request.route().throughDoors(),
                        request.route().avoidsWater()));
        things.get(walker).request = request;
        things.get(walker).polls = 0;
    }

    @Override
    public Progress poll(long walker) {
        Thing thing = things.get(walker);
        if (++thing.polls <= 2) {
            return Progress.PENDING;
        }
        if (thing.request.to().x() > 14) {
            return Progress.FAILED;
        }
        return thing.polls > 25 ? Progress.ARRIVED : Progress.MOVING;
    }

    @Override
    public void stop(long walker) {
        lines.add("stop " + walker);
        things.get(walker).request = null;
    }

    @Override
    public boolean canReach(long walker, Point to, Space.Route route) {
        return to.x() <= 14 && !(route.avoidsWater() && to.x() < 3);
    }

    @Override
    public Point obstacle(long walker) {
        return hasDoor(walker, position(walker)) ? ScriptedSpace.DOOR : Point.NOWHERE;
    }

    @Override
    public boolean owns(long id) {
        return id % 4 != 1;
    }

    @Override
    public double health(long id) {
        return things.containsKey(id) ? things.get(id).health : 0;
    }

    @Override
    public void setHealth(long id, double health) {
        things.get(id).health = health;
    }

    /** Its armour takes half a point from each hit. */
    @Override
    public void damage(long victim, long attacker, double amount, String cause) {
        double done = Math.min(health(victim), Math.max(0, amount - 0.5));
        lines.add("damage " + row(victim, attacker, done, cause));
        setHealth(victim, health(victim) - done);
        onDamage.accept(victim, done);
    }

    @Override
    public String difficulty() {
        return ground.difficulty();
    }

    @Override
    public double daylight() {
        return ground.daylight();
    }

    @Override
    public boolean hasRoof(long asker, Point at) {
        return at.z() < 1 && asker % 2 == 0;
    }

    @Override
    public double waterDepth(long asker, Point at) {
        return ground.waterDepth(at.x(), at.y());
    }

    @Override
    public boolean hasDoor(long asker, Point at) {
        return ground.hasDoor(at.x(), at.y());
    }

    @Override
    public void breakDoor(long breaker, Point at) {
        lines.add("break " + row(breaker, at));
        ground.breakDoor(at.x(), at.y());
    }

    @Override
    public List<Point> places(long asker, String tag) {
        return List.of(new Point(6, 6, 3), new Point(2, 9), new Point(13, 3, 2.25));
    }

    @Override
    public Point ground(long asker, Point near) {
        return near.y() > 15 ? Point.NOWHERE : new Point(near.x(), near.y(), Math.floor(near.x() / 4) * 0.75);
    }

    @Override
    public boolean canStand(long asker, Point at, double width) {
        return ground.canStand(at.x(), at.y(), width);
    }

    @Override
    public Area bounds() {
        return ground.bounds();
    }
}
