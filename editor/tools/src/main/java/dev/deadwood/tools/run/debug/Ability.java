package dev.deadwood.tools.run.debug;

/** Something that the preview can do, and a linked game or a recording may not. */
public enum Ability {
    /** Start again, choose a seed, change the world by hand, and save the run as a scenario. */
    SIMULATE,
    /** Play slower or faster. */
    CHANGE_SPEED,
    /** Change a value, or force a node. */
    CHANGE_AGENT,
    /** Stop at a breakpoint only if an expression holds. */
    BREAK_ON_CONDITION
}
