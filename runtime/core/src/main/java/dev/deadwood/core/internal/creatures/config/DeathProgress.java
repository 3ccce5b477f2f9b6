package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/**
 * How far a death has got. Times are microseconds. Whatever else is true of the body, such as that it falls, follows from
 * this and the config, so a restored snapshot cannot lose it. It changes in place.
 */
public final class DeathProgress {
    private final boolean suicide;
    private final long instigator;
    private final Point hitDirection;
    private boolean initialised;
    private long duration;
    private long time;
    private long dissolveTime;
    private long animationTime;
    private long collisionCountdown;

    private DeathProgress(boolean suicide, long instigator, Point hitDirection) {
        this.suicide = suicide;
        this.instigator = instigator;
        this.hitDirection = hitDirection;
    }

    public static DeathProgress begin(
            DeathConfig config, double clip, boolean suicide, long instigator, Point hitDirection) {
        DeathProgress progress = new DeathProgress(suicide, instigator, hitDirection);
        progress.duration = Time.micros(config.duration(clip, suicide));
        progress.collisionCountdown = Time.micros(config.disableCollisionWithAgentDelay());
        return progress;
    }

    public DeathProgress copy() {
        DeathProgress copy = new DeathProgress(suicide, instigator, hitDirection);
        copy.initialised = initialised;
        copy.duration = duration;
        copy.time = time;
        copy.dissolveTime = dissolveTime;
        copy.animationTime = animationTime;
        copy.collisionCountdown = collisionCountdown;
        return copy;
    }

    /** Goes on to a time since its first tick, under the config as it is now. */
    public void advance(DeathConfig config, double clip, long newTime) {
        time = newTime;
        initialised = true;
        duration = Time.micros(config.duration(clip, suicide));
        dissolveTime = config.canFadeOut() ? Math.max(0, time - Time.micros(config.fadeOutDelay())) : 0;
        animationTime = config.canPlayAnim() ? Math.min(time, Time.micros(config.animation(clip))) : 0;
        collisionCountdown = Math.max(0, Time.micros(config.disableCollisionWithAgentDelay()) - time);
    }

    /** The time before which advancing changes only how the body looks. */
    public long nextChange(DeathConfig config, double clip) {
        // Its second tick ends the knockback.
        if (time <= 0) {
            return time;
        }
        long end = Time.micros(config.duration(clip, suicide));
        long collisionEnd = Time.micros(config.disableCollisionWithAgentDelay());
        return collisionCountdown > 0 || time < collisionEnd ? Math.min(end, collisionEnd) : end;
    }

    /** Whether its first tick has been run, which queues the spawns. */
    public boolean initialised() {
        return initialised;
    }

    public boolean suicide() {
        return suicide;
    }

    public long time() {
        return time;
    }

    /** The id of whoever killed it, or {@link Entity#NONE_ID}. */
    public long instigator() {
        return instigator;
    }

    /** A step of one metre along the last hit, or no step. */
    public Point hitDirection() {
        return hitDirection;
    }

    /** How much longer it blocks creatures, if its config ends that. */
    public long collisionCountdown() {
        return collisionCountdown;
    }

    public boolean isOver() {
        return time >= duration;
    }

    /** From 1, solid, to 0 at removal. */
    public double opacity() {
        return dissolveTime == 0
                ? 1
                : Math.max(0, 1 - (double) dissolveTime / (dissolveTime + Math.max(0, duration - time)));
    }

    /** How much of the death clip has played, from 0 to 1. */
    public double animationProgress(DeathConfig config, double clip) {
        long length = Time.micros(config.animation(clip));
        if (!initialised || !config.canPlayAnim()) {
            return 0;
        }
        return length == 0 ? 1 : Math.min(1, (double) animationTime / length);
    }

    public Json.Obj toJson() {
        return ExactJson.object(
                "initialised", initialised,
                "suicide", suicide,
                "duration", duration,
                "time", time,
                "dissolveTime", dissolveTime,
                "animationTime", animationTime,
                "instigator", new Entity(instigator),
                "hitDirection", hitDirection,
                "collisionCountdown", collisionCountdown);
    }

    public static DeathProgress read(Saved saved) {
        DeathProgress progress = new DeathProgress(
                saved.at("suicide").flag(),
                saved.at("instigator").entity(),
                saved.at("hitDirection").point());
        progress.initialised = saved.at("initialised").flag();
        progress.duration = saved.at("duration").whole();
        progress.time = saved.at("time").whole();
        progress.dissolveTime = saved.at("dissolveTime").whole();
        progress.animationTime = saved.at("animationTime").whole();
        progress.collisionCountdown = saved.at("collisionCountdown").whole();
        return progress;
    }
}
