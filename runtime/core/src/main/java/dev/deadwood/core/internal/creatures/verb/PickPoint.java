package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Point;

/** The {@code pickPoint} node, which chooses a random reachable position. */
final class PickPoint extends Verb {
    static final NodeType TYPE = NodeType.named("pickPoint", NodeKind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Pick a spot within {range}[ of {around}] as {into}")
            .icon("map-marker-outline")
            .help(
                    "Picks a random place that the creature can reach, and writes it to a key. Fails if 16 tries find none.")
            .argument(Field.required("into", new Shape.Output(Type.POINT), "The key that receives the place."))
            .argument(Field.optional("range", SpaceVocabulary.METRES, "How far from the centre it may be.")
                    .preset(8))
            .argument(Field.optional("around", Shape.computed(Type.POINT), "The centre.")
                    .preset("=self"))
            .argument(RouteArguments.THROUGH_DOORS)
            .argument(RouteArguments.AVOID_WATER)
            .withCode(PickPoint::new);

    private static final int TRIES = 16;

    private final Surroundings surroundings;
    private final Slot into;
    private final Evaluator.Num range;
    private final Evaluator.Pos around;
    private final RouteArguments routes;

    private PickPoint(CodeSite site) {
        super(site);
        surroundings = Surroundings.of(site);
        surroundings.requireNavigation();
        into = site.output("into");
        range = site.number("range");
        routes = new RouteArguments(site);
        around = site.argument("around").point();
    }

    @Override
    public Status tick(RunState run) {
        double radius = range.number(run);
        Point centre = around.point(run);
        for (int i = 0; i < TRIES; i++) {
            // Drawn from a square and kept if inside the circle, since sines differ between languages.
            double dx = node.roll(run, 2 * i) * 2 - 1;
            double dy = node.roll(run, 2 * i + 1) * 2 - 1;
            Point near = new Point(centre.x() + dx * radius, centre.y() + dy * radius, centre.z());
            Point spot = dx * dx + dy * dy <= 1 && near.isSomewhere()
                    ? surroundings.terrain().ground(run.self(), near)
                    : Point.NOWHERE;
            if (spot.isSomewhere() && surroundings.canReach(run.self(), spot.x(), spot.y(), spot.z(), routes.of(run))) {
                run.agent().write(into, spot);
                return Status.SUCCESS;
            }
        }
        if (run.isWatched()) {
            run.note(
                    node,
                    centre.isSomewhere()
                            ? say(
                                    "None of the places that it tried within {0} m of {1} can be reached",
                                    Values.text(radius), Values.text(centre))
                            : say("It has no centre to pick around: the place is nowhere"));
        }
        return Status.FAILURE;
    }
}
