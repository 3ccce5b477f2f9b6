package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.world.NavigatedWalk;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;

/** The {@code moveTo} node, which walks a creature along a path. */
final class MoveTo extends AimedTask implements NodeCode.Repeating {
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
    private final List<Op> inputs = new ArrayList<>(aimInputs);

    private MoveTo(CodeSite site) {
        super(site, "to", Destination.isFixed(site));
        surroundings.requireNavigation();
        speed = site.number("speed");
        within = site.number("within");
        routes = new RouteArguments(site);
        for (String name :
                List.of("speed", "within", RouteArguments.THROUGH_DOORS.name(), RouteArguments.AVOID_WATER.name())) {
            inputs.add(site.argument(name).op());
        }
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

    /** Only a flat world can say at once that there is no path. It also cannot walk up to an entity. */
    @Override
    protected boolean canAimAt(RunState run, double x, double y, double z) {
        if (!surroundings.isFlat()) {
            return true;
        }
        return (surroundings.canReach(run, x, y, z, routes.of(run)) && !isOutOfHeight(run, z))
                || hasArrived(run, x, y, z);
    }

    @Override
    public Status tick(RunState run) {
        Status status = super.tick(run);
        if (status != Status.RUNNING) {
            halt(run);
        }
        return status;
    }

    @Override
    public void halt(RunState run) {
        NavigatedWalk.end(run.agent(), node.info().path());
    }

    @Override
    public void coast(RunState run) {
        double x = aimNow(run);
        double y = run.y();
        double z = run.z();
        if (Point.isSomewhere(x, y) && canAimAt(run, x, y, z) && !hasArrived(run, x, y, z)) {
            walk(run, x, y, z);
        }
    }

    @Override
    public List<Op> inputs() {
        return inputs;
    }

    @Override
    public boolean handOver(RunState run) {
        double x = aimNow(run);
        double y = run.y();
        return surroundings.keepWalking(run, x, y, target(run), speed(run), within.number(run), routes.of(run));
    }

    @Override
    protected Status step(RunState run, double x, double y, double z) {
        Navigation.Progress progress = hasArrived(run, x, y, z) ? Navigation.Progress.ARRIVED : walk(run, x, y, z);
        if (progress == Navigation.Progress.ARRIVED) {
            return Status.SUCCESS;
        }
        if (run.isWatched()) {
            run.note(node, describe(run, progress, new Point(x, y, z)));
        }
        return progress == Navigation.Progress.FAILED ? Status.FAILURE : Status.RUNNING;
    }

    @Override
    protected Message whyNotAt(RunState run, Point place) {
        Space.Route route = routes.of(run);
        Message cause;
        if (isOutOfHeight(run, place.z())) {
            cause = say("it is too high or too low");
        } else if (canReach(run, place, Space.Route.of(route.throughDoors(), false))) {
            cause = say("water is in the way");
        } else if (canReach(run, place, Space.Route.THROUGH_DOORS)) {
            cause = say("a closed door is in the way");
        } else if (!surroundings.terrain().canStand(run.self(), place, 0)) {
            cause = say("nothing can stand there");
        } else {
            cause = say("it is behind a wall");
        }
        return say("{0}: {1}", super.whyNotAt(run, place), cause);
    }

    private Navigation.Progress walk(RunState run, double x, double y, double z) {
        if (surroundings.isFlat()) {
            return surroundings.walk(run, "", x, y, z, Entity.NONE_ID, speed(run), 0, routes.of(run));
        }
        return surroundings.walk(
                run, node.info().path(), x, y, z, target(run), speed(run), within.number(run), routes.of(run));
    }

    /** With what its status effects make of it. */
    private double speed(RunState run) {
        return run.owner() instanceof SimulatedBeing self ? speed.number(run) * self.speedFactor() : speed.number(run);
    }

    private Message describe(RunState run, Navigation.Progress progress, Point place) {
        if (progress == Navigation.Progress.PENDING) {
            return say("Waiting for a path to {0}", Values.text(place));
        }
        if (progress == Navigation.Progress.FAILED) {
            return super.whyNotAt(run, place);
        }
        double needed = within.number(run);
        double distance = distance(run, place.x(), place.y(), place.z());
        return say(
                "Moving: {0} m away, stops at {1}",
                Reasons.metresPast(distance, needed), Reasons.limit(distance, needed));
    }

    private boolean canReach(RunState run, Point place, Space.Route route) {
        return surroundings.canReach(run.self(), place.x(), place.y(), place.z(), route);
    }

    private boolean hasArrived(RunState run, double x, double y, double z) {
        return distance(run, x, y, z) <= within.number(run);
    }

    /** In a flat world a point's height is ignored, so that a route made for a game with hills can be tried there. */
    private double distance(RunState run, double x, double y, double z) {
        if (!surroundings.isFlat()) {
            return entities.distance(run.self(), x, y, z);
        }
        SimulatedBeing self = DeferredAction.self(run);
        return self.distanceTo(x, y, followsEntity() ? z : self.z());
    }

    private boolean isOutOfHeight(RunState run, double z) {
        double rise = followsEntity() ? Math.abs(z - DeferredAction.self(run).z()) : 0;
        return rise > 0 && rise > within.number(run);
    }
}
