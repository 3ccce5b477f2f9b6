package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.expression.Curves;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import java.util.Optional;

/** The arguments by which a node turns a value into a score, along a curve. */
public final class Scores {
    public static final Field BEST = Field.optional(
            "best",
            Shape.computed(Type.NUMBER),
            "The value that scores 1. It may be less than the worst. Left out: no curve is used.");
    public static final Field WORST = Field.optional("worst", Shape.computed(Type.NUMBER), "The value that scores 0.")
            .preset(0);
    public static final Field CURVE = Field.optional(
                    "curve",
                    Shape.fixed(Curves.SHAPE),
                    "How the score rises from the worst value to the best. With step, it jumps at the best. With peak, it falls again past the best.")
            .preset("linear");

    private Scores() {}

    /** The score of a value; nothing if the node has no best value. */
    public static Optional<Op> scoreOf(NodeBuilder node, Op value) {
        return Optional.ofNullable(node.arguments().get(BEST.name()))
                .map(best -> Curves.score(value, node.argument(WORST.name()), best, node.argument(CURVE.name())));
    }

    /** Warns of a curve that has no effect, or no length. */
    public static void check(NodeBuilder node) {
        Cursor args = node.at().at("args");
        Op best = node.arguments().get(BEST.name());
        if (best == null
                && (args.at(WORST.name()).isPresent() || args.at(CURVE.name()).isPresent())) {
            args.at(BEST.name())
                    .warning(say("With no `best` value, the curve is not used."), say("Give the value that scores 1."));
        } else if (best != null
                && best.constant() != null
                && best.constant().equals(node.argument(WORST.name()).constant())) {
            args.at(WORST.name())
                    .warning(say("The best value is also the worst."), say("Give the value that scores 0."));
        }
    }
}
