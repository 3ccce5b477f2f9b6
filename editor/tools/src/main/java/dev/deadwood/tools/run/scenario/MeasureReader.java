package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import java.util.function.ToDoubleFunction;

/** Follows one measure through a run, and gives its value. */
final class MeasureReader {
    private final ScenarioMeasure.Kind kind;
    private final ToDoubleFunction<RunState> expression;
    private double value;
    private int ticks;

    MeasureReader(ScenarioMeasure.Kind kind, Expression linked) {
        this.kind = kind;
        if (linked.type() == Type.BOOL) {
            Evaluator.Bool condition = linked.bool();
            expression = frame -> condition.test(frame) ? 1 : 0;
        } else {
            expression = linked.number()::number;
        }
    }

    void start() {
        value = Double.NaN;
        ticks = 0;
    }

    /** Whether later ticks can no longer change it. */
    boolean isSettled() {
        return kind == ScenarioMeasure.Kind.TIME_UNTIL && !Double.isNaN(value);
    }

    void read(RunState frame, double seconds, boolean isLast) {
        if (isSettled() || (kind == ScenarioMeasure.Kind.AT_END && !isLast)) {
            return;
        }
        double now = expression.applyAsDouble(frame);
        boolean isFirst = ticks++ == 0;
        value = switch (kind) {
            case TIME_UNTIL -> now == 0 ? Double.NaN : seconds;
            case AT_END -> now;
            case LEAST -> isFirst ? now : Math.min(value, now);
            case GREATEST -> isFirst ? now : Math.max(value, now);
            case MEAN -> isFirst ? now : value + now;
        };
    }

    /** NaN if the run reached none: the condition never came, or the number is infinite, as is the distance to nobody. */
    double value() {
        double result = kind == ScenarioMeasure.Kind.MEAN ? value / ticks : value;
        return Double.isFinite(result) ? result : Double.NaN;
    }
}
