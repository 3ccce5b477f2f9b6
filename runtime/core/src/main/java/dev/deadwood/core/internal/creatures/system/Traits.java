package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.DeathProgress;
import dev.deadwood.core.value.Entity;

/** What moving and searching need to know of a creature, as the bits of one int. */
public final class Traits {
    public static final int ALIVE = 1;
    /** Searches can find it. */
    public static final int INDEXED = 1 << 1;
    /** It collides with creatures. */
    public static final int SOLID = 1 << 2;

    public static final int ANCHORED = 1 << 3;
    public static final int ALOFT = 1 << 4;
    public static final int OPENS_DOORS = 1 << 5;
    public static final int PASSES_OBSTACLES = 1 << 6;
    public static final int RIDING = 1 << 7;
    public static final int RIDDEN = 1 << 8;
    /** Its death has begun, and no time has passed since. */
    public static final int JUST_DEAD = 1 << 9;

    private Traits() {}

    static int of(BeingState being) {
        DeathProgress dying = being.dying;
        return bit(ALIVE, being.isAlive())
                | bit(INDEXED, being.isIndexed())
                | bit(SOLID, being.collidesWithCreatures())
                | bit(ANCHORED, being.is(Measure.ANCHORED))
                | bit(ALOFT, being.isAloft())
                | bit(OPENS_DOORS, being.is(Measure.OPENS_DOORS))
                | bit(PASSES_OBSTACLES, !being.collidesWithObstacles())
                | bit(RIDING, being.mount != Entity.NONE_ID)
                | bit(RIDDEN, being.rider != Entity.NONE_ID)
                | bit(JUST_DEAD, dying != null && dying.initialised() && dying.time() == 0);
    }

    private static int bit(int trait, boolean holds) {
        return holds ? trait : 0;
    }
}
