package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Damage, healing and fire. */
public final class CombatSystem {
    /** The event that the brain of whoever loses health gets. It carries the attacker. */
    public static final String HURT = "hurt";

    private static final long SECOND = Time.micros(1);

    private final LifeSimulation life;

    CombatSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Strikes a creature, with all the reactions that follow. The damage is done even if the attacker has fallen since it struck. */
    public void hurt(SimulatedBeing victim, @Nullable SimulatedBeing attacker, double damage, String cause) {
        life.reactions.post(victim, () -> {
            if (attacker != null) {
                attacker.struckAt = life.tickNumber();
            }
            double left = victim.isAlive() ? life.reactions.run(victim, Trigger.STRUCK, attacker, damage, cause) : 0;
            if (left > 0 && victim.isAlive()) {
                land(victim, attacker, Math.min(victim.health, left), cause);
            }
        });
    }

    public void heal(SimulatedBeing being, double amount) {
        if (being.isAlive() && amount > 0) {
            being.health = Math.min(being.stats.maxHealth(), being.health + amount);
        }
    }

    /** Sets a creature on fire for at least this long, with nobody to blame. It loses {@code damage} each second, and water puts it out. */
    public void ignite(SimulatedBeing being, double seconds, double damage) {
        ignite(being, null, seconds, damage);
    }

    /** As above, for a fire that counts as the attacker's attack each time that it does damage. */
    public void ignite(SimulatedBeing being, @Nullable SimulatedBeing attacker, double seconds, double damage) {
        if (!being.isAlive() || !(seconds > 0)) {
            return;
        }
        int by = attacker == null || attacker == being ? Entity.NONE_ID : attacker.id;
        long until = life.now() + Time.micros(seconds);
        Fire old = being.fire;
        if (old == null) {
            being.fire = new Fire(until, life.now() + SECOND, damage, by);
        } else {
            boolean preempts = by != Entity.NONE_ID || until > old.until();
            being.fire = new Fire(Math.max(until, old.until()), old.next(), damage, preempts ? by : old.by());
        }
        noteAttack(being, by);
        life.markPending(being);
    }

    void burn(SimulatedBeing being) {
        Fire fire = being.fire;
        if (fire == null) {
            return;
        }
        boolean wet = !being.isAloft() && life.space().waterDepth(being.x, being.y) > 0;
        boolean due = !wet && life.now() >= fire.next() && fire.next() <= fire.until();
        if (wet || life.now() >= fire.until()) {
            being.fire = null;
        } else if (due) {
            being.fire = new Fire(fire.until(), fire.next() + SECOND, fire.damage(), fire.by());
        }
        if (due) {
            noteAttack(being, fire.by());
            hurt(being, null, fire.damage(), "fire");
        }
    }

    /** Who attacked a creature recently enough to be credited with its death, if that one is still in the world. */
    @Nullable
    SimulatedBeing recentAttacker(SimulatedBeing victim) {
        boolean recent =
                life.now() - victim.attackedAt <= Time.micros(victim.creature().killCredit());
        return recent ? life.find(victim.lastAttacker) : null;
    }

    private void noteAttack(SimulatedBeing victim, int attacker) {
        if (attacker != Entity.NONE_ID && attacker != victim.id) {
            victim.lastAttacker = attacker;
            victim.attackedAt = life.now();
        }
    }

    private void land(SimulatedBeing victim, @Nullable SimulatedBeing attacker, double damage, String cause) {
        victim.health -= damage;
        victim.hurtAt = life.tickNumber();
        if (attacker == null) {
            life.reporter.add(LifeEvent.Kind.HURT, victim, new LifeEvent.Hurt(damage, cause, victim.health));
        } else {
            noteAttack(victim, attacker.id);
            life.reporter.add(LifeEvent.Kind.HIT, attacker, new LifeEvent.Hit(victim.id, damage, cause, victim.health));
        }
        /* A game may declare the event anew, with a value of its own. */
        if (Optional.of(Type.ENTITY).equals(life.content().events().get(HURT))) {
            victim.agent.send(HURT, new Entity(attacker == null ? Entity.NONE_ID : attacker.id));
        } else {
            victim.agent.send(HURT);
        }
        life.reactions.run(victim, Trigger.HURT, attacker, damage, cause);
        if (attacker != null) {
            life.reactions.run(attacker, Trigger.HIT, victim, damage, cause);
        }
        if (victim.health > 0) {
            life.props.playOwn(victim, HURT);
        } else {
            life.deaths.die(victim, attacker, cause, false);
        }
    }
}
