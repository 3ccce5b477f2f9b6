package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/**
 * How far a death has got. Times are microseconds. Whatever else is true of the body, such as that it falls, follows from
 * this and the config, so a restored snapshot cannot lose it.
 *
 * @param initialised whether its first tick has been run, which queues the spawns
 * @param instigator the id of whoever killed it, or {@link Entity#NONE_ID}
 * @param hitDirection a step of one metre along the last hit, or no step
 * @param collisionCountdown how much longer it blocks creatures, if its config ends that
 */
public record DeathProgress(
        boolean initialised,
        boolean suicide,
        long duration,
        long time,
        long dissolveTime,
        long animationTime,
        long instigator,
        Point hitDirection,
        long collisionCountdown) {
    public static DeathProgress begin(
            DeathConfig config, double clip, boolean suicide, long instigator, Point hitDirection) {
        return new DeathProgress(
                false,
                suicide,
                Time.micros(config.duration(clip, suicide)),
                0,
                0,
                0,
                instigator,
                hitDirection,
                Time.micros(config.disableCollisionWithAgentDelay()));
    }

    /** The state a tick of {@code elapsed} later, under the config as it is now. The first tick is at time 0. */
    public DeathProgress advance(DeathConfig config, double clip, long elapsed) {
        long now = initialised ? time + elapsed : 0;
        return new DeathProgress(
                true,
                suicide,
                Time.micros(config.duration(clip, suicide)),
                now,
                config.canFadeOut() ? Math.max(0, now - Time.micros(config.fadeOutDelay())) : 0,
                config.canPlayAnim() ? Math.min(now, Time.micros(config.animation(clip))) : 0,
                instigator,
                hitDirection,
                Math.max(0, Time.micros(config.disableCollisionWithAgentDelay()) - now));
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
        return new DeathProgress(
                saved.at("initialised").flag(),
                saved.at("suicide").flag(),
                saved.at("duration").whole(),
                saved.at("time").whole(),
                saved.at("dissolveTime").whole(),
                saved.at("animationTime").whole(),
                saved.at("instigator").entity(),
                saved.at("hitDirection").point(),
                saved.at("collisionCountdown").whole());
    }
}
