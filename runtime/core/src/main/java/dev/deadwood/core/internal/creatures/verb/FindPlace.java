package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.space.Terrain;
import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@code findPlace} node, which searches for a point of interest. */
final class FindPlace extends Verb {
    static final NodeType TYPE = NodeType.named("findPlace", NodeKind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Find nearest {tag} place within {range} as {into}")
            .icon("home-search-outline")
            .help(
                    "Looks for the nearest point of interest that fits, and writes it to a key. If there is none, it fails and leaves the key as it was.")
            .argument(Field.required("into", new Shape.Output(Type.POINT), "The key that receives the place."))
            .argument(Field.required("tag", Shape.computed(Type.TEXT), "The tag that the world gives the place.")
                    .preset("home"))
            .argument(SearchArguments.RANGE)
            .argument(SearchArguments.WHERE)
            .usesName("tag", NameKind.PLACE_TAG)
            .role("where", ArgumentRole.FILTER)
            .withCode(FindPlace::new);

    private final Entities entities;
    private final Terrain terrain;
    private final Slot into;
    private final Evaluator.Ref tag;
    private final Evaluator.Num range;
    private final Evaluator.Bool where;

    private FindPlace(CodeSite site) {
        super(site);
        entities = Entities.of(site);
        terrain = Surroundings.of(site).terrain();
        into = site.output("into");
        tag = site.argument("tag").reference();
        range = site.number("range");
        where = site.arguments()
                .getOrDefault("where", Expression.constant(Type.BOOL, true))
                .bool();
    }

    @Override
    public Status tick(RunState run) {
        List<Point> places = terrain.places(run.self(), (String) tag.get(run));
        Object before = run.agent().read(into);
        Point best = null;
        try {
            double metres = range.number(run);
            best = nearest(run, places, metres);
            if (best == null && run.isWatched()) {
                run.note(node, whyNone(run, places, metres));
            }
        } finally {
            run.agent().write(into, best == null ? before : best);
        }
        return Status.of(best != null);
    }

    /** Leaves a candidate in the key, which the caller puts back. */
    private @Nullable Point nearest(RunState run, List<Point> places, double metres) {
        Point best = null;
        double limit = Math.nextUp(metres);
        Point self = entities.position(run.self());
        for (int i = 0; i < places.size(); i++) {
            Point place = places.get(i);
            if (Math.abs(place.y() - self.y()) < limit && self.distanceTo(place) < limit) {
                run.agent().write(into, place);
                if (run.testRound(where, i)) {
                    best = place;
                    limit = self.distanceTo(place);
                }
            }
        }
        return best;
    }

    /** Leaves a candidate in the key, which the caller puts back. */
    private Message whyNone(RunState run, List<Point> places, double metres) {
        if (places.isEmpty()) {
            return say("The world has no place with the tag `{0}`", tag.get(run));
        }
        Point self = entities.position(run.self());
        ToDoubleFunction<Integer> distance = i -> self.distanceTo(places.get(i));
        List<Integer> nearestFirst = IntStream.range(0, places.size())
                .boxed()
                .sorted(Comparator.comparingDouble(distance))
                .collect(toList());
        List<Integer> rejected = nearestFirst.stream()
                .filter(i -> distance.applyAsDouble(i) <= metres)
                .collect(toList());
        Message none = say("No place that fits is within {0} m", Values.text(metres));
        if (rejected.isEmpty()) {
            int nearest = nearestFirst.get(0);
            return say(
                    "{0}. The nearest is {1}, at {2} m",
                    none,
                    Values.text(places.get(nearest)),
                    Reasons.metresPast(distance.applyAsDouble(nearest), metres));
        }
        return Messages.withPoints(none, rejected, i -> {
            run.agent().write(into, places.get(i));
            return say(
                    "{0} at {1} m was rejected: {2}",
                    Values.text(places.get(i)),
                    Reasons.metres(distance.applyAsDouble(i)),
                    Reasons.whereFailed(node, run, i));
        });
    }
}
