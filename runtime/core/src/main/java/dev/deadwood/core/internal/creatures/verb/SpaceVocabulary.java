package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;

import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.Services;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What trees can name of a game's {@link Space}. */
public final class SpaceVocabulary {
    static final String CATEGORY = "World";
    static final Shape.Value METRES = Shape.computed(Type.NUMBER).atLeast(0).in("m");
    private static final FunctionType.Parameter PLACE = parameter("place", Type.POINT);

    private SpaceVocabulary() {}

    @FunctionalInterface
    private interface Probe {
        double at(LifeSimulation life, RunState run, double x, double y);
    }

    /** Yields a point as {@link Evaluator.Pos} does. */
    @FunctionalInterface
    private interface Locator {
        double x(Space space, SimulatedBeing being, RunState run);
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
                        property(
                                "position",
                                Type.POINT,
                                "Where it stands. An entity can be used wherever a point can.",
                                point((space, being, run) -> run.point(being.x(), being.y()))),
                        property(
                                "facing",
                                Type.POINT,
                                "A step of one metre in the direction that it faces.",
                                point((space, being, run) -> run.point(being.facingX(), being.facingY()))),
                        property(
                                "obstacle",
                                Type.POINT,
                                "The closed door that stopped its last step, or nowhere.",
                                point((space, being, run) -> run.point(
                                        space.obstacle(being).x(),
                                        space.obstacle(being).y())))))
                .withFunctions(List.of(
                        live(
                                "canSee",
                                Type.BOOL,
                                "Whether nothing blocks the view from this creature to the entity.",
                                SpaceVocabulary::canSee,
                                parameter("entity", Type.ENTITY)),
                        live(
                                "canReach",
                                Type.BOOL,
                                "Whether this creature has a path to the point or entity.",
                                test(SpaceVocabulary::canReach),
                                PLACE),
                        live(
                                "canStand",
                                Type.BOOL,
                                "Whether a body like this creature's fits at the place, clear of walls.",
                                test((life, run, x, y) ->
                                        life.space().canStand(x, y, width(life.find(run.self()))) ? 1 : 0),
                                PLACE),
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
                                measure((life, run, x, y) -> life.space().light(x, y)),
                                PLACE),
                        live(
                                "hasDoor",
                                Type.BOOL,
                                "Whether a closed door stands at the place.",
                                test((life, run, x, y) -> life.space().hasDoor(x, y) ? 1 : 0),
                                PLACE),
                        live(
                                "hasRoof",
                                Type.BOOL,
                                "Whether anything keeps the sun off the place.",
                                test((life, run, x, y) -> life.space().hasRoof(x, y) ? 1 : 0),
                                PLACE),
                        live(
                                "waterDepth",
                                Type.NUMBER,
                                "Metres of water at the place.",
                                measure((life, run, x, y) -> life.space().waterDepth(x, y)),
                                PLACE),
                        live(
                                "daylight",
                                Type.NUMBER,
                                "How strongly the sun shines, from 0 at night to 1.",
                                number(Space::daylight)),
                        live("hour", Type.NUMBER, "The time of day, from 0 up to 24.", number(Space::hour)),
                        live("date", Type.TEXT, "The date in the game, such as '10-31'.", text(Space::date)),
                        live(
                                "difficulty",
                                LifeVocabulary.DIFFICULTY,
                                "One of 'easy', 'normal' and 'hard'.",
                                text(Space::difficulty))));
    }

    static Space spaceOf(Services site) {
        return site.service(LifeSimulation.class).space();
    }

    private static double width(@Nullable SimulatedBeing being) {
        return being == null ? 0 : being.width();
    }

    private static FunctionCode point(Locator locator) {
        return use -> {
            LifeSimulation life = use.service(LifeSimulation.class);
            Function<RunState, @Nullable SimulatedBeing> who = CreatureProperties.subject(use);
            return (Evaluator.Pos) run -> {
                SimulatedBeing being = who.apply(run);
                return being == null ? run.point(Double.NaN, Double.NaN) : locator.x(life.space(), being, run);
            };
        };
    }

    private static Evaluator.Bool canSee(FunctionCode.Use use) {
        LifeSimulation life = use.service(LifeSimulation.class);
        return CreatureProperties.test(use, (other, run) -> {
            SimulatedBeing self = life.find(run.self());
            return self != null && life.space().canSee(self, other);
        });
    }

    private static double canReach(LifeSimulation life, RunState run, double x, double y) {
        SimulatedBeing self = life.find(run.self());
        return self != null && life.space().canReach(self, x, y, Space.Route.USUAL) ? 1 : 0;
    }

    private static Evaluator countNear(FunctionCode.Use use) {
        return measure((life, run, x, y) -> {
                    String tag = (String) use.argument(2).evaluate(run);
                    return (double) life.space().within(x, y, use.number(1).number(run), tag).stream()
                            .filter(Being::isAlive)
                            .count();
                })
                .make(use);
    }

    /** Nowhere measures 0. */
    private static FunctionCode measure(Probe probe) {
        return use -> {
            LifeSimulation life = use.service(LifeSimulation.class);
            Evaluator.Pos place = use.point(0);
            return (Evaluator.Num) run -> {
                double x = place.x(run);
                return Point.isSomewhere(x, run.y()) ? probe.at(life, run, x, run.y()) : 0;
            };
        };
    }

    private static FunctionCode test(Probe probe) {
        return use -> {
            Evaluator.Num value = (Evaluator.Num) measure(probe).make(use);
            return (Evaluator.Bool) run -> value.number(run) != 0;
        };
    }

    private static FunctionCode number(ToDoubleFunction<Space> reading) {
        return use -> {
            Space space = spaceOf(use.services());
            return (Evaluator.Num) run -> reading.applyAsDouble(space);
        };
    }

    private static FunctionCode text(Function<Space, String> reading) {
        return use -> {
            Space space = spaceOf(use.services());
            return (Evaluator.Ref) run -> reading.apply(space);
        };
    }
}
