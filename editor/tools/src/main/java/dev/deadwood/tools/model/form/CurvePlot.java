package dev.deadwood.tools.model.form;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.expression.Curves;
import dev.deadwood.core.internal.compile.node.Scores;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.NodeTitle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Samples the curve of a node that scores a value, with the engine's own ops. */
final class CurvePlot {
    private static final int STEPS = 96;

    /** How much is shown before the worst value, as a share of the way to the best. */
    private static final double MARGIN = 0.2;

    private CurvePlot() {}

    /** Nothing if the node uses no curve. Lower values are on the left. */
    static Optional<FormRow.Plot> of(Json.Obj args) {
        String shape = Scores.CURVE.text(args);
        Json best = args.get(Scores.BEST.name());
        Json worst = requireNonNullElse(args.get(Scores.WORST.name()), requireNonNull(Scores.WORST.preset()));
        if (best == null || !Curves.SHAPE.values().contains(shape)) {
            return Optional.empty();
        }
        boolean falls = best instanceof Json.Num high
                && worst instanceof Json.Num low
                && high.value().compareTo(low.value()) < 0;
        double span = (shape.equals("peak") ? 2 : 1) + 2 * MARGIN;
        List<Double> scores = new ArrayList<>();
        for (int i = 0; i <= STEPS; i++) {
            double share = span * (falls ? STEPS - i : i) / STEPS - MARGIN;
            scores.add((Double) Expression.compute(
                    Curves.score(Ops.number(share), Ops.number(0), Ops.number(1), Ops.constant(Curves.SHAPE, shape))));
        }
        double worstAt = MARGIN / span;
        double bestAt = (1 + MARGIN) / span;
        Map<Double, String> marks = Map.of(
                falls ? 1 - worstAt : worstAt, NodeTitle.value(worst, Shape.NUMBER),
                falls ? 1 - bestAt : bestAt, NodeTitle.value(best, Shape.NUMBER));
        return Optional.of(new FormRow.Plot(List.copyOf(scores), marks, 0));
    }
}
