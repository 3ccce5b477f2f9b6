package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.item;
import static dev.deadwood.core.internal.program.Ops.max;
import static dev.deadwood.core.internal.program.Ops.min;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.point;
import static dev.deadwood.core.internal.program.Ops.size;
import static dev.deadwood.core.internal.program.Ops.subtract;
import static dev.deadwood.core.internal.program.Ops.text;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.set;

import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.Functions;
import dev.deadwood.core.internal.compile.expression.Operators;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import java.util.List;
import java.util.function.BinaryOperator;

/** The position queries, which differ only in where their candidates come from. */
final class Queries {
    /** A grid reaches at most this many cells each way from its centre. */
    private static final int MOST_CELLS = 25;

    private static final Field RANGE = Field.optional(
                    "range", SpaceVocabulary.METRES, "How far from the centre the candidates reach.")
            .preset(8);
    private static final Shape.Value COUNT = Shape.computed(Type.NUMBER).whole().between(1, 100);
    private static final Field RINGS =
            Field.optional("rings", COUNT.between(1, 20), "How many rings there are, evenly spaced out to the range.");

    static final NodeType RING = Query.finish(
            Query.named("queryRing", Type.POINT)
                    .title("Best spot on a {range} ring[ around {around}] as {into}")
                    .icon("dots-circle")
                    .help(
                            "Tests places on a ring with its children, and writes the best to a key. If all are rejected, it fails and leaves the key as it was.")
                    .argument(RANGE)
                    .argument(Field.optional("count", COUNT, "How many candidates each ring has.")
                            .preset(12))
                    .argument(RINGS.preset(1))
                    .argument(Query.REACHABLE),
            (node, centre) -> arcs(node, centre, point(number(1), number(0), number(0)), number(360)));

    static final NodeType CONE = Query.finish(
            Query.named("queryCone", Type.POINT)
                    .title("Best spot in a {range} cone towards {towards} as {into}")
                    .icon("angle-acute")
                    .help("As queryRing, for places in a cone that starts at the centre.")
                    .argument(Field.optional("towards", Shape.computed(Type.POINT), "What the cone points at.")
                            .preset("=self.position + self.facing"))
                    .argument(Field.optional(
                                    "angle",
                                    Shape.computed(Type.NUMBER).between(0, 360).in("°"),
                                    "How wide the cone is, from edge to edge.")
                            .preset(90))
                    .argument(RANGE)
                    .argument(Field.optional("count", COUNT, "How many candidates each ring has.")
                            .preset(5))
                    .argument(RINGS.preset(3))
                    .argument(Query.REACHABLE),
            (node, centre) -> arcs(
                    node,
                    centre,
                    Functions.call("direction", centre, node.argument("towards")),
                    node.argument("angle")));

    static final NodeType GRID = Query.finish(
            Query.named("queryGrid", Type.POINT)
                    .title("Best spot on a {range} grid[ around {around}] as {into}")
                    .icon("dots-grid")
                    .help(
                            "As queryRing, for places on a square grid. The grid is fixed to the world, so a spot stays the same while the creature moves.")
                    .argument(Field.optional(
                                    "range",
                                    SpaceVocabulary.METRES,
                                    "How far the square reaches each way from the centre. Its corners are farther.")
                            .preset(8))
                    .argument(Field.optional(
                                    "spacing",
                                    SpaceVocabulary.METRES.atLeast(0.1),
                                    "The distance between candidates. It is widened if there would be more than 25 each way from the centre.")
                            .preset(1))
                    .argument(Query.REACHABLE),
            Queries::grid);

    static final NodeType PLACES = Query.finish(
            Query.named("queryPlaces", Type.POINT)
                    .title("Best {tag} place within {range}[ of {around}] as {into}")
                    .icon("map-marker-multiple-outline")
                    .help("As queryRing, for the world's points of interest.")
                    .argument(
                            Field.required("tag", Shape.computed(Type.TEXT), "The tag that the world gives the place.")
                                    .preset("cover"))
                    .argument(RANGE.preset(16))
                    .argument(Query.REACHABLE)
                    .usesName("tag", NameKind.PLACE_TAG),
            (node, centre) -> listed(
                    node, SpatialFunctions.PLACES_NEAR.call(centre, node.argument("range"), node.argument("tag"))));

    static final NodeType CREATURES = Query.finish(
            Query.named("queryCreatures", Type.ENTITY)
                    .title("Best[ {tag}] creature within {range}[ of {around}] as {into}")
                    .icon("account-search-outline")
                    .help(
                            "As queryRing, for the other living creatures nearby. Use it to choose a target, or a friend to heal.")
                    .argument(SearchArguments.TAG)
                    .argument(RANGE.preset(16))
                    .usesName("tag", NameKind.TAG),
            (node, centre) -> listed(
                    node,
                    SpatialFunctions.CREATURES_NEAR.call(
                            centre, node.argument("range"), node.arguments().getOrDefault("tag", text("")))));

    private Queries() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(RING, GRID, CONE, PLACES, CREATURES))
                .withNodes(QueryTests.ALL);
    }

    /** Each candidate is in the middle of its share of the angle. The inner ring comes first. */
    private static Query.Candidates arcs(NodeBuilder node, Op centre, Op direction, Op wholeAngle) {
        Query.Kept ahead = Query.Kept.of(node, Type.POINT);
        Op angle = node.local(Type.NUMBER);
        Op count = node.local(Type.NUMBER);
        Op rings = node.local(Type.NUMBER);
        Op range = node.local(Type.NUMBER);
        Op setUp = block(
                ahead.put(direction),
                set(angle, wholeAngle),
                set(count, node.argument("count")),
                set(rings, node.argument("rings")),
                set(range, node.argument("range")));
        return new Query.Candidates(setUp, multiply(count, rings), index -> {
            Op ring = floor(divide(index, count));
            Op share = divide(add(subtract(index, multiply(ring, count)), number(0.5)), count);
            Op step = Functions.call("rotate", ahead.get(), multiply(subtract(share, number(0.5)), angle));
            Op radius = divide(multiply(range, add(ring, number(1))), rings);
            return SpaceVocabulary.GROUND.call(PointOps.plus(centre, PointOps.times(step, radius)));
        });
    }

    private static Query.Candidates grid(NodeBuilder node, Op centre) {
        Op range = node.local(Type.NUMBER);
        Op spacing = node.local(Type.NUMBER);
        Op cells = node.local(Type.NUMBER);
        Op side = add(multiply(cells, number(2)), number(1));
        Op setUp = block(
                set(range, min(node.argument("range"), number(1e6))),
                set(spacing, max(node.argument("spacing"), divide(range, number(MOST_CELLS)))),
                set(cells, floor(divide(range, spacing))));
        return new Query.Candidates(setUp, multiply(side, side), index -> {
            Op row = floor(divide(index, side));
            BinaryOperator<Op> along = (middle, cell) ->
                    multiply(add(add(floor(divide(middle, spacing)), subtract(cell, cells)), number(0.5)), spacing);
            return SpaceVocabulary.GROUND.call(point(
                    along.apply(Operators.coordinate("x", centre), subtract(index, multiply(row, side))),
                    along.apply(Operators.coordinate("y", centre), row),
                    Operators.coordinate("z", centre)));
        });
    }

    private static Query.Candidates listed(NodeBuilder node, Op list) {
        Op items = node.local(list.type());
        return new Query.Candidates(set(items, list), size(items), index -> item(items, index));
    }
}
