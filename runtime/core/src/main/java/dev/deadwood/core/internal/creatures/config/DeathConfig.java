package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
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
    static final Row DEFAULT_ROW =
            rowOf(Source.of("", Json.Obj.EMPTY, KeyOrder.SORTED).root(new Problems()));

    /** Reads a file whatever its problems. */
    public static DeathConfig read(Source file) {
        return of(rowOf(file.root(new Problems())));
    }

    /** Compiles a file whose shape has been checked, reporting what it refers to wrongly and what would be cut short. */
    static Row compile(Cursor file, Library library) {
        for (DeathSpawn.Kind kind : DeathSpawn.Kind.values()) {
            kind.list().in(file).items().forEach(entry -> DeathSpawn.check(kind, entry, library));
        }
        Row row = rowOf(file);
        DeathConfig config = of(row);
        if (!config.lastsAsItsClip()) {
            config.warn(
                    file,
                    config.despawnDelay,
                    say("The body is removed after {0} s.", Values.text(config.despawnDelay)));
        }
        return row;
    }

    private static Row rowOf(Cursor file) {
        return RowCompiler.PLAIN.read(DeathSchema.ROW, List.of(file));
    }

    static DeathConfig of(Row row) {
        List<DeathSpawn> spawns = new ArrayList<>();
        for (DeathSpawn.Kind kind : DeathSpawn.Kind.values()) {
            List<Row> entries = row.rows(kind.list());
            for (int i = 0; i < entries.size(); i++) {
                if (entries.get(i).flag(DeathSchema.ENTRY_ENABLE)) {
                    spawns.add(DeathSpawn.of(kind, i, entries.get(i)));
                }
            }
        }
        return new DeathConfig(
                row.flag(DeathSchema.ENABLE),
                row.number(DeathSchema.DESPAWN_DELAY),
                row.flag(DeathSchema.CAN_FADE_OUT),
                row.number(DeathSchema.FADE_OUT_DELAY),
                row.flag(DeathSchema.CAN_PLAY_ANIM),
                row.flag(DeathSchema.ANIM_AS_DURATION),
                row.number(DeathSchema.ANIM_LENGTH),
                row.number(DeathSchema.LIFE_SPAN),
                row.flag(DeathSchema.EXCLUDE_FROM_HASH_GRID),
                row.flag(DeathSchema.CAN_FALL_DOWN),
                row.flag(DeathSchema.NO_AGENT_COLLISION),
                row.number(DeathSchema.NO_AGENT_COLLISION_DELAY),
                row.flag(DeathSchema.NO_OBSTACLE_COLLISION),
                row.flag(DeathSchema.INSTANT_REMOVAL),
                row.flag(DeathSchema.NO_SPAWN_ON_SUICIDE),
                row.flag(DeathSchema.FORCE_GROUND_ALIGNMENT),
                List.copyOf(spawns));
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
