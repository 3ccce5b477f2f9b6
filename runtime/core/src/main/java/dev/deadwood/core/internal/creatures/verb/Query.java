package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.program.Ops.SELF;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.blank;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.more;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Ops.point;
import static dev.deadwood.core.internal.program.Ops.read;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.THIS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.message;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.shown;
import static dev.deadwood.core.internal.program.Statements.tickRound;
import static dev.deadwood.core.internal.program.Statements.whileLoop;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.NodeTypeBuilder;
import dev.deadwood.core.internal.compile.expression.Functions;
import dev.deadwood.core.internal.compile.expression.Operators;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * The ops that all position queries share. Each candidate is put in the query's key, and the children are ticked for it. One that
 * fails rejects it, and {@link QueryTests} add to its score. Of equal scores the nearest to the creature wins, and then the first.
 */
final class Query {
    static final String CATEGORY = "Position queries";

    private static final Field VARIETY = Field.optional(
                    "variety",
                    Shape.computed(Type.NUMBER).between(0, 1),
                    "Picks at random among those whose score is within this of the best, favouring the better. At 0 it picks the best.")
            .preset(0);
    static final Field REACHABLE = Field.optional(
                    "reachable", Shape.FLAG, "Only places where the creature fits, and to which it has a path.")
            .preset(true);

    private final NodeBuilder node;
    private final Op key;
    private final Op index;
    private final Op rejectedBy;

    /**
     * How a kind of query makes its candidates.
     *
     * @param setUp runs once, before the other two are read
     * @param at gives the candidate at an index. It may be nowhere or none, and is then skipped
     */
    record Candidates(Op setUp, Op count, UnaryOperator<Op> at) {}

    /** A point or an entity that is kept in a node's locals, which hold only numbers and references: as three numbers, or a list of one. */
    record Kept(List<Op> locals) {
        static Kept of(NodeBuilder node, Type type) {
            return new Kept(
                    type == Type.POINT
                            ? List.of(node.local(Type.NUMBER), node.local(Type.NUMBER), node.local(Type.NUMBER))
                            : List.of(node.local(new Type.ListOf(type))));
        }

        Op get() {
            return locals.size() == 1
                    ? Ops.item(locals.get(0), number(0))
                    : point(locals.get(0), locals.get(1), locals.get(2));
        }

        /** The value is computed once for each coordinate. */
        Op put(Op value) {
            if (locals.size() == 1) {
                return set(locals.get(0), Ops.of(OpKind.LIST, locals.get(0).type(), value));
            }
            return each(
                    List.of(0, 1, 2),
                    axis -> set(locals.get(axis), Operators.coordinate(Operators.COORDINATES.get(axis), value)));
        }
    }

    private Query(NodeBuilder node) {
        this.node = node;
        key = read(node.output("into"));
        index = node.local(Type.NUMBER);
        rejectedBy = node.local(Type.NUMBER);
    }

    /** Starts the declaration of a query whose candidates are of this type. */
    static NodeTypeBuilder named(String name, Type type) {
        return NodeType.named(name, NodeKind.COMPOSITE, CATEGORY)
                .childrenAreInstant()
                .traits(NodeTrait.QUERY)
                .alsoFoundAs(say("Find a position, EQS"))
                .argument(Field.required(
                        "into",
                        new Shape.Output(type),
                        "The key that receives the best. While the children test a candidate, it holds that."))
                .argument(Field.optional("around", Shape.computed(Type.POINT), "The centre.")
                        .preset("=self"));
    }

    /** Finishes that declaration. {@code candidates} is given the node and the centre. */
    static NodeType finish(NodeTypeBuilder type, BiFunction<NodeBuilder, Op, Candidates> candidates) {
        return type.argument(VARIETY).loweredBy(node -> new Query(node).lower(candidates));
    }

    /** The sum of the candidate's weighted scores so far. */
    static Op scoreOf(NodeBuilder query) {
        return query.word("score");
    }

    /** The sum of their weights. */
    static Op weightOf(NodeBuilder query) {
        return query.word("weight");
    }

    private Op lower(BiFunction<NodeBuilder, Op, Candidates> maker) {
        Kept centre = Kept.of(node, Type.POINT);
        Kept before = Kept.of(node, key.type());
        Kept best = Kept.of(node, key.type());
        Candidates candidates = maker.apply(node, centre.get());
        Op passed = node.local(Type.NUMBER);
        Op tested = node.local(Type.NUMBER);
        Op score = node.local(Type.NUMBER);
        Op rank = node.local(Type.NUMBER);
        Op distance = node.local(Type.NUMBER);
        Op bestScore = node.local(Type.NUMBER);
        Op bestRank = node.local(Type.NUMBER);
        Op bestDistance = node.local(Type.NUMBER);
        Op isBetter = or(
                equal(passed, number(0)),
                or(more(rank, bestRank), and(equal(rank, bestRank), less(distance, bestDistance))));
        Op compare = block(
                set(score, choose(more(weightOf(node), number(0)), divide(scoreOf(node), weightOf(node)), number(1))),
                explain(QueryCandidate.scored(shown(key), shown(score))),
                set(rank, add(score, multiply(node.argument(VARIETY.name()), node.roll(index)))),
                set(distance, Functions.call("distance", PointOps.placeOf(SELF), PointOps.placeOf(key))),
                ifThen(
                        isBetter,
                        best.put(key),
                        set(bestScore, score),
                        set(bestRank, rank),
                        set(bestDistance, distance)),
                increase(passed, number(1)));
        Op isSkipped = Operators.equality(key, key.type() == Type.POINT ? blank(Type.POINT) : SELF)
                .orElseThrow();
        return block(
                centre.put(node.argument("around")),
                before.put(key),
                candidates.setUp(),
                set(passed, number(0)),
                set(tested, number(0)),
                set(index, number(0)),
                whileLoop(
                        less(index, candidates.count()),
                        set(key, candidates.at().apply(index)),
                        ifThen(not(isSkipped), increase(tested, number(1)), test(compare)),
                        increase(index, number(1))),
                ifThen(
                        equal(passed, number(0)),
                        set(key, before.get()),
                        ifNoting(note(
                                THIS,
                                choose(
                                        equal(tested, number(0)),
                                        choose(
                                                Operators.equality(centre.get(), blank(Type.POINT))
                                                        .orElseThrow(),
                                                message(say("There are no candidates, since its centre is nowhere")),
                                                message(say("There are no candidates"))),
                                        message(say("All {0} candidates were rejected", tested))))),
                        FAILURE),
                set(key, best.get()),
                explain(say(
                        "Chose {0}, which scored {1}. Of {2} candidates, {3} passed",
                        shown(key), rounded(bestScore), tested, passed)),
                SUCCESS);
    }

    /** Runs the children for the candidate in the key, and then {@code passed} if none has failed. */
    private Op test(Op passed) {
        Op status = node.statusLocal();
        Op tests = block(
                set(scoreOf(node), number(0)),
                set(weightOf(node), number(0)),
                set(rejectedBy, number(-1)),
                each(
                        node.children(),
                        child -> ifThen(
                                less(rejectedBy, number(0)),
                                set(status, tickRound(child(child.index()), index)),
                                ifThen(equal(status, FAILURE), set(rejectedBy, number(child.index()))))),
                ifElse(
                        less(rejectedBy, number(0)),
                        passed,
                        explain(QueryCandidate.rejected(shown(key), child(rejectedBy)))));
        if (!node.arguments().containsKey(REACHABLE.name())
                || node.constant(REACHABLE.name()).equals(false)) {
            return tests;
        }
        return ifElse(
                and(SpaceVocabulary.CAN_STAND.call(key), SpaceVocabulary.CAN_REACH.call(key)),
                tests,
                explain(QueryCandidate.rejected(shown(key), say("it cannot get there"))));
    }

    private static Op rounded(Op score) {
        return divide(floor(add(multiply(score, number(100)), number(0.5))), number(100));
    }
}
