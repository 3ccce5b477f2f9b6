package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.DeathSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import org.jspecify.annotations.Nullable;

/** Ends the lives of creatures in a {@link Life}. */
public final class Deaths {
    private final DeathSystem system;

    Deaths(DeathSystem system) {
        this.system = system;
    }

    /** Kills a creature whatever its health. Its death config and its loot follow. With no killer, a recent attacker is credited. */
    public void kill(Being being, @Nullable Being killer, String cause) {
        system.kill((SimulatedBeing) being, (SimulatedBeing) killer, cause);
    }

    /** Kills a creature with the cause {@code suicide}, for which nobody is credited. */
    public void suicide(Being being) {
        system.suicide((SimulatedBeing) being);
    }

    /** Takes a creature out of the world with no death, by the end of the tick. */
    public void remove(Being being) {
        system.remove((SimulatedBeing) being);
    }
}
