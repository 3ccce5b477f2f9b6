package dev.deadwood.core.engine;

/** A piece of a {@link Node}'s run state. Each agent has its own value, and snapshots hold it. */
public interface Cell {
    /** Reads a cell that was made as a word. */
    long get(Run run);

    /** Writes a cell that was made as a word. */
    void set(Run run, long value);

    /** Reads a cell that was made as a flag. */
    boolean isOn(Run run);

    /** Writes a cell that was made as a flag. */
    void turn(Run run, boolean on);
}
