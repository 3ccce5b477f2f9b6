package dev.deadwood.tools.analysis.statistics;

import java.util.Locale;

/** One figure of a {@link Summary}. */
public enum Statistic {
    MEAN,
    LEAST,
    P10,
    MEDIAN,
    P90,
    GREATEST,
    /** The share of the runs that reached a value, from 0 to 1. */
    REACHED;

    /** As files and commands have it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public double of(Summary summary) {
        return switch (this) {
            case MEAN -> summary.mean();
            case LEAST -> summary.least();
            case P10 -> summary.p10();
            case MEDIAN -> summary.median();
            case P90 -> summary.p90();
            case GREATEST -> summary.greatest();
            case REACHED -> (double) summary.reached() / summary.runs();
        };
    }
}
