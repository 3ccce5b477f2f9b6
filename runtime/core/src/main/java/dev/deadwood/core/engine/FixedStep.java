package dev.deadwood.core.engine;

import dev.deadwood.core.internal.run.Clock;
import java.util.function.DoubleConsumer;

/**
 * Ticks at a fixed rate, whatever the frame rate. Call {@link #advance} once a frame, and draw each thing {@link #alpha} of the
 * way from where it was before the latest tick to where it is now.
 */
public final class FixedStep {
    /** A longer frame, as after a breakpoint, counts as this long. Catching up in full would make the next frame longer still. */
    private static final double LONGEST_FRAME = 0.25;

    /** Frames that add up to exactly a tick must not fall short of it by rounding. */
    private static final double ROUNDING = 1e-9;

    private final int tickRate;
    private final Clocked clock;
    private final DoubleConsumer tick;

    /** The time that has passed and has not been ticked, in ticks. */
    private double owed;

    /**
     * For example, {@code new FixedStep(project.tickRate(), life, life::tick)}.
     *
     * @param clock says where the run is, so that the time follows a load or a rewind
     * @param tick runs one, at the game's time in seconds
     */
    public FixedStep(int tickRate, Clocked clock, DoubleConsumer tick) {
        if (tickRate < 1) {
            throw new IllegalArgumentException("The tick rate must be 1 or more, not " + tickRate);
        }
        this.tickRate = tickRate;
        this.clock = clock;
        this.tick = tick;
    }

    /** Runs the ticks that fall due in a frame of this length. A frame of more than a quarter of a second counts as that. */
    public void advance(double frameSeconds) {
        if (!(frameSeconds >= 0)) {
            throw new IllegalArgumentException("A frame must last 0 or more seconds, not " + frameSeconds);
        }
        owed += Math.min(frameSeconds, Math.max(LONGEST_FRAME, 1.0 / tickRate)) * tickRate;
        while (owed >= 1 - ROUNDING) {
            owed--;
            tick.accept(Clock.nextSeconds(clock.ticks(), clock.seconds(), tickRate));
        }
    }

    /** How much of the next tick's time has passed, from 0 up to 1. */
    public double alpha() {
        return Math.max(0, owed);
    }
}
