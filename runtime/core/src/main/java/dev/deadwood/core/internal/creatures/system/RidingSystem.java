package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.value.Entity;

/** Who rides whom. A mount has one rider, and neither rides nor is ridden by a third. */
public final class RidingSystem {
    private final LifeSimulation life;

    RidingSystem(LifeSimulation life) {
        this.life = life;
    }

    public boolean canMount(SimulatedBeing rider, SimulatedBeing mount) {
        return rider != mount && isFree(rider) && isFree(mount);
    }

    /** Seats a rider, if it still can. */
    public void mount(SimulatedBeing rider, SimulatedBeing mount) {
        if (canMount(rider, mount)) {
            rider.mount = mount.id;
            mount.rider = rider.id;
            life.markPending(rider);
        }
    }

    /** Parts a creature from its mount or its rider. */
    public void dismount(SimulatedBeing being) {
        for (SimulatedBeing each : new SimulatedBeing[] {life.find(being.mount), life.find(being.rider), being}) {
            if (each != null) {
                each.mount = Entity.NONE_ID;
                each.rider = Entity.NONE_ID;
            }
        }
    }

    void carry(SimulatedBeing rider) {
        SimulatedBeing mount = life.find(rider.mount);
        if (mount != null) {
            rider.place(mount.x, mount.y);
        }
    }

    private static boolean isFree(SimulatedBeing being) {
        return being.isAlive() && being.mount == Entity.NONE_ID && being.rider == Entity.NONE_ID;
    }
}
