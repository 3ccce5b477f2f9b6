package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;

import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.stream.LongStream;

/** The functions that measure between places and list what is near one. None needs a Life. */
final class SpatialFunctions {
    /** As many as a list may hold. */
    private static final int MOST_LISTED = 1000;

    private static final FunctionType.Parameter[] NEARBY = {
        parameter("place", Type.POINT), parameter("range", Type.NUMBER), parameter("tag", Type.TEXT)
    };

    static final FunctionType VELOCITY = live(
            "velocity",
            Type.POINT,
            "How far the entity moves in a second, and which way. Its speed is distance(velocity(self), point(0, 0)).",
            SpatialFunctions::velocity,
            parameter("entity", Type.ENTITY));

    static final FunctionType LINE_OF_SIGHT = live(
            "lineOfSight",
            Type.BOOL,
            "Whether no wall lies between two points or entities.",
            SpatialFunctions::lineOfSight,
            parameter("from", Type.POINT),
            parameter("to", Type.POINT));

    static final FunctionType PATH_LENGTH = live(
            "pathLength",
            Type.NUMBER,
            "How many metres this creature would walk to the point or entity; infinite if it has no path.",
            SpatialFunctions::pathLength,
            parameter("place", Type.POINT));

    static final FunctionType PLACES_NEAR = live(
            "placesNear",
            new Type.ListOf(Type.POINT),
            "The world's points of interest that have the tag and are within range of the place; the first 1000 at most.",
            SpatialFunctions::placesNear,
            NEARBY);

    static final FunctionType CREATURES_NEAR = live(
            "creaturesNear",
            new Type.ListOf(Type.ENTITY),
            "The living creatures with the tag that are within range of the place, in id order; the first 1000 at most. An empty tag fits any.",
            SpatialFunctions::creaturesNear,
            NEARBY);

    private SpatialFunctions() {}

    private static Evaluator.Pos velocity(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Evaluator.Num entity = use.number(0);
        return run -> run.point(entities.velocity(entity.id(run)));
    }

    private static Evaluator.Bool lineOfSight(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Surroundings surroundings = Surroundings.of(use.services());
        Evaluator.Pos from = use.point(0);
        Evaluator.Pos to = use.point(1);
        return run -> surroundings.raycast(entities.self(run), from.point(run), to.point(run)) == 1;
    }

    private static Evaluator.Num pathLength(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Surroundings surroundings = Surroundings.of(use.services());
        surroundings.requireNavigation();
        Evaluator.Pos place = use.point(0);
        return run -> {
            Point to = place.point(run);
            long self = entities.self(run);
            boolean hasPath = to.isSomewhere()
                    && entities.exists(self)
                    && surroundings.canReach(self, to.x(), to.y(), to.z(), Space.Route.USUAL);
            return hasPath ? surroundings.pathLength(self, to) : Double.POSITIVE_INFINITY;
        };
    }

    private static Evaluator.Ref placesNear(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Terrain terrain = Surroundings.of(use.services()).terrain();
        return run -> {
            Point centre = use.point(0).point(run);
            double range = use.number(1).number(run);
            return terrain.places(entities.self(run), (String) use.argument(2).evaluate(run)).stream()
                    .filter(place -> centre.isSomewhere() && centre.distanceTo(place) <= range)
                    .limit(MOST_LISTED)
                    .collect(toList());
        };
    }

    private static Evaluator.Ref creaturesNear(FunctionCode.Use use) {
        Entities entities = Entities.of(use.services());
        Surroundings surroundings = Surroundings.of(use.services());
        surroundings.requireSenses();
        return run -> {
            Point centre = use.point(0).point(run);
            double range = use.number(1).number(run);
            String tag = (String) use.argument(2).evaluate(run);
            if (!centre.isSomewhere()) {
                return List.of();
            }
            return LongStream.of(surroundings.within(entities.self(run), centre, range, tag))
                    .filter(entities::isAlive)
                    .limit(MOST_LISTED)
                    .mapToObj(Entity::new)
                    .collect(toList());
        };
    }
}
