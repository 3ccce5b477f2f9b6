package dev.deadwood.core.space;

import static dev.deadwood.core.expression.Routine.live;
import static dev.deadwood.core.expression.Routine.parameter;
import static dev.deadwood.core.expression.Routine.property;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.declaration.EventType;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Type;
import java.util.List;

/** Everything that trees can name once there is a {@link Space}. */
public final class SpaceVocabulary {
    /** The event that a world sends to whoever is hit. */
    public static final String HURT = "hurt";

    static final String CATEGORY = "World";
    static final Shape.Value METRES = Shape.computed(Type.NUMBER).atLeast(0).in("m");

    private static final Routine.Parameter ENTITY = parameter("entity", Type.ENTITY);

    private SpaceVocabulary() {}

    @FunctionalInterface
    private interface Measure {
        double of(Space space, int entity);
    }

    public static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(
                        FindNearest.TYPE,
                        PickPoint.TYPE,
                        MoveTo.TYPE,
                        LookAt.TYPE,
                        Attack.TYPE,
                        Heal.TYPE,
                        SetAnimation.TYPE))
                .withEvents(List.of(new EventType(HURT, Type.ENTITY, "The creature was hit. It carries the attacker.")))
                .withProperties(List.of(
                        property(
                                "position",
                                Type.POINT,
                                "Where it stands. An entity can be used wherever a point can.",
                                SpaceVocabulary::position),
                        property(
                                "alive",
                                Type.BOOL,
                                "Whether it is in the world and has health left.",
                                SpaceVocabulary::alive),
                        property(
                                "health",
                                Type.NUMBER,
                                "The health that it has left.",
                                use -> number(use, Space::health)),
                        property(
                                "width",
                                Type.NUMBER,
                                "Metres across its body.",
                                use -> number(
                                        use,
                                        (space, entity) ->
                                                space.creature(entity).width())),
                        property("creature", Type.TEXT, "The name of its creature file.", SpaceVocabulary::creature),
                        attribute(Creature.MAX_HEALTH)))
                .withFunctions(List.of(
                        live(
                                "hasTag",
                                Type.BOOL,
                                "Whether the entity's creature has this tag.",
                                SpaceVocabulary::hasTag,
                                ENTITY,
                                parameter("tag", Type.TEXT)),
                        live(
                                "canSee",
                                Type.BOOL,
                                "Whether nothing blocks the view from this creature to the entity.",
                                SpaceVocabulary::canSee,
                                ENTITY),
                        live(
                                "canReach",
                                Type.BOOL,
                                "Whether this creature has a way to the point or entity.",
                                SpaceVocabulary::canReach,
                                parameter("place", Type.POINT))));
    }

    /** The property through which expressions read a creature's attribute. */
    public static Routine attribute(String name) {
        return property(
                name,
                Type.NUMBER,
                "An attribute from its creature file; 0 if it has none of this name.",
                use -> number(use, (space, entity) -> space.creature(entity).attribute(name)));
    }

    static double distance(Space space, int entity, double x, double y) {
        return Point.length(x - space.x(entity), y - space.y(entity));
    }

    private static Code.Num number(Routine.Use use, Measure measure) {
        Space space = use.scope().service(Space.class);
        Code.Num entity = use.number(0);
        return frame -> {
            int id = (int) entity.number(frame);
            return space.exists(id) ? measure.of(space, id) : 0;
        };
    }

    private static Code.Bool alive(Routine.Use use) {
        Code.Num health = number(use, Space::health);
        return frame -> health.number(frame) > 0;
    }

    private static Code.Pos position(Routine.Use use) {
        Space space = use.scope().service(Space.class);
        Code.Num entity = use.number(0);
        return frame -> {
            int id = (int) entity.number(frame);
            return space.exists(id) ? frame.point(space.x(id), space.y(id)) : frame.point(Double.NaN, Double.NaN);
        };
    }

    private static Code.Ref creature(Routine.Use use) {
        Space space = use.scope().service(Space.class);
        Code.Num entity = use.number(0);
        return frame -> {
            int id = (int) entity.number(frame);
            return space.exists(id) ? space.creature(id).name() : "";
        };
    }

    private static Code.Bool hasTag(Routine.Use use) {
        Space space = use.scope().service(Space.class);
        Code.Num entity = use.number(0);
        Code.Ref tag = use.argument(1).reference();
        return frame -> {
            int id = (int) entity.number(frame);
            return space.exists(id) && space.creature(id).tags().contains((String) tag.get(frame));
        };
    }

    private static Code.Bool canSee(Routine.Use use) {
        Space space = use.scope().service(Space.class);
        Code.Num entity = use.number(0);
        return frame -> {
            int id = (int) entity.number(frame);
            return space.exists(id) && space.canSee(frame.self(), id);
        };
    }

    private static Code.Bool canReach(Routine.Use use) {
        Space space = use.scope().service(Space.class);
        Code.Pos place = use.point(0);
        return frame -> {
            double x = place.x(frame);
            return Point.isSomewhere(x, frame.y()) && space.canReach(frame.self(), x, frame.y());
        };
    }
}
