package dev.deadwood.core.creature;

import static dev.deadwood.core.schema.Field.optional;

import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.List;

/** One of the values in a creature's {@code body} or {@code steering}. Each may be an expression, and follows it as the creature changes. */
@SuppressWarnings("ImmutableEnumChecker")
public enum Measure {
    WIDTH(optional("width", metres(0.05, 4), "Across the body, for collisions.").preset(0.6)),
    HEIGHT(optional("height", metres(0.05, 8), "From the ground to the top.").preset(1.8)),
    EYE_HEIGHT(
            optional("eyeHeight", metres(0, 8), "From the ground to the eyes. Left out: nine tenths of the height.")),
    RIDING_OFFSET(optional("ridingOffset", metres(-8, 8), "How far above its mount's back it sits.")
            .preset(0)),
    FLYING(optional("flying", Shape.computed(Type.BOOL), "It flies over walls, and bumps only into other flyers.")
            .preset(false)),
    FLIGHT_HEIGHT(optional("flightHeight", metres(0, 50), "How far above the ground it flies.")
            .preset(2)),
    ALIGN_TO_GROUND(optional("alignToGround", Shape.computed(Type.BOOL), "It tilts with the slope under it.")
            .preset(false)),
    ANCHORED(optional("anchored", Shape.computed(Type.BOOL), "Nothing pushes it or knocks it back.")
            .preset(false)),
    OPENS_DOORS(optional("opensDoors", Shape.computed(Type.BOOL), "It walks through doors, which stop others.")
            .preset(false)),
    DEATH_CLIP(optional(
                    "deathClip",
                    Shape.computed(Type.NUMBER).atLeast(0).in("s"),
                    "The length of its own death animation.")
            .preset(1)),
    STEERED_SPEED(optional("speed", Shape.computed(Type.NUMBER).between(0, 100).in("m/s"), "How fast it walks.")
            .preset(4)),
    STEERED_DAMAGE(optional("damage", Shape.computed(Type.NUMBER).atLeast(0), "How much health its blow takes.")
            .preset(4)),
    STEERED_REACH(optional("reach", metres(0, 100), "How far its blow reaches.").preset(2.5));

    public static final List<Measure> ALL = List.of(values());

    private final Field field;

    Measure(Field field) {
        this.field = field;
    }

    public Field field() {
        return field;
    }

    /** The name of the object in a creature's file that holds it. */
    public String group() {
        return compareTo(STEERED_SPEED) < 0 ? "body" : "steering";
    }

    /** Its place in {@link #ALL}. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }

    static Shape.Group in(String group) {
        return new Shape.Group(ALL.stream()
                .filter(measure -> measure.group().equals(group))
                .map(Measure::field)
                .toList());
    }

    private static Shape metres(double min, double max) {
        return Shape.computed(Type.NUMBER).between(min, max).in("m");
    }
}
