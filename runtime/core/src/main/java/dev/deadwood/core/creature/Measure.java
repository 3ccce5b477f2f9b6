package dev.deadwood.core.creature;

/** One of the values in a creature's {@code body} or {@code steering}. Lengths are metres. */
public enum Measure {
    /** Across the body, for collisions. */
    WIDTH,
    /** From the ground to the top. */
    HEIGHT,
    /** From the ground to the eyes. Left out: nine tenths of the height. */
    EYE_HEIGHT,
    /** How far above its mount's back it sits. */
    RIDING_OFFSET,
    /** It flies over walls, and bumps only into bodies within a metre of its height. */
    FLYING,
    /** How far above the ground it flies. */
    FLIGHT_HEIGHT,
    /** It tilts with the slope under it. */
    ALIGN_TO_GROUND,
    /** Nothing pushes it or knocks it back. */
    ANCHORED,
    /** It walks through doors, which stop others. */
    OPENS_DOORS,
    /** The length of its own death animation. */
    DEATH_CLIP,
    /** When a player steers it: how fast it walks. */
    STEERED_SPEED,
    /** When a player steers it: how much health its attack takes. */
    STEERED_DAMAGE,
    /** When a player steers it: how far its attack reaches. */
    STEERED_REACH
}
