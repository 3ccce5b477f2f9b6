package dev.deadwood.core.engine;

/** What counts its own ticks: a {@link Population}, or a {@code Life}. */
public interface Clocked {
    /** How many ticks have been run. The random numbers depend on it. */
    int ticks();

    /** The game's time at the latest tick. */
    double seconds();
}
