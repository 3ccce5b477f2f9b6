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
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The fields of a {@code .spawn.json} file. */
public final class SpawnSchema {
    /** What its expressions can name: the place being tried, and the number of the wave, from 1. */
    public static final Map<String, Type> NAMES = Map.of("spot", Type.POINT, "wave", Type.NUMBER);

    private static final Shape.Value METRES = Shape.NUMBER.atLeast(0).in("m");

    public static final Field CREATURE =
            optional("creature", Shape.Text.CREATURE_NAME, "What spawns, if it is always the same.");
    static final Field WEIGHT = optional(
                    "weight", Shape.NUMBER.between(0, 1e9), "Its weight: how likely it is compared with the others.")
            .preset(1);
    public static final Field CREATURES = optional(
            "creatures",
            new Shape.ListOf(Shape.group(required("creature", Shape.Text.CREATURE_NAME, "What spawns."), WEIGHT)),
            "What spawns, if it is one of several.");
    public static final Field ON_SPAWN = optional(
            "onSpawn",
            Shape.Text.TREE_NAME,
            "A tree that each one runs at once, to choose its variant, equipment, modifiers and mount.");
    public static final Field AREA = optional(
            "area", AreaSchema.SHAPE, "Where they appear. Left out: at the points below or, with none, anywhere.");
    public static final Field POINTS = optional(
            "points",
            Shape.fixed(new Type.ListOf(Type.POINT)),
            "Places at which they appear, one chosen at random each time.");
    public static final Field MIN_DISTANCE = optional(
                    "minPlayerDistance", METRES, "No living creature tagged player may be nearer than this.")
            .preset(0);
    public static final Field MAX_DISTANCE = optional(
            "maxPlayerDistance", METRES, "A player must be within this distance. Left out: no player is needed.");
    static final Field WHEN = optional(
            "when",
            Shape.Text.CONDITION,
            "Must hold for the place, which it calls spot, as in light(spot) < 8. Random terms are rolled once for each group.");
    static final Field GROUP_SIZE = optional(
                    "groupSize",
                    Shape.computed(Type.NUMBER).whole().between(0, 1000),
                    "How many appear together at each interval, such as randomInt(2, 4).")
            .preset(1);
    public static final Field SPREAD = optional("spread", METRES, "How far each may be from the place that was chosen.")
            .preset(1);
    static final Field DELAY = optional(
                    "delay", Shape.SECONDS, "The time until the first group spawns, or until the waves' clock starts.")
            .preset(0);
    static final Field INTERVAL = optional(
                    "interval", Shape.SECONDS, "The time between groups. At 0, a group spawns in every tick.")
            .preset(5);
    static final Field AT = required("at", Shape.SECONDS, "When it starts.").preset(0);
    static final Field COUNT = required(
                    "count", Shape.NUMBER.whole().between(0, 1_000_000), "How many creatures this wave spawns.")
            .preset(10);
    static final Field OVER =
            optional("over", Shape.SECONDS, "How long they take to arrive.").preset(0);
    public static final Field WAVES = optional(
            "waves",
            new Shape.ListOf(Shape.group(
                    AT,
                    COUNT,
                    OVER,
                    optional(
                            "creature",
                            Shape.Text.CREATURE_NAME,
                            "The creature that this wave spawns. Left out: the rule's own choice."))),
            "Fixed numbers of creatures at fixed times, in place of groups at an interval.");
    static final Field REPEAT = optional(
            "repeatAfter",
            Shape.NUMBER.atLeast(1).in("s"),
            "The waves start again after this long. Left out: they come once.");
    static final Field CAP = optional(
                    "cap",
                    Shape.NUMBER.whole().between(0, 1_000_000),
                    "The most creatures from this rule that may be alive. At the limit a group is made smaller, and a wave waits.")
            .preset(50);

    static final Field RESPAWN_DELAY = optional(
                    "respawnDelay",
                    Shape.SECONDS,
                    "How long after a death its place under the cap stays taken. A group then spawns at once, whatever the interval.")
            .preset(0);

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            Field.NOTE,
            CREATURE,
            CREATURES,
            ON_SPAWN,
            AREA,
            POINTS,
            SPREAD,
            MIN_DISTANCE,
            MAX_DISTANCE,
            WHEN,
            DELAY,
            INTERVAL,
            GROUP_SIZE,
            WAVES,
            REPEAT,
            CAP,
            RESPAWN_DELAY);

    /** Its {@code creatures} has all that it chooses from, however the file says so. */
    public static final RowType ROW = RowType.ofFile("Spawn", FILE, field -> true, RowType.PROGRAM);

    private SpawnSchema() {}

    /** Why a field of the file has no effect; nothing if it has. */
    public static Optional<Message> whyIdle(Field field, Json.Obj file) {
        boolean waves = !file.list(WAVES.name()).isEmpty();
        if ((field.equals(INTERVAL) || field.equals(GROUP_SIZE)) && waves) {
            return Optional.of(say("The waves set the times and numbers."));
        }
        if (field.equals(CREATURE) && !file.list(CREATURES.name()).isEmpty() && file.get(CREATURE.name()) == null) {
            return Optional.of(say("The list below chooses."));
        }
        return field.equals(REPEAT) && !waves ? Optional.of(say("There are no waves.")) : Optional.empty();
    }

    /** The creatures that a file can spawn. */
    public static List<String> creaturesOf(Json.Obj file) {
        return Stream.of(List.of(file), file.objects(CREATURES.name()), file.objects(WAVES.name()))
                .flatMap(List::stream)
                .map(CREATURE::text)
                .filter(name -> !name.isEmpty())
                .distinct()
                .collect(toList());
    }
}
