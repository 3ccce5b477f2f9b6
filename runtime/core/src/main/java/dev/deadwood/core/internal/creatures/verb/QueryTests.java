package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.more;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.read;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.statusOf;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.NodeTypeBuilder;
import dev.deadwood.core.internal.compile.expression.Functions;
import dev.deadwood.core.internal.compile.node.Scores;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The children of a position query that measure its candidate. Each can reject it, add to its score, or both. */
final class QueryTests {
    private static final String LIMITS = "[, at least {min}][, at most {max}][, best at {best}]";
    private static final Field WEIGHT = Field.optional(
            "weight",
            Shape.computed(Type.NUMBER).between(0, 1e6),
            "How much its score counts, beside those of the other tests.");

    private static final NodeType DISTANCE = measuring(
            named("testDistance", "Distance from {from}" + LIMITS, "ruler")
                    .help("Measures the straight distance from a place to the query's candidate.")
                    .argument(Field.optional(
                                    "from",
                                    Shape.computed(Type.POINT),
                                    "What it is measured from: a point or an entity.")
                            .preset("=self")),
            (node, place) -> Functions.call("distance", node.argument("from"), place));

    private static final NodeType PATH_LENGTH = measuring(
            named("testPathLength", "Path length" + LIMITS, "map-marker-distance")
                    .help(
                            "Measures how far the creature would walk to the query's candidate. It is the slowest test, so put it last."),
            (node, place) -> SpatialFunctions.PATH_LENGTH.call(place));

    private static final NodeType ANGLE = measuring(
            named("testAngle", "Angle from {towards}[, seen from {from}]" + LIMITS, "angle-acute")
                    .help(
                            "Measures the degrees between two directions from one place: to another place, and to the query's candidate. It is 0 in line, and 180 opposite.")
                    .argument(Field.required(
                            "towards", Shape.computed(Type.POINT), "What lies at the angle 0: a point or an entity."))
                    .argument(Field.optional("from", Shape.computed(Type.POINT), "Where both directions start.")
                            .preset("=self")),
            (node, place) -> Functions.call(
                    "angle",
                    Functions.call("direction", node.argument("from"), node.argument("towards")),
                    Functions.call("direction", node.argument("from"), place)));

    private static final NodeType VALUE = measuring(
            named("testValue", "Value of {value}" + LIMITS, "function-variant")
                    .help("Measures any expression. The query's key holds the candidate.")
                    .argument(Field.required("value", Shape.computed(Type.NUMBER), "What to measure.")
                            .preset(1)),
            (node, place) -> node.argument("value"));

    private static final NodeType SIGHT = named(
                    "testSight", "Is {be} from {from}[, weight {weight}]", "eye-off-outline")
            .help(
                    "Tests whether a wall lies between a place and the query's candidate. With no weight it rejects those that fail; with one it only prefers those that pass.")
            .argument(Field.required("from", Shape.computed(Type.POINT), "Who would look: a point or an entity."))
            .argument(Field.required("be", Shape.oneOf("visible", "hidden"), "What the candidate should be.")
                    .preset("visible"))
            .argument(WEIGHT)
            .alsoFoundAs(say("Cover, line of sight"))
            .loweredBy(node -> inQuery(node, (query, place) -> {
                Op visible = SpatialFunctions.LINE_OF_SIGHT.call(node.argument("from"), place);
                Op passes = node.constant("be").equals("hidden") ? not(visible) : visible;
                if (!node.arguments().containsKey(WEIGHT.name())) {
                    return statusOf(passes);
                }
                return block(addScore(node, query, choose(passes, number(1), number(0))), SUCCESS);
            }));

    static final List<NodeType> ALL = List.of(DISTANCE, PATH_LENGTH, SIGHT, ANGLE, VALUE);

    private QueryTests() {}

    private static NodeTypeBuilder named(String name, String title, String icon) {
        return NodeType.named(name, NodeKind.CONDITION, Query.CATEGORY)
                .title(title)
                .icon(icon)
                .traits(NodeTrait.QUERY_TEST);
    }

    /** {@code measure} is given the node and the candidate's place. */
    private static NodeType measuring(NodeTypeBuilder type, BiFunction<NodeBuilder, Op, Op> measure) {
        return type.argument(Field.optional(
                        "min", Shape.computed(Type.NUMBER), "A candidate that measures less is rejected."))
                .argument(Field.optional(
                        "max", Shape.computed(Type.NUMBER), "A candidate that measures more is rejected."))
                .argument(Scores.BEST)
                .argument(Scores.WORST)
                .argument(Scores.CURVE)
                .argument(WEIGHT.preset(1))
                .checkedBy(QueryTests::check)
                .loweredBy(node -> inQuery(node, (query, place) -> {
                    Op value = node.local(Type.NUMBER);
                    Op min = node.arguments().get("min");
                    Op max = node.arguments().get("max");
                    return block(
                            set(value, measure.apply(node, place)),
                            min == null ? NOTHING : ifThen(less(value, min), FAILURE),
                            max == null ? NOTHING : ifThen(more(value, max), FAILURE),
                            Scores.scoreOf(node, value)
                                    .map(score -> addScore(node, query, score))
                                    .orElse(NOTHING),
                            SUCCESS);
                }));
    }

    private static void check(NodeBuilder node) {
        Scores.check(node);
        if (Stream.of("min", "max", Scores.BEST.name()).noneMatch(node.arguments()::containsKey)) {
            node.at()
                    .warning(
                            say("This test neither rejects nor scores."),
                            say("Give it a `min`, a `max` or a `best` value."));
        }
    }

    private static Op addScore(NodeBuilder node, NodeBuilder query, Op score) {
        Op weight = node.local(Type.NUMBER);
        return block(
                set(weight, node.argument(WEIGHT.name())),
                increase(Query.scoreOf(query), multiply(score, weight)),
                increase(Query.weightOf(query), weight));
    }

    /** {@code test} is given the nearest query above the node, and its candidate's place. */
    private static Op inQuery(NodeBuilder node, BiFunction<NodeBuilder, Op, Op> test) {
        Optional<NodeBuilder> above = node.parent();
        while (above.isPresent() && !above.get().has(NodeTrait.QUERY)) {
            above = above.get().parent();
        }
        if (above.isEmpty()) {
            node.at()
                    .error(
                            say("This test is not in a position query."),
                            say("Put it under a query, such as `queryRing`."));
            return FAILURE;
        }
        return test.apply(above.get(), PointOps.placeOf(read(above.get().output("into"))));
    }
}
