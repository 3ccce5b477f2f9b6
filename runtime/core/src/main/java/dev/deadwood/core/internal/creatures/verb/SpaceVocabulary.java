package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;

import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** What trees can name of a game's world. None of it but {@code setAnimation} needs a Life. */
public final class SpaceVocabulary {
    static final String CATEGORY = "World";
    static final Shape.Value METRES = Shape.computed(Type.NUMBER).atLeast(0).in("m");
    private static final FunctionType.Parameter PLACE = parameter("place", Type.POINT);

    static final FunctionType POSITION = property(
            "position",
            Type.POINT,
            "Where it stands. An entity can be used wherever a point can.",
            SpaceVocabulary::position);
    static final FunctionType FACING = property(
            "facing", Type.POINT, "A step of one metre in the direction that it faces.", SpaceVocabulary::facing);
    static final FunctionType CAN_REACH = live(
            "canReach",
            Type.BOOL,
            "Whether this creature has a path to the point or entity.",
            SpaceVocabulary::canReach,
            PLACE);
    static final FunctionType CAN_STAND = live(
            "canStand",
            Type.BOOL,
            "Whether a body like this creature's fits at the place, clear of walls.",
            SpaceVocabulary::canStand,
            PLACE);
    static final FunctionType GROUND = live(
            "ground",
            Type.POINT,
            "The ground above or below the place, or nowhere. In the preview it is the place itself.",
            SpaceVocabulary::ground,
            PLACE);

    private SpaceVocabulary() {}

    /** Asks about a place that is somewhere. {@code asker} may be none. */
    @FunctionalInterface
    private interface Probe {
        double at(RunState run, long asker, Point place);
    }

    @FunctionalInterface
    private interface TerrainReading<T> {
        T at(Terrain terrain, long asker, Point place);
    }

    public static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(
                        FindNearest.TYPE,
                        ForEachNearby.TYPE,
                        FindPlace.TYPE,
                        PickPoint.TYPE,
                        MoveTo.TYPE,
                        LookAt.TYPE,
                        Attack.TYPE,
                        Push.TYPE,
                        BreakDoor.TYPE,
                        SetAnimation.TYPE))
                .withProperties(List.of(
                        POSITION,
                        FACING,
                        property(
                                "obstacle",
                                Type.POINT,
                                "The closed door that stopped its last step, or nowhere.",
                                SpaceVocabulary::obstacle),
                        property(
                                "width",
                                Type.NUMBER,
                                "Metres across its body.",
                                FunctionCode.steady(SpaceVocabulary::width))))
                .withFunctions(List.of(
                        live(
                                "canSee",
                                Type.BOOL,
                                "Whether nothing blocks the view from this creature to the entity.",
                                SpaceVocabulary::canSee,
                                parameter("entity", Type.ENTITY)),
                        CAN_REACH,
                        CAN_STAND,
                        SpatialFunctions.VELOCITY,
                        SpatialFunctions.LINE_OF_SIGHT,
                        SpatialFunctions.PATH_LENGTH,
                        SpatialFunctions.PLACES_NEAR,
                        SpatialFunctions.CREATURES_NEAR,
                        GROUND,
                        live(
                                "countNear",
                                Type.NUMBER,
                                "How many living creatures with the tag are within range of the place. An empty tag fits any.",
                                SpaceVocabulary::countNear,
                                PLACE,
                                parameter("range", Type.NUMBER),
                                parameter("tag", Type.TEXT)),
                        live(
                                "light",
                                Type.NUMBER,
                                "The light at the place, from 0 to 15.",
                                terrainNumber(Terrain::light),
                                PLACE),
                        live(
                                "hasDoor",
                                Type.BOOL,
                                "Whether a closed door stands at the place.",
                                terrainTest(Terrain::hasDoor),
                                PLACE),
                        live(
                                "hasRoof",
                                Type.BOOL,
                                "Whether anything keeps the sun off the place.",
                                terrainTest(Terrain::hasRoof),
                                PLACE),
                        live(
                                "waterDepth",
                                Type.NUMBER,
                                "Metres of water at the place.",
                                terrainNumber(Terrain::waterDepth),
                                PLACE),
                        live(
                                "daylight",
                                Type.NUMBER,
                                "How strongly the sun shines, from 0 at night to 1.",
                                number(Terrain::daylight)),
                        live("hour", Type.NUMBER, "The time of day, from 0 up to 24.", number(Terrain::hour)),
                        live("date", Type.TEXT, "The date in the game, such as '10-31'.", text(Terrain::date)),
                        live(
                                "difficulty",
                                LifeVocabulary.DIFFICULTY,
                                "One of 'easy', 'normal' and 'hard'.",
                                text(Terrain::difficulty))));
    }

    private static Evaluator.Pos position(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> entities.position(run, entity.id(run));
    }

    private static Evaluator.Pos facing(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> run.point(entities.facing(entity.id(run)));
    }

    private static Evaluator.Pos obstacle(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Surroundings surroundings = Surroundings.of(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> {
            long id = entity.id(run);
            return run.point(entities.exists(id) ? surroundings.obstacle(id) : Point.NOWHERE);
        };
    }

    private static Evaluator.Num width(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> entities.width(entity.id(run));
    }

    private static Evaluator.Bool canSee(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Surroundings surroundings = Surroundings.of(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> {
            long other = entity.id(run);
            long self = entities.self(run);
            return entities.exists(other) && entities.exists(self) && surroundings.canSee(self, other);
        };
    }

    private static Evaluator canReach(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Surroundings surroundings = Surroundings.of(use.services());
        surroundings.requireNavigation();
        return test(
                use,
                (run, asker, place) -> entities.exists(asker)
                                && surroundings.canReach(asker, place.x(), place.y(), place.z(), Space.Route.USUAL)
                        ? 1
                        : 0);
    }

    private static Evaluator canStand(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Terrain terrain = terrainOf(use);
        return test(use, (run, asker, place) -> terrain.canStand(asker, place, entities.width(asker)) ? 1 : 0);
    }

    private static Evaluator.Pos ground(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Terrain terrain = terrainOf(use);
        Evaluator.Pos argument = use.point(0);
        return run -> {
            Point place = argument.point(run);
            return run.point(place.isSomewhere() ? terrain.ground(entities.self(run), place) : Point.NOWHERE);
        };
    }

    private static Evaluator countNear(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Surroundings surroundings = Surroundings.of(use.services());
        surroundings.requireSenses();
        return measure(use, (run, asker, place) -> {
            String tag = (String) use.argument(2).evaluate(run);
            return (double) surroundings.countLiving(asker, place, use.number(1).number(run), tag, entities);
        });
    }

    private static FunctionCode terrainNumber(TerrainReading<Double> reading) {
        return use -> {
            Terrain terrain = terrainOf(use);
            return measure(use, (run, asker, place) -> reading.at(terrain, asker, place));
        };
    }

    private static FunctionCode terrainTest(TerrainReading<Boolean> reading) {
        return use -> {
            Terrain terrain = terrainOf(use);
            return test(use, (run, asker, place) -> reading.at(terrain, asker, place) ? 1 : 0);
        };
    }

    /** Nowhere measures 0. */
    private static Evaluator.Num measure(FunctionCode.Use use, Probe probe) {
        Entities entities = Entities.of(use.services());
        Evaluator.Pos argument = use.point(0);
        return run -> {
            Point place = argument.point(run);
            return place.isSomewhere() ? probe.at(run, entities.self(run), place) : 0;
        };
    }

    private static Evaluator.Bool test(FunctionCode.Use use, Probe probe) {
        Evaluator.Num value = measure(use, probe);
        return run -> value.number(run) != 0;
    }

    private static FunctionCode number(ToDoubleFunction<Terrain> reading) {
        return use -> {
            Terrain terrain = terrainOf(use);
            return (Evaluator.Num) run -> reading.applyAsDouble(terrain);
        };
    }

    private static FunctionCode text(Function<Terrain, String> reading) {
        return use -> {
            Terrain terrain = terrainOf(use);
            return (Evaluator.Ref) run -> reading.apply(terrain);
        };
    }

    private static Terrain terrainOf(FunctionCode.Use use) {
        return Surroundings.of(use.services()).terrain();
    }
}
