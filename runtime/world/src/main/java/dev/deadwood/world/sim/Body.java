package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.world.plan.Placement;
import java.util.List;

/**
 * All that changes about a creature, apart from its brain. Immutable, so that views and snapshots can share it.
 *
 * @param walked metres so far, which paces the walk animation
 * @param struckAt the tick of its last attack
 * @param hurtAt the tick at which it was last hit
 * @param animation the animation flags that are on, sorted
 */
public record Body(
        int id,
        Creature creature,
        String label,
        double x,
        double y,
        double facingX,
        double facingY,
        double health,
        double walked,
        int struckAt,
        int hurtAt,
        List<String> animation) {
    /** A tick so long ago that no animation shows it. */
    public static final int NEVER = Integer.MIN_VALUE / 2;

    public static Body atStart(Placement placement) {
        return new Actor(placement).body();
    }

    public double maxHealth() {
        return creature.attribute(Creature.MAX_HEALTH);
    }

    /** Its label, or else its creature's name and its id. */
    public String name() {
        return label.isEmpty() ? creature.name() + " #" + id : label;
    }
}
