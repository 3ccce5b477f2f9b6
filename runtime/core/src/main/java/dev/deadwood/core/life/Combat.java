package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.CombatSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import org.jspecify.annotations.Nullable;

/** Damage, healing and fire in a {@link Life}. */
public final class Combat {
    private final CombatSystem system;

    Combat(CombatSystem system) {
        this.system = system;
    }

    /** Damages a creature, and runs the reactions that follow. {@code cause} is any name, which reactions can test. */
    public void hurt(Being victim, @Nullable Being attacker, double damage, String cause) {
        system.hurt((SimulatedBeing) victim, (SimulatedBeing) attacker, damage, cause);
    }

    /** Gives health, up to the maximum. */
    public void heal(Being being, double amount) {
        system.heal((SimulatedBeing) being, amount);
    }

    /** Sets a creature on fire for at least this long. It loses {@code damage} each second, and standing in water puts it out. */
    public void ignite(Being being, double seconds, double damage) {
        system.ignite((SimulatedBeing) being, seconds, damage);
    }

    /** As above, and credits the attacker if the fire kills. */
    public void ignite(Being being, @Nullable Being attacker, double seconds, double damage) {
        system.ignite((SimulatedBeing) being, (SimulatedBeing) attacker, seconds, damage);
    }
}
