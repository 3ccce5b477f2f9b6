package dev.deadwood.core.engine;

/** The tick that is under way, for one agent. A {@link Node} passes it on to its children, arguments and cells. Do not keep it. */
public interface Run {
    /** The id of the agent. */
    long self();

    /** The game's object for the agent. */
    Object owner();

    /** The game's time in seconds. */
    double seconds();

    /** The game's time in microseconds, for keeping in a {@link Cell}. */
    long now();
}
