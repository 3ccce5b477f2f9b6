package dev.deadwood.app.look;

import java.util.List;

/** Chooses the marks of a time axis. */
public final class Ruler {
    private static final double LEAST_PIXELS = 56;
    private static final List<Double> STEPS =
            List.of(0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0);

    private Ruler() {}

    /** The seconds between two marks, when {@code span} seconds take {@code width} pixels. */
    public static double step(double span, double width) {
        double least = span * LEAST_PIXELS / Math.max(LEAST_PIXELS, width);
        return STEPS.stream().filter(step -> step >= least).findFirst().orElse(Math.ceil(least / 600) * 600);
    }
}
