package dev.deadwood.tools.analysis.odds;

import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Locale;

/**
 * One set of odds.
 *
 * @param note a line about the whole, such as a range and a mean; may be empty
 * @param isSpread whether the bars are equal steps of a number, in order
 */
public record Chart(Message title, Message note, List<Bar> bars, boolean isSpread) {
    /** How often something came up, as a share from 0 to 1. */
    public record Bar(String label, double share) {
        public String percent() {
            return String.format(Locale.ROOT, percentFormat(share), share * 100);
        }
    }

    private static String percentFormat(double share) {
        if (share > 0 && share < 0.001) {
            return "%.3f%%";
        }
        return share < 0.1 ? "%.2f%%" : "%.1f%%";
    }
}
