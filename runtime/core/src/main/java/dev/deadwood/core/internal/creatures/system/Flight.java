package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.ProjectileType;
import dev.deadwood.core.internal.creatures.world.Directions;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.life.Projectile;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Moves projectiles through one tick. A projectile's line is tested against the walls, and against each body's own motion in that
 * time, so that nothing is skipped at any speed. It changes nothing.
 */
final class Flight {
    /** A projectile stops this far short of a wall, so that its place is in the open. */
    private static final double WALL_GAP = 0.01;

    private final LifeSimulation life;
    private final long from;

    /** How far from a projectile's line the feet of a body that touches it can now be. */
    private final double margin;

    /** {@code share} is how much of the projectile's step lies before it. */
    record Hit(SimulatedBeing being, double share, Point at) {}

    /** A projectile after the tick, and the bodies that it has met on the way, in order. */
    record Step(Projectile projectile, List<Hit> hits, boolean hasHitWall, boolean hasEnded) {}

    Flight(LifeSimulation life) {
        this.life = life;
        from = life.now() - life.tickLength();
        double farthest = 0;
        for (SimulatedBeing being : life.beings) {
            Point velocity = being.velocity();
            double travel =
                    Point.length(velocity.x(), velocity.y(), velocity.z()) * (life.tickLength() / Time.MICROS_A_SECOND);
            farthest = Math.max(farthest, Math.max(being.width(), being.stats.height()) / 2 + travel);
        }
        margin = farthest;
    }

    Step of(Projectile projectile, ProjectileType type) {
        double seconds = Math.max(0, Math.min(life.now(), projectile.until()) - from) / Time.MICROS_A_SECOND;
        Point start = projectile.at();
        Point direction = steered(projectile, type, seconds);
        double length = type.speed() * seconds;
        double clear = length == 0
                ? 1
                : life.surroundings.raycast(askerOf(projectile), start, Directions.moved(start, direction, length));
        List<Hit> hits = new ArrayList<>();
        Point middle = Directions.moved(start, direction, length * clear / 2);
        for (SimulatedBeing being : life.livingWithin(
                life.find(projectile.shooter()), middle, length * clear / 2 + type.radius() + margin)) {
            double share = canHit(projectile, type, being)
                    ? meeting(start, direction, length, seconds, type.radius(), being)
                    : 2;
            Point at = Directions.moved(start, direction, length * share);
            // A wide body can reach through a thin wall, and is not hit from the far side.
            if (share <= clear
                    && (being.isAloft()
                            || life.surroundings.raycast(askerOf(projectile), at, placeAt(being, seconds * share))
                                    == 1)) {
                hits.add(new Hit(being, share, at));
            }
        }
        hits.sort(Comparator.comparingDouble(Hit::share));
        int left = Math.max(1, type.pierce() + 1 - projectile.pierced().size());
        boolean isStopped = hits.size() >= left;
        List<Hit> met = isStopped ? hits.subList(0, left) : hits;
        List<Long> pierced = projectile.pierced();
        if (!met.isEmpty()) {
            pierced = Stream.concat(pierced.stream(), met.stream().map(hit -> hit.being().id))
                    .collect(toList());
        }
        Point end = isStopped
                ? met.get(left - 1).at()
                : Directions.moved(start, direction, clear < 1 ? Math.max(0, length * clear - WALL_GAP) : length);
        Projectile moved = new Projectile(
                projectile.id(),
                projectile.kind(),
                end,
                direction,
                projectile.until(),
                projectile.damage(),
                projectile.shooter(),
                projectile.shooterKind(),
                projectile.target(),
                pierced);
        return new Step(
                moved, met, !isStopped && clear < 1, isStopped || clear < 1 || life.now() >= projectile.until());
    }

    /** Those that the blast of a projectile that has stopped reaches, beside those that it has hit. */
    List<SimulatedBeing> caughtInBlast(Projectile projectile, ProjectileType type) {
        if (type.blastRadius() == 0) {
            return List.of();
        }
        List<SimulatedBeing> caught =
                life.livingWithin(life.find(projectile.shooter()), projectile.at(), type.blastRadius() + margin);
        caught.removeIf(being -> !canHit(projectile, type, being)
                || being.position().distanceTo(projectile.at()) > type.blastRadius() + being.width() / 2
                || life.surroundings.raycast(askerOf(projectile), projectile.at(), being.position()) < 1);
        return caught;
    }

    private Point steered(Projectile projectile, ProjectileType type, double seconds) {
        SimulatedBeing target = life.find(projectile.target());
        if (type.homing() == 0
                || target == null
                || !target.isAlive()
                || projectile.pierced().contains(target.id)) {
            return projectile.direction();
        }
        Point wanted = Directions.between(projectile.at(), target.position(), projectile.direction());
        return Directions.towards(projectile.direction(), wanted, type.homing() * seconds);
    }

    private boolean canHit(Projectile projectile, ProjectileType type, SimulatedBeing being) {
        if (being.id == projectile.shooter()
                || being.rider == projectile.shooter()
                || being.mount == projectile.shooter()
                || projectile.pierced().contains(being.id)) {
            return false;
        }
        CompiledCreature shooter = life.content().creatures().get(projectile.shooterKind());
        return being.id == projectile.target()
                || shooter == null
                || shooter.creature().faction().canHit(being.creature().faction(), type.hits());
    }

    /** The share of the step at which the projectile first touches a body; more than 1 if it does not. A body is a stretched sphere. */
    private double meeting(
            Point start, Point direction, double length, double seconds, double radius, SimulatedBeing being) {
        Point velocity = being.velocity();
        Point was = placeAt(being, 0);
        double reach = being.width() / 2 + radius;
        double squash = reach / (being.stats.height() / 2 + radius);
        double x = start.x() - was.x();
        double y = start.y() - was.y();
        double z = (start.z() - was.z()) * squash;
        double dx = direction.x() * length - velocity.x() * seconds;
        double dy = direction.y() * length - velocity.y() * seconds;
        double dz = (direction.z() * length - velocity.z() * seconds) * squash;
        double a = dx * dx + dy * dy + dz * dz;
        double b = x * dx + y * dy + z * dz;
        double c = x * x + y * y + z * z - reach * reach;
        if (c <= 0) {
            // It starts inside. One that is on its way out was shot by a neighbour, away from this body.
            return b <= 0 ? 0 : 2;
        }
        return b < 0 && b * b >= a * c ? (-b - Math.sqrt(b * b - a * c)) / a : 2;
    }

    /** Where a body was, so many seconds into the time that the projectiles fly through. */
    private Point placeAt(SimulatedBeing being, double seconds) {
        return Directions.moved(being.position(), being.velocity(), seconds - life.tickLength() / Time.MICROS_A_SECOND);
    }

    private long askerOf(Projectile projectile) {
        return life.find(projectile.shooter()) == null ? Entity.NONE_ID : projectile.shooter();
    }
}
