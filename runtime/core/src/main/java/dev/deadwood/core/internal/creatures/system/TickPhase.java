package dev.deadwood.core.internal.creatures.system;

/** The parts of a tick after the trees have ticked and their orders have been applied. In each, the systems run in their order. */
enum TickPhase {
    /** What happens to creatures with no order: they notice items, burn and grow old. */
    EFFECTS,
    SPAWNS,
    /** The dying go through their death flow. After this phase a {@link Space} moves its creatures. */
    DEATHS,
    /** What is attached to a creature follows it. */
    FOLLOW,
    /** Those that have been removed leave, and stats catch up. */
    CLEAN_UP
}
