package dev.deadwood.core.engine;

/**
 * A tree and its subtrees, compiled and bound to a game's code. Immutable, and shared by any number of agents. Only Deadwood
 * implements this.
 *
 * @param <G> the game's class for what an agent controls
 */
public interface Program<G> {
    /** A new agent, for use with a {@link Runner}. Its random numbers depend on its id, which must not be negative. */
    Agent<G> newAgent(long id, G owner);

    /** How many bytes an agent's memory takes. */
    int memoryBytes();
}
