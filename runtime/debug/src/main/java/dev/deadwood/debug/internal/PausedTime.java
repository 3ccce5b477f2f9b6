package dev.deadwood.debug.internal;

import dev.deadwood.core.internal.run.Clock;
import org.jspecify.annotations.Nullable;

/** Leaves the time for which the editor has paused the agents out of their clock, so that no timer runs out meanwhile. */
final class PausedTime {
    private static final double NONE = -1;

    private double leftOut;

    /** The game's time at the first tick that was skipped. A game whose time follows the agents' clock gives that same time again. */
    private double skippedFrom = NONE;

    private double lastSkipped;

    /** Whether the game's time has gone back in this pause. Then it is the agents' own plus an uneven frame, and has no pause in it. */
    private boolean hasGoneBack;

    /** Where the agents' clock was left. If it is anywhere else, the game has loaded a save, and its time starts afresh. */
    private @Nullable Clock expected;

    boolean isInUse() {
        return leftOut > 0 || skippedFrom != NONE;
    }

    void skip(double seconds, Clock clock) {
        follow(clock);
        if (skippedFrom == NONE) {
            skippedFrom = seconds;
            hasGoneBack = false;
        } else if (seconds < lastSkipped) {
            hasGoneBack = true;
        }
        lastSkipped = seconds;
        expected = clock;
    }

    /** The agents' time for a tick that is to run. */
    double timeOf(double seconds, Clock clock) {
        follow(clock);
        if (skippedFrom != NONE) {
            leftOut += hasGoneBack ? 0 : Math.max(0, seconds - skippedFrom);
            skippedFrom = NONE;
        }
        return Math.max(0, seconds - leftOut);
    }

    void ticked(Clock clock) {
        expected = clock;
    }

    private void follow(Clock clock) {
        if (!clock.equals(expected)) {
            leftOut = 0;
            skippedFrom = NONE;
        }
    }
}
