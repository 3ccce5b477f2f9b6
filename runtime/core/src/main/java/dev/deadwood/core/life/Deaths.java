package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import org.jspecify.annotations.Nullable;

/** Ends the lives of creatures in a {@link Life}. */
public final class Deaths {
    private final LifeSimulation life;

    Deaths(LifeSimulation life) {
        this.life = life;
    }

    /** Kills a creature whatever its health. Its death config and its loot follow. With no killer, a recent attacker is credited. */
    public void kill(Being being, @Nullable Being killer, String cause) {
        life.deaths.kill(life.own(being), killer == null ? null : life.own(killer), cause);
    }

    /** Kills a creature with the cause {@code suicide}, for which nobody is credited. */
    public void suicide(Being being) {
        life.deaths.suicide(life.own(being));
    }

    /** Takes a creature out of the world with no death, by the end of the tick. */
    public void remove(Being being) {
        life.deaths.remove(life.own(being));
    }
}
