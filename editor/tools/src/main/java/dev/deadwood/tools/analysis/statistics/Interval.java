package dev.deadwood.tools.analysis.statistics;

/** A confidence interval. Both ends are NaN if too little is known for one. */
public record Interval(double low, double high) {
    public static final Interval NONE = new Interval(Double.NaN, Double.NaN);

    public boolean isKnown() {
        return !Double.isNaN(low);
    }

    public boolean contains(double value) {
        return low <= value && value <= high;
    }
}
