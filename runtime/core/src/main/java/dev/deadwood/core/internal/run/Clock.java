package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;

/**
 * Where a run is in time. Times are microseconds.
 *
 * @param tick the number of the latest tick; -1 before the first
 * @param dt the time since the tick before; {@link #UNKNOWN} if there was none
 */
public record Clock(int tick, long now, long dt) {
    public static final long UNKNOWN = -1;
    public static final Clock START = new Clock(-1, 0, UNKNOWN);

    /** The clock at a time in seconds, which a game has given. */
    public static Clock at(int tick, double seconds) {
        return new Clock(tick, micros(seconds), UNKNOWN);
    }

    static long micros(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("The time must be 0 or more seconds, not " + seconds);
        }
        return Time.micros(seconds);
    }

    /** The next tick. */
    public Clock next(double seconds) {
        long then = micros(seconds);
        return new Clock(tick + 1, then, dtAfter(tick, now, then));
    }

    static long dtAfter(int tick, long before, long now) {
        return tick < 0 ? UNKNOWN : Math.max(0, now - before);
    }

    /** The time of the next tick at a fixed rate, which may be another than the one that led here. */
    public static double nextSeconds(int ticks, double seconds, int tickRate) {
        return ticks == 0 ? 0 : (Math.rint(seconds * tickRate) + 1) / tickRate;
    }

    /** How many ticks have been run. */
    public int ticks() {
        return tick + 1;
    }

    public double seconds() {
        return now / Time.MICROS_A_SECOND;
    }

    public Json toJson() {
        return ExactJson.object("ticks", ticks(), "now", now, "dt", dt);
    }

    public static Clock read(Saved saved) {
        return new Clock(
                saved.at("ticks").integer(0) - 1,
                saved.at("now").whole(0, EntityIds.FIRST_LARGE),
                saved.at("dt").whole(UNKNOWN, EntityIds.FIRST_LARGE));
    }
}
