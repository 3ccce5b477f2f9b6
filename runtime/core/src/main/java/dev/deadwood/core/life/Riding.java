package dev.deadwood.core.life;

import dev.deadwood.core.value.Entity;

/** Who rides whom. A mount has one rider, and neither rides nor is ridden by a third. */
public final class Riding {
    private final Life life;

    Riding(Life life) {
        this.life = life;
    }

    public boolean canMount(Being rider, Being mount) {
        return rider != mount && isFree(rider) && isFree(mount);
    }

    /** Seats a rider, if it still can. */
    public void mount(Being rider, Being mount) {
        if (canMount(rider, mount)) {
            rider.mount = mount.id;
            mount.rider = rider.id;
            life.unsettle(rider);
        }
    }

    /** Parts a creature from its mount or its rider. */
    public void part(Being being) {
        for (Being each : new Being[] {life.find(being.mount), life.find(being.rider), being}) {
            if (each != null) {
                each.mount = Entity.NONE_ID;
                each.rider = Entity.NONE_ID;
            }
        }
    }

    void carry(Being rider) {
        Being mount = life.find(rider.mount);
        if (mount != null) {
            rider.place(mount.x, mount.y);
        }
    }

    private static boolean isFree(Being being) {
        return being.isAlive() && being.mount == Entity.NONE_ID && being.rider == Entity.NONE_ID;
    }
}
