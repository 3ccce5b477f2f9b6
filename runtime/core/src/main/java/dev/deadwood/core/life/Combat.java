package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import org.jspecify.annotations.Nullable;

/** Damage, healing and fire in a {@link Life}. */
public final class Combat {
    private final LifeSimulation life;

    Combat(LifeSimulation life) {
        this.life = life;
    }

    /** Damages a creature, and runs the reactions that follow. {@code cause} is any name, which reactions can test. */
    public void hurt(Being victim, @Nullable Being attacker, double damage, String cause) {
        life.combat.hurt(life.own(victim), attacker == null ? null : life.own(attacker), damage, cause);
    }

    /**
     * Says that the game has damaged a creature whose health it keeps, so that its reactions, and perhaps its death, follow. Call it after
     * the health has fallen. A report from within {@code Health.damage} is ignored, so one handler may report all damage.
     *
     * @throws IllegalStateException if the game does not keep this creature's health
     */
    public void reportDamage(Being victim, @Nullable Being attacker, double damage, String cause) {
        life.combat.reportDamage(life.own(victim), attacker == null ? null : life.own(attacker), damage, cause);
    }

    /** Gives health, up to the maximum. */
    public void heal(Being being, double amount) {
        life.combat.heal(life.own(being), amount);
    }

    /** Sets a creature on fire for at least this long. It loses {@code damage} each second, and standing in water puts it out. */
    public void ignite(Being being, double seconds, double damage) {
        life.fire.ignite(life.own(being), null, seconds, damage);
    }

    /** As above, and credits the attacker if the fire kills. */
    public void ignite(Being being, @Nullable Being attacker, double seconds, double damage) {
        life.fire.ignite(life.own(being), attacker == null ? null : life.own(attacker), seconds, damage);
    }
}
