package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The strikes that have just landed and the projectiles that have just stopped. The simulation has forgotten them, but their flashes
 * are still drawn. They are learnt from events, and are no part of a world's state.
 */
final class RecentHits {
    private static final long KEPT_MICROS = Time.micros(0.5);

    private final LifeSimulation life;
    private final Deque<AttackFrame.Landing> landings = new ArrayDeque<>();
    private final Deque<AttackFrame.Impact> impacts = new ArrayDeque<>();

    /** The strikes that land in this tick and have not been reported, by attacker. It is filled when the first of them is. */
    private final Map<Long, Deque<Strike>> due = new HashMap<>();

    RecentHits(LifeSimulation life) {
        this.life = life;
    }

    void hear(LifeEvent event) {
        if (event.kind() == LifeEvent.Kind.IMPACT && event.facts() instanceof LifeEvent.Shot shot) {
            impacts.add(
                    new AttackFrame.Impact(shot.id(), shot.projectile(), new Point(shot.x(), shot.y()), life.now()));
        } else if (event.kind() == LifeEvent.Kind.STRIKE) {
            land(requireNonNull(life.find(event.entity())));
        }
    }

    void endTick() {
        due.clear();
        while (!landings.isEmpty() && life.now() - landings.element().time() >= KEPT_MICROS) {
            landings.remove();
        }
        while (!impacts.isEmpty() && life.now() - impacts.element().time() >= KEPT_MICROS) {
            impacts.remove();
        }
    }

    void clear() {
        due.clear();
        landings.clear();
        impacts.clear();
    }

    AttackFrame frame() {
        return new AttackFrame(
                life.strikes.all(),
                List.copyOf(landings),
                life.projectiles.all(),
                List.copyOf(impacts),
                life.content().projectiles());
    }

    private void land(SimulatedBeing attacker) {
        if (due.isEmpty()) {
            for (Strike strike : life.strikes.all()) {
                if (!strike.timing().landed() && strike.timing().activeFrom() <= life.now()) {
                    due.computeIfAbsent(strike.attacker(), id -> new ArrayDeque<>())
                            .add(strike);
                }
            }
        }
        Strike.Zone zone = requireNonNull(due.get(attacker.id())).remove().zone();
        Point origin = zone.followsAttacker() ? attacker.position() : zone.origin();
        landings.add(new AttackFrame.Landing(
                new Strike.Zone(zone.form(), origin, zone.direction(), zone.range(), zone.angle(), zone.width(), false),
                life.now()));
    }
}
