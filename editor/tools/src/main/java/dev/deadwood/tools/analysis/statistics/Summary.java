package dev.deadwood.tools.analysis.statistics;

import java.util.stream.DoubleStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;

/**
 * What the runs of one measure come to. All but the two counts are of the runs that reached a value, and are NaN if none did.
 *
 * @param interval the 95% confidence interval of the mean
 */
public record Summary(
        int runs,
        int reached,
        double mean,
        double least,
        double p10,
        double median,
        double p90,
        double greatest,
        Interval interval) {
    /** How often a confidence interval may miss. */
    public static final double ERROR_RATE = 0.05;

    /** A spreadsheet's PERCENTILE is this method. */
    private static final Quantile QUANTILES = Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);

    /** {@code values} has NaN for each run that reached none. Those of a {@code share} are each 0 or 1. */
    public static Summary of(double[] values, boolean isShare) {
        double[] reached = DoubleStream.of(values).filter(Double::isFinite).toArray();
        double mean = Mean.of(reached).getAsDouble();
        Interval interval = isShare ? ofShare(reached) : ofMean(reached, ERROR_RATE);
        double[] at = QUANTILES.evaluate(reached, 0, 0.1, 0.5, 0.9, 1);
        return new Summary(values.length, reached.length, mean, at[0], at[1], at[2], at[3], at[4], interval);
    }

    /** Student's interval. One value says nothing of the spread, and so has none. */
    static Interval ofMean(double[] values, double errorRate) {
        if (values.length < 2) {
            return Interval.NONE;
        }
        var found = NormalConfidenceInterval.MEAN.fromErrorRate(
                Mean.of(values).getAsDouble(), Variance.of(values).getAsDouble(), values.length, errorRate);
        return new Interval(found.getLowerBound(), found.getUpperBound());
    }

    /** Wilson's interval, which keeps a width when every run has the same result. */
    private static Interval ofShare(double[] values) {
        if (values.length == 0) {
            return Interval.NONE;
        }
        var found = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(
                values.length, (int) DoubleStream.of(values).sum(), ERROR_RATE);
        return new Interval(found.getLowerBound(), found.getUpperBound());
    }

    public int unreached() {
        return runs - reached;
    }
}
