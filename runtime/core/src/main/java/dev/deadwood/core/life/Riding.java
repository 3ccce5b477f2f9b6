package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.RidingSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;

/** Who rides whom in a {@link Life}. A mount has one rider, and neither rides nor is ridden by a third. */
public final class Riding {
    private final RidingSystem system;

    Riding(RidingSystem system) {
        this.system = system;
    }

    /** Whether both are alive and free. */
    public boolean canMount(Being rider, Being mount) {
        return system.canMount((SimulatedBeing) rider, (SimulatedBeing) mount);
    }

    /** Seats a rider, if {@link #canMount} allows it. */
    public void mount(Being rider, Being mount) {
        system.mount((SimulatedBeing) rider, (SimulatedBeing) mount);
    }

    /** Separates a creature from its mount or its rider. */
    public void dismount(Being being) {
        system.dismount((SimulatedBeing) being);
    }
}
