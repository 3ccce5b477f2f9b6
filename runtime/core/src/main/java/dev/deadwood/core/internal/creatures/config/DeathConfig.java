package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.List;

/** How a creature dies. {@link DeathSchema} says what each part means. Nothing changes it while a game runs. */
public record DeathConfig(
        boolean enable,
        double despawnDelay,
        boolean canFadeOut,
        double fadeOutDelay,
        boolean canPlayAnim,
        boolean animAsDuration,
        double animLength,
        double lifeSpan,
        boolean excludeFromHashGrid,
        boolean canFallDown,
        boolean disableCollisionWithAgent,
        double disableCollisionWithAgentDelay,
        boolean disableCollisionWithObstacles,
        boolean instantRemovalOnSuicide,
        boolean disableDeathSpawnOnSuicide,
        boolean forceGroundAlignment,
        List<DeathSpawn> spawns) {
    /** That of a creature which names none. */
    public static final DeathConfig DEFAULT = of(Json.Obj.EMPTY, List.of());

    /** Reads a file whose shape has been checked, reporting what it refers to wrongly and what would be cut short. */
    public static DeathConfig read(Cursor file, Library library) {
        List<DeathSpawn> spawns = new ArrayList<>();
        for (DeathSpawn.Kind kind : DeathSpawn.Kind.values()) {
            kind.list()
                    .in(file)
                    .items()
                    .forEach(entry -> DeathSpawn.read(kind, entry, library).ifPresent(spawns::add));
        }
        DeathConfig config = of(file.object(), List.copyOf(spawns));
        if (!config.lastsAsItsClip()) {
            config.warn(
                    file,
                    config.despawnDelay,
                    say("The body is removed after {0} s.", Values.text(config.despawnDelay)));
        }
        return config;
    }

    private static DeathConfig of(Json.Obj json, List<DeathSpawn> spawns) {
        return new DeathConfig(
                DeathSchema.ENABLE.flag(json),
                DeathSchema.DESPAWN_DELAY.number(json),
                DeathSchema.CAN_FADE_OUT.flag(json),
                DeathSchema.FADE_OUT_DELAY.number(json),
                DeathSchema.CAN_PLAY_ANIM.flag(json),
                DeathSchema.ANIM_AS_DURATION.flag(json),
                DeathSchema.ANIM_LENGTH.number(json),
                DeathSchema.LIFE_SPAN.number(json),
                DeathSchema.EXCLUDE_FROM_HASH_GRID.flag(json),
                DeathSchema.CAN_FALL_DOWN.flag(json),
                DeathSchema.NO_AGENT_COLLISION.flag(json),
                DeathSchema.NO_AGENT_COLLISION_DELAY.number(json),
                DeathSchema.NO_OBSTACLE_COLLISION.flag(json),
                DeathSchema.INSTANT_REMOVAL.flag(json),
                DeathSchema.NO_SPAWN_ON_SUICIDE.flag(json),
                DeathSchema.FORCE_GROUND_ALIGNMENT.flag(json),
                spawns);
    }

    /** Warns, in this config's file, of a fade that would not start within a creature's death clip. */
    public void checkClip(Cursor file, String creature, double clip) {
        if (lastsAsItsClip()) {
            warn(file, clip, say("The death clip of `{0}` ends after {1} s.", creature, Values.text(clip)));
        }
    }

    public boolean lastsAsItsClip() {
        return canPlayAnim && animAsDuration;
    }

    /** Seconds from death to removal, for a creature whose death clip is {@code clip} long. */
    public double duration(double clip, boolean suicide) {
        if (suicide && instantRemovalOnSuicide) {
            return 0;
        }
        return lastsAsItsClip() ? clip : despawnDelay;
    }

    /** Seconds that the animation takes. */
    public double animation(double clip) {
        return lastsAsItsClip() ? clip : animLength;
    }

    /** The entries that a death sets off. */
    public List<DeathSpawn> spawnsAfter(boolean suicide) {
        return !enable || (suicide && disableDeathSpawnOnSuicide) ? List.of() : spawns;
    }

    private void warn(Cursor file, double removal, Message when) {
        if (!enable || removal < 0) {
            return;
        }
        if (canFadeOut && fadeOutDelay > removal) {
            DeathSchema.FADE_OUT_DELAY
                    .in(file)
                    .warning(
                            say("The fade would start after removal. {0}", when),
                            say("Start it sooner, or turn it off."));
        }
        if (canPlayAnim && !animAsDuration && animLength > removal) {
            DeathSchema.ANIM_LENGTH
                    .in(file)
                    .warning(say("The animation would be cut short. {0}", when), say("Shorten it, or turn it off."));
        }
    }
}
