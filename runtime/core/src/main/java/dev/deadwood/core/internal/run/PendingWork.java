package dev.deadwood.core.internal.run;

/** What an agent has asked of the game, and that goes on until it is stopped: a walk, or a future. */
public interface PendingWork {
    void stop();

    /** The agent's state is being replaced. The game may have replaced its own already. */
    default void abandon() {
        stop();
    }
}
