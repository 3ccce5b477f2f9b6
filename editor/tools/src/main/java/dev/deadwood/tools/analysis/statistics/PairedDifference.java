package dev.deadwood.tools.analysis.statistics;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How a measure has changed between two versions that ran the same seeds. Comparing seed with seed takes out the luck that both share.
 *
 * @param pairs how many seeds reached a value in both
 * @param mean after less before, over those; NaN if there are none
 */
public record PairedDifference(int pairs, double mean, Interval interval, Verdict verdict) {
    /** What can be said of it. */
    public enum Verdict {
        /** Every seed gives what it gave. */
        IDENTICAL,
        /** Luck could explain it, or there are too few runs to tell. */
        NOISE,
        HIGHER,
        LOWER
    }

    /** When several {@code comparisons} are read together, each interval is widened so that all hold at once in 95% of cases. */
    public static PairedDifference of(double[] before, double[] after, int comparisons) {
        double[] differences = IntStream.range(0, before.length)
                .mapToDouble(i -> after[i] - before[i])
                .filter(Double::isFinite)
                .toArray();
        Interval interval = Summary.ofMean(differences, Summary.ERROR_RATE / comparisons);
        Verdict verdict = Verdict.NOISE;
        if (Arrays.equals(before, after)) {
            verdict = Verdict.IDENTICAL;
        } else if (interval.low() > 0) {
            verdict = Verdict.HIGHER;
        } else if (interval.high() < 0) {
            verdict = Verdict.LOWER;
        }
        return new PairedDifference(
                differences.length, DoubleStream.of(differences).average().orElse(Double.NaN), interval, verdict);
    }

    public boolean isReal() {
        return verdict == Verdict.HIGHER || verdict == Verdict.LOWER;
    }
}
