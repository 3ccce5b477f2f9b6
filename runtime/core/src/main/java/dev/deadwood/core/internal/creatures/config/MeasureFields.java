package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.format.schema.Field.optional;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import java.util.List;

/** The field of a creature's file that holds each {@link Measure}. */
public final class MeasureFields {
    public static final List<Measure> ALL = List.of(Measure.values());

    private static final List<Field> FIELDS =
            ALL.stream().map(MeasureFields::declare).collect(toList());

    private MeasureFields() {}

    public static Field of(Measure measure) {
        return FIELDS.get(index(measure));
    }

    /** The name of the object in a creature's file that holds it. */
    public static String group(Measure measure) {
        return measure.compareTo(Measure.STEERED_SPEED) < 0 ? "body" : "steering";
    }

    /** The most that a number can be. */
    public static double greatest(Measure measure) {
        return ((Shape.Value) of(measure).shape()).range().max();
    }

    /** Its place in {@link #ALL}. */
    @SuppressWarnings("EnumOrdinal")
    public static int index(Measure measure) {
        return measure.ordinal();
    }

    static Shape.Group in(String group) {
        return new Shape.Group(ALL.stream()
                .filter(measure -> group(measure).equals(group))
                .map(MeasureFields::of)
                .collect(toList()));
    }

    private static Field declare(Measure measure) {
        return switch (measure) {
            case WIDTH ->
                optional("width", metres(0.05, 4), "The body's diameter, for collisions.")
                        .preset(0.6);
            case HEIGHT ->
                optional("height", metres(0.05, 8), "The height of the body.").preset(1.8);
            case EYE_HEIGHT ->
                optional(
                        "eyeHeight",
                        metres(0, 8),
                        "The height of the eyes above the ground. Left out: nine tenths of the height.");
            case RIDING_OFFSET ->
                optional("ridingOffset", metres(-8, 8), "How far above its mount's back it sits.")
                        .preset(0);
            case FLYING ->
                optional(
                                "flying",
                                Shape.computed(Type.BOOL),
                                "It flies over walls, and bumps only into bodies within a metre of its height.")
                        .preset(false);
            case FLIGHT_HEIGHT ->
                optional("flightHeight", metres(0, 50), "How far above the ground it flies.")
                        .preset(2);
            case ALIGN_TO_GROUND ->
                optional("alignToGround", Shape.computed(Type.BOOL), "It tilts with the slope under it.")
                        .preset(false);
            case ANCHORED ->
                optional("anchored", Shape.computed(Type.BOOL), "Nothing pushes it or knocks it back.")
                        .preset(false);
            case OPENS_DOORS ->
                optional("opensDoors", Shape.computed(Type.BOOL), "It walks through doors, which stop others.")
                        .preset(false);
            case DEATH_CLIP ->
                optional(
                                "deathClip",
                                Shape.computed(Type.NUMBER).atLeast(0).in("s"),
                                "The length of its own death animation.")
                        .preset(1);
            case STEERED_SPEED ->
                optional("speed", Shape.computed(Type.NUMBER).between(0, 100).in("m/s"), "How fast it walks.")
                        .preset(4);
            case STEERED_DAMAGE ->
                optional("damage", Shape.computed(Type.NUMBER).atLeast(0), "How much damage its attack does.")
                        .preset(4);
            case STEERED_REACH ->
                optional("reach", metres(0, 100), "How far its attack reaches.").preset(2.5);
        };
    }

    private static Shape metres(double min, double max) {
        return Shape.computed(Type.NUMBER).between(min, max).in("m");
    }
}
