package dev.deadwood.tools.analysis.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The spread of some runs, in bars of one width.
 *
 * @param from where the first bar starts
 */
public record Histogram(double from, double width, List<Bar> bars) {
    private static final int MOST_BARS = 24;

    /** {@code example} is the index of its first run, or -1 if it has none. */
    public record Bar(int count, int example) {}

    /** Runs with no value are left out. Values on a coarse grid, such as health or ticks, get bars that are whole steps of it wide. */
    public static Histogram of(double[] values) {
        double[] distinct = DoubleStream.of(values)
                .filter(Double::isFinite)
                .sorted()
                .distinct()
                .toArray();
        if (distinct.length == 0) {
            return new Histogram(0, 1, List.of());
        }
        double span = distinct[distinct.length - 1] - distinct[0];
        double step = IntStream.range(1, distinct.length)
                .mapToDouble(i -> distinct[i] - distinct[i - 1])
                .filter(gap -> gap > span * 1e-9)
                .min()
                .orElse(1);
        double width = step * Math.ceil((span + step) / step / MOST_BARS - 1e-6);
        double from = distinct[0] - step / 2;
        Bar[] bars = new Bar[(int) ((span + step / 2) / width) + 1];
        Arrays.fill(bars, new Bar(0, -1));
        for (int i = 0; i < values.length; i++) {
            if (Double.isFinite(values[i])) {
                int index = Math.min(bars.length - 1, (int) ((values[i] - from) / width));
                bars[index] = new Bar(bars[index].count() + 1, bars[index].count() == 0 ? i : bars[index].example());
            }
        }
        return new Histogram(from, width, List.of(bars));
    }
}
