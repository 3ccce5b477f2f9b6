package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import java.util.List;

/** The {@code moveTo} node, which walks a creature along a path. */
final class MoveTo extends AimedTask {
    static final NodeType TYPE = NodeType.named("moveTo", NodeKind.TASK, SpaceVocabulary.CATEGORY)
            .title("Move to {to} at {speed}")
            .icon("walk")
            .help(
                    "Walks to a point, or after an entity, around walls. Succeeds on arriving, and fails if there is no path.")
            .argument(Field.required("to", Shape.computed(Type.POINT), "Where to go: a point or an entity."))
            .argument(Field.optional(
                            "speed", Shape.computed(Type.NUMBER).between(0, 100).in("m/s"), "How fast.")
                    .preset(2))
            .argument(Field.optional(
                            "within",
                            SpaceVocabulary.METRES,
                            "How close it must get. For an entity, the default is close enough to touch it.")
                    .preset(0.5))
            .argument(Destination.FIELD)
            .argument(RouteArguments.THROUGH_DOORS)
            .argument(RouteArguments.AVOID_WATER)
            .refinedBy(MoveTo::stoppingAtItsBody)
            .resolvedBy(Destination::resolve)
            .role("speed", ArgumentRole.SPEED)
            .withCode(MoveTo::new);

    private final Evaluator.Num speed;
    private final Evaluator.Num within;
    private final RouteArguments routes;

    private MoveTo(CodeSite site) {
        super(site, "to", Destination.isFixed(site));
        speed = site.number("speed");
        within = site.number("within");
        routes = new RouteArguments(site);
    }

    /** Bodies push each other apart, so a creature would never come within half a metre of another's middle. */
    private static List<Field> stoppingAtItsBody(List<Field> declared, NodeContext node) {
        return node.entityIn("to")
                .map(other -> declared.stream()
                        .map(field -> field.name().equals("within")
                                ? field.preset("=(self.width + " + other + ".width) / 2 + 0.25")
                                : field)
                        .collect(toList()))
                .orElse(declared);
    }

    @Override
    protected boolean canAimAt(RunState run, double x, double y) {
        return space.canReach(DeferredAction.self(run), x, y, routes.of(run)) || hasArrived(run, x, y);
    }

    @Override
    protected Status step(RunState run, double x, double y) {
        if (hasArrived(run, x, y)) {
            return Status.SUCCESS;
        }
        space.moveToward(DeferredAction.self(run), x, y, speed.number(run), routes.of(run));
        if (run.isWatched()) {
            double needed = within.number(run);
            double distance = DeferredAction.self(run).distanceTo(x, y);
            run.note(
                    node,
                    say(
                            "Moving: {0} m away, stops at {1}",
                            Reasons.metresPast(distance, needed), Reasons.limit(distance, needed)));
        }
        return Status.RUNNING;
    }

    @Override
    protected Message whyNotAt(RunState run, Point place) {
        SimulatedBeing self = DeferredAction.self(run);
        Space.Route route = routes.of(run);
        Message cause;
        if (space.canReach(self, place.x(), place.y(), Space.Route.of(route.throughDoors(), false))) {
            cause = say("water is in the way");
        } else if (space.canReach(self, place.x(), place.y(), Space.Route.THROUGH_DOORS)) {
            cause = say("a closed door is in the way");
        } else if (!space.canStand(place.x(), place.y(), 0)) {
            cause = say("nothing can stand there");
        } else {
            cause = say("it is behind a wall");
        }
        return say("{0}: {1}", super.whyNotAt(run, place), cause);
    }

    private boolean hasArrived(RunState run, double x, double y) {
        return DeferredAction.self(run).distanceTo(x, y) <= within.number(run);
    }
}
