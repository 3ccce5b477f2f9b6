package dev.deadwood.tools.model.form;

import dev.deadwood.core.internal.format.schema.Range;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Changes a number in round steps that suit its size, as dragging it or pressing an arrow key does. */
public record NumberSteps(BigDecimal start, Range range) {
    private static final BigDecimal HUNDREDTH = new BigDecimal("0.01");
    private static final BigDecimal TENTH = new BigDecimal("0.1");

    /** The number so many steps from the start, within the range. A fine step is a tenth as large, unless the number is whole. */
    public BigDecimal after(int steps, boolean fine) {
        if (steps == 0) {
            return start;
        }
        BigDecimal step = fine ? step().movePointLeft(1) : step();
        if (range.whole()) {
            step = step.max(BigDecimal.ONE);
        }
        // A start between two steps goes to the next one first.
        BigDecimal from = start.divide(step, 0, steps > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING);
        BigDecimal value = from.add(BigDecimal.valueOf(steps)).multiply(step);
        if (!range.contains(value.doubleValue())) {
            value = BigDecimal.valueOf(range.clamp(value.doubleValue()));
        }
        return new BigDecimal(value.stripTrailingZeros().toPlainString());
    }

    /** The place of its second digit: 1 for 20, and 0.1 for 3. It is at least 0.01. */
    private BigDecimal step() {
        if (start.signum() == 0) {
            return range.max() - range.min() <= 1 ? HUNDREDTH : TENTH;
        }
        return BigDecimal.ONE
                .scaleByPowerOfTen(start.precision() - start.scale() - 2)
                .max(HUNDREDTH);
    }
}
