package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.InputApplier;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.terrain.Pathfinder;
import dev.deadwood.world.terrain.TilePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Plays the Keep sample with only what a person has: eight directions, sneaking and the attack key, ten times a second. */
final class KeepPlayer {
    private static final double DECISION_SECONDS = 0.1;
    private static final double REACH = 1.9;
    private static final Point STILL = new Point(0, 0);
    private static final List<Point> DIRECTIONS = IntStream.range(0, 8)
            .mapToObj(i -> new Point(Math.cos(i * Math.PI / 4), Math.sin(i * Math.PI / 4)))
            .toList();

    final World world;
    final SimulatedBeing hero;
    final List<LifeEvent> events = new ArrayList<>();
    double damageTaken;
    private final boolean dodges;
    private final InputApplier keys;
    private final Pathfinder paths;
    private double lastSwing = -1;

    /** One that does not dodge stands and trades hits. */
    KeepPlayer(SourceProject keep, int seed, boolean dodges) {
        this.dodges = dodges;
        world = new World(keep, keep.find(WorldSchema.KIND, "keep").orElseThrow(), seed, 1);
        world.onEvent(events::add);
        hero = InputApplier.find(world.life(), "hero").orElseThrow();
        keys = new InputApplier(world);
        paths = new Pathfinder(world.map().ways(Space.Route.THROUGH_DOORS));
    }

    /** Runs to a place, fighting whatever has noticed it on the way and picking up what it needs. */
    KeepPlayer fightTo(double x, double y) {
        Point goal = new Point(x, y);
        while (isPlaying() && (hero.position().distanceTo(goal) > 1 || foe().isPresent())) {
            fight(goal);
        }
        return this;
    }

    /** Sneaks to a place. */
    KeepPlayer sneakTo(double x, double y) {
        Point goal = new Point(x, y);
        while (isPlaying() && hero.position().distanceTo(goal) > 0.4) {
            hold(towards(goal), true);
        }
        return this;
    }

    /** Stands still until a creature with this label is near a place. */
    KeepPlayer waitFor(String label, double x, double y) {
        SimulatedBeing other = InputApplier.find(world.life(), label).orElseThrow();
        while (isPlaying() && other.distanceTo(x, y) > 1) {
            hold(STILL, true);
        }
        return this;
    }

    /** Fights in the great hall until it wears the crown, dies or runs out of time. */
    KeepPlayer takeTheCrown() {
        while (isPlaying() && !hasWon()) {
            fight(new Point(20, 8));
        }
        return this;
    }

    boolean hasWon() {
        return hero.isAlive() && has("crown");
    }

    private boolean has(String item) {
        return hero.equipment().values().stream().anyMatch(gear -> gear.item().equals(item));
    }

    long timesNoticed() {
        return events.stream()
                .filter(event -> event.kind() == LifeEvent.Kind.NOTICE)
                .count();
    }

    private boolean isPlaying() {
        return hero.isAlive() && world.life().seconds() < 300;
    }

    private void fight(Point goal) {
        Optional<SimulatedBeing> foe = foe();
        Point target = wantedItem(foe.isPresent())
                .or(() -> foe.map(SimulatedBeing::position))
                .orElse(goal);
        boolean inReach = foe.filter(other -> distanceTo(other) <= REACH).isPresent();
        boolean hasArrived = hero.position().distanceTo(target) < 0.4
                || (inReach && target.equals(foe.get().position()));
        if (inReach && world.life().seconds() - lastSwing >= 0.5) {
            keys.apply(Input.of("strike", (int) hero.id()));
            lastSwing = world.life().seconds();
        }
        Point wanted = hasArrived ? STILL : towards(target);
        hold(dodges ? safest(wanted) : wanted, false);
    }

    /** The nearest creature that has noticed the hero. */
    private Optional<SimulatedBeing> foe() {
        return world.life().beings().stream()
                .filter(other -> other.isAlive()
                        && distanceTo(other) < 12
                        && other.contacts().stream().anyMatch(Contact::noticed))
                .min(Comparator.comparingDouble(this::distanceTo));
    }

    /** In a fight it goes only for a potion, and only when it is badly hurt. */
    private Optional<Point> wantedItem(boolean inAFight) {
        Set<String> wanted = new HashSet<>(inAFight ? Set.of() : Set.of("crown"));
        if (!inAFight && !has("sword")) {
            wanted.add("sword");
        }
        if (hero.health() <= (inAFight ? 25 : 40)) {
            wanted.add("potion");
        }
        return world.life().props.all().stream()
                .filter(prop -> prop.kind() == Prop.Kind.ITEM && wanted.contains(prop.what()) && walk(prop.at()) < 20)
                .map(Prop::at)
                .min(Comparator.comparingDouble(this::walk));
    }

    /** The way that it wants to go if that is clear of warnings, and else the quickest way out of them. */
    private Point safest(Point wanted) {
        if (!isWarned(ahead(wanted, 0.5))) {
            return isWarned(hero.position()) && wanted.equals(STILL) ? escape() : wanted;
        }
        return isWarned(hero.position()) ? escape() : STILL;
    }

    private Point escape() {
        for (double metres = 0.5; metres <= 4; metres += 0.5) {
            for (Point direction : DIRECTIONS) {
                Point there = ahead(direction, metres);
                if (!isWarned(there)
                        && walk(there) < metres + 0.1
                        && world.life().livingWithin(hero, ahead(direction, 0.8), 0.7).stream()
                                .allMatch(hero::equals)) {
                    return direction;
                }
            }
        }
        return STILL;
    }

    private boolean isWarned(Point place) {
        return world.life().strikes.all().stream()
                .filter(strike -> !strike.timing().landed()
                        && world.life().now() >= strike.timing().from() + reactionTime(strike))
                .anyMatch(strike -> covers(strike.zone(), place));
    }

    /** From a quarter to three quarters of a second, so that it is sometimes too late. */
    private long reactionTime(Strike strike) {
        return Time.micros(
                new SplittableRandom(strike.timing().from() + world.life().seed()).nextDouble(0.25, 0.75));
    }

    private static boolean covers(Strike.Zone zone, Point place) {
        double dx = place.x() - zone.origin().x();
        double dy = place.y() - zone.origin().y();
        double along = dx * zone.direction().x() + dy * zone.direction().y();
        double aside =
                Math.abs(dx * zone.direction().y() - dy * zone.direction().x());
        boolean inRange = Math.hypot(dx, dy) < zone.range() + 0.4;
        return switch (zone.form()) {
            case CIRCLE -> inRange;
            case CONE -> inRange && Math.toDegrees(Math.atan2(aside, along)) < zone.angle() / 2 + 5;
            case LINE -> inRange && along > -0.1 && aside < zone.width() / 2 + 0.4;
        };
    }

    private Point towards(Point goal) {
        Point next = waypoint(goal);
        return Collections.min(
                DIRECTIONS,
                Comparator.comparingDouble(direction -> ahead(direction, 0.1).distanceTo(next)));
    }

    private Point waypoint(Point goal) {
        if (!paths.hasPath(hero.x(), hero.y(), goal.x(), goal.y())
                || paths.isDirect(hero.x(), hero.y(), goal.x(), goal.y(), 0.3)) {
            return goal;
        }
        TilePath path = paths.find(List.of(hero.position()), goal.x(), goal.y()).get(0);
        path = paths.follow(path, hero.x(), hero.y(), goal.x(), goal.y(), 0.3);
        return new Point(path.nextX(), path.nextY());
    }

    private Point ahead(Point direction, double metres) {
        return new Point(hero.x() + direction.x() * metres, hero.y() + direction.y() * metres);
    }

    private double walk(Point to) {
        return paths.length(hero.x(), hero.y(), to.x(), to.y(), 0.3);
    }

    private double distanceTo(SimulatedBeing other) {
        return hero.position().distanceTo(other.position());
    }

    private void hold(Point direction, boolean sneaks) {
        keys.apply(Input.of("steer", (int) hero.id()).to(direction).with("sneak", Json.of(sneaks)));
        for (int i = 0; i < world.tickRate().ticks(DECISION_SECONDS); i++) {
            double before = hero.health();
            world.tick();
            damageTaken += Math.max(0, before - hero.health());
        }
    }
}
