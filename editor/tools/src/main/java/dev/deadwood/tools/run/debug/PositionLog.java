package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.creatures.system.BeingTable;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.life.Projectile;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.sim.Body;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A cheap record of a run, for comparing it with the run after an edit: a fingerprint of each tick, and where the first creatures stood four times a second. */
final class PositionLog {
    private static final double EVERY_SECONDS = 0.25;
    private static final int MOST_CREATURES = 256;
    /** Of any creatures beyond these, a fingerprint has only the place, the width and the traits, which are quick to read. Further props are only counted. */
    private static final int MOST_IN_DETAIL = 2000;

    private static final int SHOWN_SECONDS = 6;

    /** Two places nearer than this count as one. */
    private static final double SAME = 0.05;

    private final TickRate rate;
    private final int every;
    private final NavigableMap<Integer, Long> fingerprints = new TreeMap<>();
    private final NavigableMap<Integer, Footprints> places = new TreeMap<>();

    private static final class Footprints {
        final int[] ids;
        final float[] xs;
        final float[] ys;

        Footprints(List<SimulatedBeing> beings) {
            ids = beings.stream().mapToInt(being -> Body.idOf(being.id())).toArray();
            xs = new float[ids.length];
            ys = new float[ids.length];
            for (int i = 0; i < ids.length; i++) {
                xs[i] = (float) beings.get(i).x();
                ys[i] = (float) beings.get(i).y();
            }
        }

        Point of(int id) {
            int at = Arrays.binarySearch(ids, id);
            return at < 0 ? Point.NOWHERE : new Point(xs[at], ys[at]);
        }
    }

    PositionLog(TickRate rate) {
        this.rate = rate;
        every = Math.max(1, rate.ticks(EVERY_SECONDS));
    }

    PositionLog copy() {
        PositionLog copy = new PositionLog(rate);
        copy.fingerprints.putAll(fingerprints);
        copy.places.putAll(places);
        return copy;
    }

    void record(LifeSimulation life) {
        long print = life.props.all().size();
        for (Prop prop : life.props.all().stream().limit(MOST_IN_DETAIL).toList()) {
            print = mix(mix(print, prop.what().hashCode()), prop.amount());
        }
        for (Projectile projectile : life.projectiles.all()) {
            print = mix(mix(print, projectile.at().x()), projectile.at().y());
        }
        // A sum does not depend on the order of the rows.
        long sum = 0;
        BeingTable table = life.table;
        for (int row = 0; row < table.size; row++) {
            if (table.beings[row] != null) {
                sum += mix(
                        mix(mix(mix(table.ids[row], table.xs[row]), table.ys[row]), table.widths[row]),
                        table.traits[row]);
            }
        }
        print ^= sum;
        for (SimulatedBeing being :
                life.beings().subList(0, Math.min(MOST_IN_DETAIL, life.beings().size()))) {
            for (double part : new double[] {
                being.facingX(),
                being.health(),
                being.opacity(),
                worn(being),
                being.isBurning() ? 1 : 0,
                being.effects().size()
            }) {
                print = mix(print, part);
            }
        }
        fingerprints.put(life.ticks(), print);
        if (life.ticks() % every == 0) {
            places.put(
                    life.ticks(),
                    new Footprints(life.beings()
                            .subList(0, Math.min(MOST_CREATURES, life.beings().size()))));
        }
    }

    /** Keeps only the ticks from one to another. */
    void keep(int from, int to) {
        for (NavigableMap<Integer, ?> byTick : List.of(fingerprints, places)) {
            byTick.headMap(from, false).clear();
            byTick.tailMap(to, false).clear();
        }
    }

    /** Whether both runs have this tick, and look different in it. */
    boolean differsAt(int tick, PositionLog other) {
        return fingerprints.containsKey(tick)
                && other.fingerprints.containsKey(tick)
                && !Objects.equals(fingerprints.get(tick), other.fingerprints.get(tick));
    }

    /** Those of this run who, around a tick, were not where they are in another. */
    List<Ghost> ghosts(int tick, int since, PositionLog other) {
        int shown = rate.ticks(SHOWN_SECONDS);
        Map.Entry<Integer, Footprints> before = places.floorEntry(tick);
        if (before == null || tick < since || tick - before.getKey() > shown) {
            return List.of();
        }
        /* Past the end of this run, its ghosts stand for a while where they last were. */
        Map.Entry<Integer, Footprints> after = Objects.requireNonNullElse(places.ceilingEntry(tick), before);
        NavigableMap<Integer, Footprints> around =
                places.subMap(Math.max(since, tick - shown), true, tick + shown, true);
        Footprints now = other.places.get(before.getKey());
        double share = (double) (tick - before.getKey()) / every;
        return IntStream.of(before.getValue().ids)
                .filter(id -> now == null || distance(before.getValue().of(id), now.of(id)) > SAME)
                .mapToObj(id -> {
                    Point from = before.getValue().of(id);
                    Point to = after.getValue().of(id);
                    return new Ghost(
                            id,
                            new Point(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share),
                            around.values().stream()
                                    .map(each -> each.of(id))
                                    .filter(place -> Point.isSomewhere(place.x(), place.y()))
                                    .toList());
                })
                .toList();
    }

    private static int worn(SimulatedBeing being) {
        int sum = 0;
        for (Gear gear : being.equipment().values()) {
            sum += gear.item().hashCode();
        }
        return sum;
    }

    private static long mix(long print, double part) {
        return Long.rotateLeft((print ^ Double.doubleToLongBits(part)) * 0x9e3779b97f4a7c15L, 29);
    }

    private static double distance(Point a, Point b) {
        return Point.length(a.x() - b.x(), a.y() - b.y());
    }
}
