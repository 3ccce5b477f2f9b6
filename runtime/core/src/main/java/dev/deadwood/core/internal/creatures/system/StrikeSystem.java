package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.creatures.world.Directions;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Attacks with a shape. Each runs by its times, whenever its attacker thinks, and hits a creature at most once. */
public final class StrikeSystem implements LifeSystem {
    private final LifeSimulation life;

    private final SortedMap<Key, Strike> strikes =
            new TreeMap<>(Comparator.comparingLong(Key::attacker).thenComparing(Key::node));

    private record Key(long attacker, String node) {}

    StrikeSystem(LifeSimulation life) {
        this.life = life;
    }

    /** In the order of the attackers' ids. */
    public List<Strike> all() {
        return List.copyOf(strikes.values());
    }

    public void start(SimulatedBeing attacker, Strike strike) {
        if (attacker.isAlive()) {
            keep(strike);
        }
    }

    public void cancel(SimulatedBeing attacker, String node) {
        strikes.remove(new Key(attacker.id, node));
    }

    /** Turns one that is still winding up towards a place or, if it is on the ground, moves it there. */
    public void aim(SimulatedBeing attacker, String node, Point at) {
        Strike strike = strikes.get(new Key(attacker.id, node));
        if (strike != null && !strike.timing().landed()) {
            Strike.Zone old = strike.zone();
            Point direction = Directions.alongGround(attacker.position(), at, old.direction());
            keep(with(
                    strike,
                    placed(old, old.followsAttacker() ? old.origin() : at, direction),
                    strike.timing(),
                    strike.hit()));
        }
    }

    @Override
    public String name() {
        return "strikes";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.EFFECTS, this::advanceAll);
    }

    private void advanceAll() {
        if (!strikes.isEmpty()) {
            // Those that land in one tick all land, even if one kills another's attacker.
            life.together(() -> all().forEach(this::advance));
        }
    }

    @Override
    public void suspended(SimulatedBeing being, long micros) {
        for (Strike strike : List.copyOf(of(being).values())) {
            Strike.Timing old = strike.timing();
            Strike.Timing later = new Strike.Timing(
                    old.from() + micros,
                    old.activeFrom() + micros,
                    old.activeUntil() + micros,
                    old.until() + micros,
                    old.landed());
            keep(with(strike, strike.zone(), later, strike.hit()));
        }
    }

    @Override
    public void died(SimulatedBeing being) {
        of(being).clear();
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        of(being).clear();
    }

    @Override
    public @Nullable Object snapshot() {
        return strikes.isEmpty() ? null : all();
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        strikes.clear();
        LifeSystem.itemsOf(snapshot, Strike.class).forEach(this::keep);
    }

    @Override
    public @Nullable Json save() {
        return LifeSystem.unlessEmpty(strikes.values().stream().map(SavedAttacks::write));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        List<Strike> loaded = section.listIfPresent(SavedAttacks::readStrike);
        return () -> restore(loaded);
    }

    private void advance(Strike strike) {
        Key key = new Key(strike.attacker(), strike.node());
        SimulatedBeing attacker = life.find(strike.attacker());
        if (attacker == null || !strikes.containsKey(key) || hasLostItsNode(strike, attacker)) {
            strikes.remove(key);
            return;
        }
        Strike.Zone zone = strike.zone();
        zone = zone.followsAttacker() ? placed(zone, attacker.position(), zone.direction()) : zone;
        Strike.Timing timing = strike.timing();
        List<Long> hit = strike.hit();
        if (life.effects.isStunned(attacker)) {
            keep(with(strike, zone, timing, hit));
            return;
        }
        if (life.now() >= timing.activeFrom() && (!timing.landed() || life.now() <= timing.activeUntil())) {
            hit = land(attacker, strike, zone);
            timing = new Strike.Timing(timing.from(), timing.activeFrom(), timing.activeUntil(), timing.until(), true);
        }
        if (life.now() >= timing.until()) {
            strikes.remove(key);
        } else {
            keep(with(strike, zone, timing, hit));
        }
    }

    /** An edit can stop its node with no halt that reaches this system. */
    private boolean hasLostItsNode(Strike strike, SimulatedBeing attacker) {
        return life.now() < strike.timing().until() && !attacker.agent.isRunning(strike.node());
    }

    /** Hits those in the zone, and returns all that the strike has now hit. */
    private List<Long> land(SimulatedBeing attacker, Strike strike, Strike.Zone zone) {
        Strike.Impact impact = strike.impact();
        double reach = zone.range() + zone.width() / 2 + MeasureFields.greatest(Measure.WIDTH) / 2;
        List<SimulatedBeing> victims =
                life.livingWithin(attacker, zone.origin(), reach + MeasureFields.greatest(Measure.HEIGHT));
        victims.removeIf(victim -> victim == attacker
                || strike.hit().contains(victim.id)
                || !(victim.id == impact.target()
                        || attacker.creature()
                                .faction()
                                .canHit(victim.creature().faction(), impact.hits()))
                || !covers(zone, victim, attacker)
                || isSheltered(victim, attacker, zone));
        if (!strike.timing().landed()) {
            attacker.struckAt = life.tickNumber();
            life.reporter.add(
                    LifeEvent.Kind.STRIKE,
                    attacker,
                    new LifeEvent.Landing(zone.form().toString(), victims.size()));
        }
        List<Long> hit = new ArrayList<>(strike.hit());
        for (SimulatedBeing victim : victims) {
            hit.add(victim.id);
            Point away = Directions.alongGround(zone.origin(), victim.position(), zone.direction());
            life.combat.hit(
                    victim,
                    attacker.id,
                    impact.damage(),
                    "attack",
                    Directions.moved(new Point(0, 0), away, impact.knockBack()),
                    impact.effect());
        }
        return List.copyOf(hit);
    }

    /** A body counts as soon as its edge is within the range, or touches a line. For a cone, its middle must be within the angle. */
    private static boolean covers(Strike.Zone zone, SimulatedBeing victim, SimulatedBeing attacker) {
        Point at = victim.position();
        double dx = at.x() - zone.origin().x();
        double dy = at.y() - zone.origin().y();
        double radius = victim.width() / 2;
        double distance = Point.length(dx, dy);
        double along = dx * zone.direction().x() + dy * zone.direction().y();
        double aside =
                Math.abs(dx * zone.direction().y() - dy * zone.direction().x());
        if (Math.abs(at.z() - zone.origin().z()) > Math.max(victim.stats.height(), attacker.stats.height())) {
            return false;
        }
        return switch (zone.form()) {
            case CIRCLE -> distance <= zone.range() + radius;
            case CONE ->
                distance <= zone.range() + radius
                        && (distance <= radius || along >= Directions.leastCosine(zone.angle()) * distance);
            case LINE -> along >= 0 && along <= zone.range() + radius && aside <= zone.width() / 2 + radius;
        };
    }

    private boolean isSheltered(SimulatedBeing victim, SimulatedBeing attacker, Strike.Zone zone) {
        return zone.followsAttacker()
                ? !life.surroundings.canSee(attacker.id, victim.id)
                : life.surroundings.raycast(attacker.id, zone.origin(), victim.position()) < 1;
    }

    private SortedMap<Key, Strike> of(SimulatedBeing being) {
        return strikes.subMap(new Key(being.id, ""), new Key(being.id, String.valueOf(Character.MAX_VALUE)));
    }

    private void keep(Strike strike) {
        strikes.put(new Key(strike.attacker(), strike.node()), strike);
    }

    private static Strike with(Strike strike, Strike.Zone zone, Strike.Timing timing, List<Long> hit) {
        return new Strike(strike.attacker(), strike.node(), zone, timing, strike.impact(), hit);
    }

    private static Strike.Zone placed(Strike.Zone zone, Point origin, Point direction) {
        return new Strike.Zone(
                zone.form(), origin, direction, zone.range(), zone.angle(), zone.width(), zone.followsAttacker());
    }
}
