package dev.deadwood.tools.analysis.statistics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes measured numbers. */
public final class Figures {
    private Figures() {}

    /** For people: four digits, or all those before the point. A dash stands for none. */
    public static String shown(double value) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        return Math.abs(value) >= 1000 ? String.format(Locale.ROOT, "%.0f", value) : rounded(value, 4);
    }

    /** As above, as a percentage if it is a share. */
    public static String shown(double value, boolean isShare) {
        return isShare && Double.isFinite(value) ? rounded(value * 100, 3) + "%" : shown(value);
    }

    public static String shown(Interval interval, boolean isShare) {
        return shown(interval.low(), isShare) + " … " + shown(interval.high(), isShare);
    }

    /** For a spreadsheet: ten digits, or nothing for none. */
    public static String exact(double value) {
        return Double.isFinite(value) ? rounded(value, 10) : "";
    }

    private static String rounded(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
