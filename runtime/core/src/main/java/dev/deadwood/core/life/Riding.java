package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;

/** Who rides whom in a {@link Life}. A mount has one rider, and neither rides nor is ridden by a third. */
public final class Riding {
    private final LifeSimulation life;

    Riding(LifeSimulation life) {
        this.life = life;
    }

    /** Whether both are alive and free. */
    public boolean canMount(Being rider, Being mount) {
        return life.riding.canMount(life.own(rider), life.own(mount));
    }

    /** Seats a rider, if {@link #canMount} allows it. */
    public void mount(Being rider, Being mount) {
        life.riding.mount(life.own(rider), life.own(mount));
    }

    /** Separates a creature from its mount or its rider. */
    public void dismount(Being being) {
        life.riding.dismount(life.own(being));
    }
}
