package dev.deadwood.core.internal.compile.expression;

import org.jspecify.annotations.Nullable;

/** What an expression can see while it runs: one agent's memory, the clock and the random numbers. One thread uses a frame. */
public class Frame {
    private static final double MICROS = 1e6;

    /** Longer than any game, yet safe to add to a time. */
    private static final double LONGEST_SECONDS = 4e9;

    protected long[] words = {};
    protected Object[] references = {};
    protected int seed;
    protected int self;
    protected int tick;
    protected long now;

    /** Tells the rounds of a loop within one tick apart, so that each has its own random numbers. Zero outside loops. */
    protected int round;

    private double y;
    private @Nullable String fault;

    /** Seconds as the whole microseconds in which timers are compared. */
    public static long micros(double seconds) {
        return Math.round(Math.min(seconds, LONGEST_SECONDS) * MICROS);
    }

    /** The id of the agent that is running. */
    public final int self() {
        return self;
    }

    /** The game's time in microseconds. */
    public final long now() {
        return now;
    }

    public final double seconds() {
        return now / MICROS;
    }

    /** A number from 0 up to 1 that depends only on the seed, the agent, the tick, the loop round and the arguments. */
    public final double roll(int node, int draw) {
        return RandomHash.roll(seed, self, node, tick, draw ^ round);
    }

    /** Returns a point from {@link Evaluator.Pos#x} with no allocation: {@code return frame.point(x, y)}. */
    public final double point(double x, double y) {
        this.y = y;
        return x;
    }

    /** The second coordinate of the point that was evaluated last. */
    public final double y() {
        return y;
    }

    /** The latest fault of an expression outside any node since this was last called; null if there was none. */
    public final @Nullable String takeFault() {
        String taken = fault;
        fault = null;
        return taken;
    }

    final void noteFault(String place, EvaluationException thrown) {
        fault = place + ": " + thrown.getMessage();
    }
}
