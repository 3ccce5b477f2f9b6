package dev.deadwood.core.engine;

/** A {@link Node}'s timer, on the game's clock. Each agent has its own, and snapshots hold it. */
public interface Timer {
    /** Starts it, or starts it again. */
    void start(Run run);

    /** Whether its time has passed. That is true of one that never started. */
    boolean isUp(Run run);
}
