package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The fields of a {@code .death.json} file, and which of them apply. */
public final class DeathSchema {
    public static final Field ENABLE =
            flag("enable", true, "Off: there is no death flow at all. Nothing spawns, and the body stays.");
    public static final Field DESPAWN_DELAY =
            seconds("despawnDelay", 3, "The time from the death until the body is removed.");
    public static final Field CAN_FADE_OUT = flag("canFadeOut", true, "Whether the body fades away.");
    public static final Field FADE_OUT_DELAY =
            seconds("fadeOutDelay", 2, "The time from the death until the fade starts. The fade ends at removal.");
    public static final Field CAN_PLAY_ANIM = flag("canPlayAnim", true, "Whether the death animation plays.");
    public static final Field ANIM_AS_DURATION =
            flag("animAsDuration", false, "The body is removed when the creature's own death clip ends.");
    public static final Field ANIM_LENGTH = seconds("animLength", 2, "The death clip is stretched to this.");
    public static final Field LIFE_SPAN = optional(
                    "lifeSpan", Shape.NUMBER.in("s"), "The creature dies at this age. Negative is never.")
            .preset(-1);
    public static final Field EXCLUDE_FROM_HASH_GRID = flag(
            "excludeFromHashGrid",
            false,
            "The body leaves the spatial index, so no search finds it and nobody bumps into it.");
    public static final Field CAN_FALL_DOWN = flag("canFallDown", true, "A dying flyer falls instead of hovering.");
    public static final Field NO_AGENT_COLLISION =
            flag("disableCollisionWithAgent", false, "Other creatures walk through the body.");
    public static final Field NO_AGENT_COLLISION_DELAY = seconds(
            "disableCollisionWithAgentDelay",
            0,
            "How long the body still blocks other creatures. At 0 it stops at once.");
    public static final Field NO_OBSTACLE_COLLISION =
            flag("disableCollisionWithObstacles", false, "The body slides through walls.");
    public static final Field INSTANT_REMOVAL =
            flag("instantRemovalOnSuicide", true, "After a suicide the body is removed at once.");
    public static final Field NO_SPAWN_ON_SUICIDE =
            flag("disableDeathSpawnOnSuicide", true, "After a suicide, nothing in the four lists below appears.");
    public static final Field FORCE_GROUND_ALIGNMENT =
            flag("forceGroundAlignment", false, "The body tilts with the ground, whatever the creature's own setting.");

    static final Field ENTRY_ENABLE = flag("enable", true, "Off: this entry is skipped.");
    static final Field OFFSET = optional(
                    "offset",
                    Shape.fixed(Type.POINT),
                    "Metres ahead of the body, and to its right. A third number is the height.")
            .preset(Json.of(List.of(Json.of(0), Json.of(0))));
    public static final Field DELAY = seconds(
            "delay", 0, "The time from the death until it appears. It appears even if the body is gone by then.");
    static final Field QUANTITY = optional("quantity", Shape.NUMBER.whole().between(0, 1000), "How many.")
            .preset(1);
    static final Field ENTRY_LIFE_SPAN = optional(
                    "lifeSpan", Shape.NUMBER.in("s"), "How long it lasts. Negative is for ever.")
            .preset(5);
    static final Field ATTACHED = flag("attached", false, "It moves with the body.");
    static final Field DESPAWN_WITH_PARENT =
            flag("despawnWithParent", true, "If it is attached, it goes when the body does.");
    static final Field VOLUME =
            optional("volume", Shape.NUMBER.atLeast(0), "How loud.").preset(1);

    public static final Field SPAWN_ACTOR = list(
            "spawnActor",
            "Creatures, or actors of the game's own, that appear.",
            required(
                            "what",
                            Shape.Text.ACTOR_NAME,
                            "A creature or, with a slash in it, the path of one of the game's actors.")
                    .preset("props/grave"),
            QUANTITY,
            OFFSET,
            DELAY,
            ENTRY_LIFE_SPAN,
            ATTACHED,
            DESPAWN_WITH_PARENT);
    public static final Field SPAWN_FX = list(
            "spawnFx",
            "Effects that appear.",
            required("asset", Shape.TEXT, "What the game calls it.").preset("smoke"),
            QUANTITY,
            OFFSET,
            DELAY,
            ENTRY_LIFE_SPAN,
            ATTACHED,
            DESPAWN_WITH_PARENT);
    public static final Field PLAY_SOUND = list(
            "playSound",
            "Sounds that play.",
            required("asset", Shape.TEXT, "What the game calls it, or the path of a WAV file in the project.")
                    .preset("thud"),
            VOLUME,
            OFFSET,
            DELAY,
            ENTRY_LIFE_SPAN);
    public static final Field SPAWN_LOOT = list(
            "spawnLoot",
            "Loot tables that are rolled.",
            required("table", Shape.Text.LOOT_NAME, "The loot table."),
            OFFSET,
            DELAY);

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            Field.NOTE,
            ENABLE,
            DESPAWN_DELAY,
            CAN_FADE_OUT,
            FADE_OUT_DELAY,
            CAN_PLAY_ANIM,
            ANIM_AS_DURATION,
            ANIM_LENGTH,
            LIFE_SPAN,
            EXCLUDE_FROM_HASH_GRID,
            CAN_FALL_DOWN,
            NO_AGENT_COLLISION,
            NO_AGENT_COLLISION_DELAY,
            NO_OBSTACLE_COLLISION,
            INSTANT_REMOVAL,
            NO_SPAWN_ON_SUICIDE,
            FORCE_GROUND_ALIGNMENT,
            SPAWN_ACTOR,
            SPAWN_FX,
            PLAY_SOUND,
            SPAWN_LOOT);

    public static final RowType ROW = RowType.ofFile("Death", FILE, field -> true);

    private DeathSchema() {}

    /** Why a field of {@code file}, or of the list entry {@code owner} in it, has no effect; nothing if it has. */
    public static Optional<Message> whyIdle(Field field, Json.Obj owner, Json.Obj file) {
        boolean animation = field.equals(ANIM_AS_DURATION) || field.equals(ANIM_LENGTH);
        if (field.equals(ENABLE) || field.equals(Field.NOTE)) {
            return Optional.empty();
        }
        if (!ENABLE.flag(file)) {
            return Optional.of(say("The death flow is off."));
        }
        if (animation && !CAN_PLAY_ANIM.flag(file)) {
            return Optional.of(say("No animation plays."));
        }
        if ((field.equals(ANIM_LENGTH) || field.equals(DESPAWN_DELAY))
                && CAN_PLAY_ANIM.flag(file)
                && ANIM_AS_DURATION.flag(file)) {
            return Optional.of(say("The creature's own death clip sets the length."));
        }
        if (field.equals(FADE_OUT_DELAY) && !CAN_FADE_OUT.flag(file)) {
            return Optional.of(say("The body does not fade."));
        }
        if (field.equals(NO_AGENT_COLLISION_DELAY) && !NO_AGENT_COLLISION.flag(file)) {
            return Optional.of(say("Collision with creatures stays on."));
        }
        return field.equals(DESPAWN_WITH_PARENT) && !ATTACHED.flag(owner)
                ? Optional.of(say("It is not attached."))
                : Optional.empty();
    }

    private static Field flag(String name, boolean preset, String help) {
        return optional(name, Shape.FLAG, help).preset(preset);
    }

    private static Field seconds(String name, double preset, String help) {
        return optional(name, Shape.SECONDS, help).preset(preset);
    }

    private static Field list(String name, String help, Field... fields) {
        return optional(
                name,
                new Shape.ListOf(new Shape.Group(Stream.concat(Stream.of(ENTRY_ENABLE), Stream.of(fields))
                        .collect(toList()))),
                help);
    }
}
