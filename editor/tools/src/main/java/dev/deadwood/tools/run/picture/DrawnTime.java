package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.program.Time;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.sim.WorldFrame;

/**
 * The time that a picture shows.
 *
 * @param ticks how many have run, with a fraction for a picture between two
 */
public record DrawnTime(double ticks, TickRate rate) {
    /** The time of a scene's own tick. */
    public static DrawnTime of(WorldFrame scene) {
        return new DrawnTime(scene.ticks(), scene.tickRate());
    }

    /** The world's clock. The first tick has the time 0. */
    double seconds() {
        return rate.seconds(ticks - 1);
    }

    /** The seconds since the tick with this number; 0 until it has been shown in full. */
    double secondsSince(int tick) {
        return rate.seconds(Math.max(0, ticks - tick - 1));
    }

    /** The seconds since a time in microseconds; negative if that is still to come. */
    double secondsAfter(long micros) {
        return Math.max(0, seconds()) - micros / Time.MICROS_A_SECOND;
    }

    /** The seconds since before the first tick, which pace the animations that loop. */
    double elapsed() {
        return rate.seconds(ticks);
    }
}
