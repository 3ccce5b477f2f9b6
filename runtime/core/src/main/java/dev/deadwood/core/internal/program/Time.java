package dev.deadwood.core.internal.program;

/** Timers count in whole microseconds, so that they do not drift. */
public final class Time {
    public static final double MICROS_A_SECOND = 1e6;

    /** Longer than any game. A double holds the sum of two such times exactly. */
    private static final double LONGEST_SECONDS = 4e9;

    private Time() {}

    public static long micros(double seconds) {
        return Math.round(Math.min(seconds, LONGEST_SECONDS) * MICROS_A_SECOND);
    }
}
