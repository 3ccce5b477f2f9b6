package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The fields of a creature's {@code senses}. */
public final class SenseSchema {
    private static final Shape.Value METRES =
            Shape.computed(Type.NUMBER).between(0, 1000).in("m");
    private static final Shape.Value SECONDS =
            Shape.computed(Type.NUMBER).atLeast(0).in("s");

    public static final Field SIGHT_RANGE = optional("sightRange", METRES, "How far it sees enemies. At 0 it is blind.")
            .preset(0);
    public static final Field SIGHT_ANGLE = optional(
                    "sightAngle",
                    Shape.computed(Type.NUMBER).between(0, 360).in("°"),
                    "How wide its view is, from edge to edge.")
            .preset(120);
    public static final Field LOSE_RANGE = optional(
            "loseRange",
            METRES,
            "How far it still sees one that it has noticed. Left out: as far as it sees any other.");
    public static final Field DARK_RANGE = optional(
            "darkRange",
            METRES,
            "How far it sees one that stands in total darkness. Dim light is in between. Left out: light does not matter.");
    public static final Field NEAR_RANGE = optional(
                    "nearRange", METRES, "Within this distance it sees all around, whatever the light.")
            .preset(1);
    public static final Field HEARING_RANGE = optional(
                    "hearingRange", METRES, "How far away it can hear a noise that is loud enough. At 0 it is deaf.")
            .preset(0);
    public static final Field THROUGH_WALLS = optional(
                    "throughWalls",
                    Shape.NUMBER.between(0, 1),
                    "The share of its range that a noise keeps if a wall is in the way.")
            .preset(0.5);
    public static final Field FEELS_DAMAGE = optional(
                    "feelsDamage", Shape.FLAG, "It notices whoever damages it, unless that is a friend.")
            .preset(true);
    public static final Field HEARS_ALLIES = optional(
                    "hearsAllies", Shape.FLAG, "It notices an enemy that a friend tells it of.")
            .preset(true);
    public static final Field ALERT_RANGE = optional(
                    "alertRange",
                    METRES,
                    "When it notices an enemy by itself, it tells the friends within this distance.")
            .preset(0);
    public static final Field NOTICE_TIME = optional(
                    "noticeTime",
                    SECONDS,
                    "How long it must see an enemy at the edge of its range to notice it. At half the distance it takes half as long.")
            .preset(1);
    public static final Field FORGET_TIME = optional(
                    "forgetTime",
                    SECONDS,
                    "How long full awareness takes to drain once it senses nothing more. The enemy is then lost.")
            .preset(8);
    public static final Field MEMORY = optional(
                    "memory", Shape.NUMBER.whole().between(1, 64), "How many creatures it keeps track of at once.")
            .preset(8);
    public static final Field INTERVAL = optional(
                    "interval",
                    Shape.NUMBER.between(0, 60).in("s"),
                    "The time between its looks. At 0 it looks in every tick.")
            .preset(0.1);
    public static final Field FOOTSTEPS = optional(
                    "footsteps", METRES, "How far others can hear it while it moves. At 0 it is silent.")
            .preset(0);

    static final Shape.Group GROUP = Shape.group(
            SIGHT_RANGE,
            SIGHT_ANGLE,
            LOSE_RANGE,
            DARK_RANGE,
            NEAR_RANGE,
            HEARING_RANGE,
            THROUGH_WALLS,
            FEELS_DAMAGE,
            HEARS_ALLIES,
            ALERT_RANGE,
            NOTICE_TIME,
            FORGET_TIME,
            MEMORY,
            INTERVAL,
            FOOTSTEPS);

    private SenseSchema() {}

    /** Why a field has no effect; nothing if it has. {@code isOn} says whether a range is anything but 0. */
    public static Optional<Message> whyIdle(Field field, Predicate<Field> isOn) {
        if (List.of(SIGHT_ANGLE, LOSE_RANGE, DARK_RANGE, NEAR_RANGE, NOTICE_TIME)
                        .contains(field)
                && !isOn.test(SIGHT_RANGE)) {
            return Optional.of(say("It has no sight."));
        }
        if (field.equals(THROUGH_WALLS) && !isOn.test(HEARING_RANGE)) {
            return Optional.of(say("It has no hearing."));
        }
        boolean needsSenses = List.of(FEELS_DAMAGE, HEARS_ALLIES, ALERT_RANGE, FORGET_TIME, MEMORY, INTERVAL)
                .contains(field);
        return needsSenses && !isOn.test(SIGHT_RANGE) && !isOn.test(HEARING_RANGE)
                ? Optional.of(say("It has neither sight nor hearing."))
                : Optional.empty();
    }
}
