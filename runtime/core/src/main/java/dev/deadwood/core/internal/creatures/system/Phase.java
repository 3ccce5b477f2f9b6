package dev.deadwood.core.internal.creatures.system;

/** Where a creature is between spawn and removal. */
public enum Phase {
    ALIVE,
    /** Its brain is halted, and its body runs through the death flow. */
    DYING,
    /** It leaves the world at the end of this tick. */
    DESTROYING,
    GONE
}
